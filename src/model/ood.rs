//! Out-of-distribution detection, by the PCA residual of the global view's class token or of a table row.

use serde::{Deserialize, Serialize};

use crate::features::{CropFeatures, TokenPooling, TokenPoolingConfig};
use crate::input_checks::{MIN_ULTRASOUND_ANISOTROPY, RejectionReason, is_sector_field};
use crate::math::{Pca, quantile};
use crate::recipe::{Recipe, Task};
use crate::transform::ImageStatistics;

/// About the area of one small vessel.
const MAX_OVERLAY_FRACTION: f32 = 0.0008;
/// Relative to the first percentile of the training images' sharpness.
const MIN_RELATIVE_SHARPNESS: f32 = 0.65;
/// Almost no mammogram is above this.
const MAX_MAMMOGRAM_SYMMETRY: f32 = 0.2;
/// Colour flow, blur and a sector field raise the score themselves, so they are named up to this multiple of the
/// recipe's tolerance.
const SPECIFIC_REASON_RANGE: f32 = 1.5;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct OodDetector {
    pca: Pca,
    #[serde(rename = "usual")]
    median_residual: f32,
    /// The first percentile among the training images.
    #[serde(rename = "sharpness")]
    reference_sharpness: f32,
}

impl OodDetector {
    /// `embeddings` are table rows, or come from [`OodDetector::select_embedding`].
    pub fn fit(
        embeddings: &[Vec<f32>],
        component_count: usize,
        sharpness: impl Iterator<Item = f32>,
    ) -> Self {
        let pca = Pca::fit(embeddings, component_count);
        let median_residual =
            quantile(embeddings.iter().map(|embedding| pca.compute_residual_norm(embedding)), 0.5);
        OodDetector { pca, median_residual, reference_sharpness: quantile(sharpness, 0.01) }
    }

    /// Returns the class token of the encoder's last block.
    pub fn select_embedding(global_view: &CropFeatures) -> Vec<f32> {
        global_view
            .as_tokens()
            .select_features(&TokenPoolingConfig { blocks: vec![12], poolings: vec![TokenPooling::Cls] })
    }

    /// Returns why an image that passed the quality checks is rejected.
    pub(super) fn check_image(
        &self,
        recipe: &Recipe,
        statistics: &ImageStatistics,
        global_view: &CropFeatures,
    ) -> Option<RejectionReason> {
        let ood_score = self.compute_ood_score(&Self::select_embedding(global_view));
        let relative_score =
            ood_score * compute_modality_penalty(recipe.task, statistics) / recipe.ood_tolerance;
        if relative_score < SPECIFIC_REASON_RANGE {
            if !recipe.task.is_stained() && statistics.overlay_fraction > MAX_OVERLAY_FRACTION {
                return Some(RejectionReason::ColourOverlay);
            } else if statistics.sharpness < MIN_RELATIVE_SHARPNESS * self.reference_sharpness {
                return Some(RejectionReason::Blurred);
            } else if recipe.task == Task::Ultrasound && is_sector_field(statistics) {
                return Some(RejectionReason::SectorField);
            }
        }
        (relative_score > 1.0).then_some(RejectionReason::OutOfDistribution)
    }

    /// Whether `statistics` alone leave an image a fair chance of being accepted.
    pub(super) fn is_plausible(recipe: &Recipe, statistics: &ImageStatistics) -> bool {
        compute_modality_penalty(recipe.task, statistics) < recipe.ood_tolerance
    }

    pub(super) fn rejects_row(&self, recipe: &Recipe, values: &[f32]) -> bool {
        self.compute_ood_score(values) > recipe.ood_tolerance
    }

    /// Returns 1 for the median training sample.
    fn compute_ood_score(&self, embedding: &[f32]) -> f32 {
        self.pca.compute_residual_norm(embedding) / self.median_residual.max(1e-6)
    }
}

/// Returns a multiplier of the OOD score, at least 1. In the encoder's space a chest radiograph is hardly further
/// from the training set than another hospital's images are, but anisotropy and symmetry separate them.
fn compute_modality_penalty(
    task: Task,
    &ImageStatistics { anisotropy, symmetry, .. }: &ImageStatistics,
) -> f32 {
    match task {
        Task::Ultrasound => (MIN_ULTRASOUND_ANISOTROPY / anisotropy).max(1.0).powi(2),
        Task::Mammography => {
            let symmetry_penalty = 1.0 + 2.0 * (symmetry - MAX_MAMMOGRAM_SYMMETRY).max(0.0);
            (anisotropy / MIN_ULTRASOUND_ANISOTROPY).max(1.0) * symmetry_penalty
        }
        Task::Histology | Task::Idc | Task::Table => 1.0,
    }
}
