//! A recipe's `[network]` table.

use serde::{Deserialize, Serialize};

use crate::Result;
use crate::error::check_range;
use crate::nn::{INPUT_SIZE_MULTIPLE, STAGE_COUNT};
use crate::transform::CropConfig;

/// A network that is trained end to end, and whose logit is combined with that of the frozen encoder's classifiers.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct NetworkConfig {
    /// Side of its input, in pixels.
    pub size: usize,
    /// The mean number of times that each example is trained on.
    #[serde(rename = "epochs")]
    pub epoch_count: usize,
    /// The encoder's first stages, which keep their pretrained weights.
    #[serde(rename = "frozen_stages")]
    pub frozen_stage_count: usize,
    /// The encoder's, at its peak.
    pub learning_rate: f32,
    /// The weight of its logit. The frozen encoder's classifiers share the rest.
    #[serde(rename = "vote")]
    pub logit_weight: f32,
    /// Replaces that for a lesion in a user's box, whose exact crop helps the frozen encoder more than the network.
    #[serde(rename = "box_vote", skip_serializing_if = "Option::is_none")]
    pub boxed_logit_weight: Option<f32>,
    /// How strongly the contour in a user's box is drawn to the box's inscribed ellipse. Since format 6.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub box_prior: Option<f32>,
}

impl Default for NetworkConfig {
    fn default() -> Self {
        NetworkConfig {
            size: 192,
            epoch_count: 14,
            frozen_stage_count: 2,
            learning_rate: 7e-4,
            logit_weight: 0.5,
            boxed_logit_weight: None,
            box_prior: None,
        }
    }
}

impl NetworkConfig {
    /// Context on each side of a lesion, as a fraction of its longer side. Training varies it around this.
    pub const MARGIN: f32 = 0.45;

    /// Returns how its input is cropped: a square around a lesion's box or, without one, the whole foreground.
    pub fn create_crop(&self) -> CropConfig {
        CropConfig { size: self.size, margin: Self::MARGIN, is_square: true, ..CropConfig::default() }
    }

    pub fn get_boxed_logit_weight(&self) -> f32 {
        self.boxed_logit_weight.unwrap_or(self.logit_weight)
    }

    /// The default suits boxes from tight to a fifth too wide.
    pub fn get_box_prior(&self) -> f32 {
        self.box_prior.unwrap_or(2.0)
    }

    pub(super) fn validate(&self) -> Result<()> {
        check_range("network.size", self.size as f32, 64.0, 512.0)?;
        if !self.size.is_multiple_of(INPUT_SIZE_MULTIPLE) {
            return Err(engine_error!(
                "recipe-network-size",
                size = self.size,
                multiple = INPUT_SIZE_MULTIPLE
            ));
        }
        check_range("network.epochs", self.epoch_count as f32, 1.0, 1000.0)?;
        check_range("network.frozen_stages", self.frozen_stage_count as f32, 0.0, STAGE_COUNT as f32)?;
        check_range("network.learning_rate", self.learning_rate, 1e-6, 0.1)?;
        check_range("network.box_prior", self.get_box_prior(), 0.0, 10.0)?;
        check_range("network.vote", self.logit_weight, 0.0, 1.0)?;
        check_range("network.box_vote", self.get_boxed_logit_weight(), 0.0, 1.0)
    }
}
