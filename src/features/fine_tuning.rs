//! A recipe's settings for fine-tuning its backbone.

use serde::{Deserialize, Serialize};

use crate::Result;
use crate::classifier::FineTuningPlan;
use crate::error::check_range;
use crate::nn::{AdapterKind, AdapterLayout, Architecture};

/// The extractor with `kind = "gated"`: ResNet-18 with squeeze-and-excitation (SE) blocks.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SeResnetConfig {
    /// How many of the last stages have SE blocks.
    #[serde(rename = "stages")]
    stage_count: usize,
    /// How many of the last stages give their channels to the output. All of those must have SE blocks.
    #[serde(rename = "pooled_stages")]
    pooled_stage_count: usize,
    /// Cells on each side of the output. `None` keeps those of the last stage.
    #[serde(rename = "grid", skip_serializing_if = "Option::is_none")]
    grid_size: Option<usize>,
    #[serde(rename = "steps")]
    max_step_count: usize,
    #[serde(rename = "rate")]
    learning_rate: f32,
}

impl Default for SeResnetConfig {
    fn default() -> Self {
        SeResnetConfig {
            stage_count: 1,
            pooled_stage_count: 1,
            grid_size: None,
            max_step_count: 40,
            learning_rate: 0.01,
        }
    }
}

impl SeResnetConfig {
    /// Input pixels per cell of the last feature map.
    const OUTPUT_STRIDE: usize = 32;

    /// Returns the length of the output, for a view of `view_size` pixels.
    pub(super) fn count_features(&self, view_size: usize) -> usize {
        self.grid_size.unwrap_or(view_size.div_ceil(Self::OUTPUT_STRIDE)).pow(2) * self.count_channels()
    }

    pub(super) fn count_channels(&self) -> usize {
        self.to_plan().layout.count_output_channels()
    }

    pub(super) fn validate(&self) -> Result<()> {
        check_range("extractor.grid", self.grid_size.unwrap_or(1) as f32, 1.0, 16.0)?;
        check_range(
            "extractor.pooled_stages",
            self.pooled_stage_count as f32,
            1.0,
            self.stage_count.max(1) as f32,
        )
    }

    pub(super) fn to_plan(&self) -> FineTuningPlan {
        let &SeResnetConfig { stage_count, pooled_stage_count, grid_size, max_step_count, learning_rate } =
            self;
        let kind = AdapterKind::SqueezeExcitation { pooled_stage_count, grid_size };
        let layout = AdapterLayout { backbone: Architecture::Resnet18, stage_count, kind };
        FineTuningPlan { layout, max_step_count, learning_rate }
    }
}

/// An extractor's `fine_tuning` table.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct LowRankConfig {
    /// How many of the last stages are fine-tuned.
    #[serde(rename = "stages")]
    stage_count: usize,
    /// Of the update to each convolution's weights.
    rank: usize,
    #[serde(rename = "steps")]
    max_step_count: usize,
    #[serde(rename = "rate")]
    learning_rate: f32,
}

impl Default for LowRankConfig {
    fn default() -> Self {
        LowRankConfig { stage_count: 1, rank: 8, max_step_count: 60, learning_rate: 0.002 }
    }
}

impl LowRankConfig {
    pub(super) fn to_plan(self, backbone: Architecture) -> FineTuningPlan {
        let LowRankConfig { stage_count, rank, max_step_count, learning_rate } = self;
        let layout = AdapterLayout { backbone, stage_count, kind: AdapterKind::LowRank(rank) };
        FineTuningPlan { layout, max_step_count, learning_rate }
    }
}

pub(super) fn validate_plan(
    FineTuningPlan { layout, max_step_count, learning_rate }: FineTuningPlan,
) -> Result<()> {
    let architecture =
        layout.backbone.as_staged().ok_or_else(|| engine_error!("recipe-fine-tuning-backbone"))?;
    let mut table = "extractor";
    if let AdapterKind::LowRank(rank) = layout.kind {
        table = "extractor.fine_tuning";
        check_range(&format!("{table}.rank"), rank as f32, 1.0, 64.0)?;
    }
    check_range(
        &format!("{table}.stages"),
        layout.stage_count as f32,
        1.0,
        architecture.get_stage_channels().len() as f32,
    )?;
    check_range(&format!("{table}.steps"), max_step_count as f32, 0.0, 10_000.0)?;
    check_range(&format!("{table}.rate"), learning_rate, 1e-6, 1.0)
}
