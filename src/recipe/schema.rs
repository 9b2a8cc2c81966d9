//! The fields of a recipe. `docs/training.md` describes each under its TOML key.

use serde::{Deserialize, Serialize};

use super::{NetworkConfig, Task, TuningConfig};
use crate::Rect;
use crate::classifier::{Classifier, FineTuningPlan};
use crate::features::{Extractor, ExtractorRef, FeatureRequest, PatchConfig, TokenPoolingConfig};
use crate::metrics::SampleWeighting;
use crate::nn::{Architecture, WeightsSpec};
use crate::segmentation::SegmentationHeadConfig;
use crate::transform::{AugmentationConfig, CropConfig, PreprocessConfig};

/// The unit that gets a score.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Region {
    /// The lesion in the user's box or, without one, each lesion that the detection head finds.
    Lesion,
    /// Only the lesion in the user's box. A detection head just proposes boxes.
    Box,
    /// The whole foreground, or a table row.
    #[default]
    #[serde(rename = "field")]
    Whole,
    /// Each square tile with this side, in pixels.
    Patch(u32),
}

/// The serialized names are public: model files and Lab projects embed them, and `tuning.space` refers to them.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    pub task: Task,
    /// Whether `task` follows the kind of image in the dataset.
    #[serde(rename = "any_task", default, skip_serializing_if = "std::ops::Not::not")]
    pub adapts_to_task: bool,
    #[serde(default)]
    pub region: Region,
    /// Whether each normal image gets a box of tissue, so that `normal` is a class that a box can have.
    #[serde(rename = "normal_boxes", default, skip_serializing_if = "std::ops::Not::not")]
    pub samples_normal_boxes: bool,
    /// The labels of the benign and the malignant class.
    #[serde(rename = "classes", default = "get_default_class_labels")]
    pub class_labels: [String; 2],
    /// Whether to fit a `likely-benign` threshold. It is kept only if the held-out folds support it.
    #[serde(rename = "may_reassure", default)]
    pub allows_likely_benign: bool,
    /// The highest accepted out-of-distribution score, in multiples of the training set's median.
    #[serde(rename = "tolerance")]
    pub ood_tolerance: f32,
    /// The weight of the global view's logit. The crops share the rest.
    #[serde(rename = "overview_vote", default)]
    pub global_view_weight: f32,
    #[serde(rename = "balance", default)]
    pub sample_weighting: SampleWeighting,
    #[serde(rename = "picture", default)]
    pub preprocessing: PreprocessConfig,
    #[serde(rename = "augment", default)]
    pub augmentation: AugmentationConfig,
    /// One view of the whole foreground, for the out-of-distribution check and the detection head.
    #[serde(rename = "overview", default)]
    pub global_view: CropConfig,
    /// Each gets its own classifier, and their logits are averaged.
    #[serde(rename = "looks", default)]
    pub crops: Vec<CropConfig>,
    #[serde(rename = "features", default)]
    pub token_pooling: TokenPoolingConfig,
    /// Replaces the shared encoder on the crops. The global view always goes through the shared encoder.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub extractor: Option<Extractor>,
    /// The table columns to train on. Empty means all of them.
    #[serde(default)]
    pub columns: Vec<String>,
    pub classifier: Classifier,
    /// Segments lesions on the global view.
    #[serde(rename = "finder")]
    pub detection_head: Option<SegmentationHeadConfig>,
    /// Segments one lesion more finely, on the first crop.
    #[serde(rename = "tracer")]
    pub refinement_head: Option<SegmentationHeadConfig>,
    /// Trained end to end. It outlines lesions, and finds them alone or together with the detection head.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub network: Option<NetworkConfig>,
    #[serde(default)]
    pub tuning: TuningConfig,
}

fn get_default_class_labels() -> [String; 2] {
    ["benign".into(), "malignant".into()]
}

impl Recipe {
    /// Whether it scores boxed lesions, as opposed to whole images, tiles or rows.
    pub fn has_lesions(&self) -> bool {
        matches!(self.region, Region::Lesion | Region::Box)
    }

    /// Whether it scores lesions that it has detected itself.
    pub fn detects_lesions(&self) -> bool {
        self.region == Region::Lesion
    }

    /// Whether it can search an image for lesions, to score them or to propose boxes.
    pub fn locates_lesions(&self) -> bool {
        self.detection_head.is_some() || (self.has_lesions() && self.network.is_some())
    }

    /// Whether it is trained to outline the lesion in a box.
    pub fn outlines_lesions(&self) -> bool {
        self.refinement_head.is_some() || (self.has_lesions() && self.network.is_some())
    }

    /// Returns the values of `is_boxed` that are evaluated separately.
    pub fn list_box_modes(&self) -> &'static [bool] {
        if self.detects_lesions() { &[true, false] } else { &[true] }
    }

    /// Whether the global view has a classifier.
    pub fn scores_global_view(&self) -> bool {
        self.global_view_weight > 0.0 || self.detects_lesions()
    }

    /// Returns the token pooling that applies to the crops.
    pub fn get_crop_pooling(&self) -> TokenPoolingConfig {
        if self.has_lesions() { self.token_pooling.clone() } else { self.token_pooling.to_global() }
    }

    pub fn get_patch_config(&self) -> Option<&PatchConfig> {
        if let Some(Extractor::Patches(config)) = &self.extractor { Some(config) } else { None }
    }

    pub fn get_crop_extractor(&self, crop_index: usize) -> ExtractorRef<'_> {
        match &self.extractor {
            Some(extractor) => ExtractorRef::Recipe(extractor),
            None => get_shared_encoder(self.refinement_head.as_ref().filter(|_| crop_index == 0)),
        }
    }

    pub fn create_crop_request(&self, crop_index: usize, lesion_box: Option<Rect>) -> FeatureRequest<'_> {
        FeatureRequest {
            crop: &self.crops[crop_index],
            lesion_box,
            extractor: self.get_crop_extractor(crop_index),
        }
    }

    pub fn create_global_request(&self) -> FeatureRequest<'_> {
        let extractor = get_shared_encoder(self.detection_head.as_ref());
        FeatureRequest { crop: &self.global_view, lesion_box: None, extractor }
    }

    /// Returns the network that it needs in addition to the shared encoder.
    pub fn get_backbone(&self) -> Option<Architecture> {
        self.extractor.as_ref().and_then(Extractor::get_architecture)
    }

    pub fn get_fine_tuning_plan(&self) -> Option<FineTuningPlan> {
        self.extractor.as_ref()?.get_fine_tuning_plan()
    }

    pub fn get_backbone_weights(&self) -> Option<&'static WeightsSpec> {
        self.get_backbone().map(Architecture::get_weights_spec)
    }
}

/// Returns the shared encoder, keeping the token map that `head` takes as input.
fn get_shared_encoder(head: Option<&SegmentationHeadConfig>) -> ExtractorRef<'_> {
    ExtractorRef::SharedEncoder { map_blocks: head.map_or(&[], |head| &head.blocks) }
}
