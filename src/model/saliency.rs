//! Saliency maps: each patch's exact contribution to a linear classifier's logit.

use serde::Serialize;

use super::{Model, ScoredRegion};
use crate::Rect;
use crate::classifier::FittedClassifier;
use crate::features::{CropFeatures, TokenPoolingConfig};
use crate::segmentation::ProbabilityMap;

/// Cells along one side of a saliency map.
const GRID_SIZE: usize = 48;

/// How much each part of a region raised the score.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SaliencyMap {
    #[serde(rename = "box")]
    pub bounds: Rect,
    pub columns: usize,
    pub rows: usize,
    /// Row-major, in `0..=1`.
    pub values: Vec<f32>,
}

/// Returns `None` unless the model's classifiers are linear and take the shared encoder's features. A lesion's map
/// covers its crops alone, if it has any, and any other region's includes the global view.
pub fn compute_saliency_map(
    model: &Model,
    region: &ScoredRegion,
    global_view: &CropFeatures,
) -> Option<SaliencyMap> {
    let recipe = &model.recipe;
    let ensemble = model.predictor.get_heads().cancer.as_ref().filter(|_| recipe.extractor.is_none())?;
    let global_weight = if region.crops.is_empty() { 1.0 } else { recipe.global_view_weight };
    let crop_weight = (1.0 - global_weight) / region.crops.len() as f32;
    let mut layers = Vec::new();
    for (features, head) in region.crops.iter().zip(&ensemble.crop_heads) {
        layers.extend(compute_layers(features, &recipe.get_crop_pooling(), head, crop_weight)?);
    }
    if region.bounds.is_none() {
        layers.extend(compute_layers(
            global_view,
            &recipe.token_pooling.to_global(),
            &ensemble.global_head,
            global_weight,
        )?);
    }

    if layers.is_empty() {
        return None;
    }

    let get_corners =
        |layer: &ProbabilityMap| [[0.0; 2], [1.0; 2]].map(|corner| layer.region.to_absolute(corner));
    let bounds = Rect::from_points(&layers.iter().flat_map(get_corners).collect::<Vec<_>>());
    let sum = ProbabilityMap::from_fn(bounds, GRID_SIZE, |point| {
        layers.iter().map(|layer| layer.interpolate(point)).sum()
    });
    let peak = sum.get_peak().max(f32::MIN_POSITIVE);
    let values = sum.values.iter().map(|value| value.max(0.0) / peak).collect();
    Some(SaliencyMap { bounds: sum.region, columns: GRID_SIZE, rows: GRID_SIZE, values })
}

/// Returns the attribution per source pixel for each upright view, or `None` if `head` is not linear.
fn compute_layers(
    features: &CropFeatures,
    pooling: &TokenPoolingConfig,
    head: &FittedClassifier,
    head_weight: f32,
) -> Option<Vec<ProbabilityMap>> {
    let FittedClassifier::Linear(linear) = head else { return None };
    let weights: Vec<f32> = linear.weights.iter().map(|weight| head_weight * weight).collect();
    let tokens = features.as_tokens();
    let view_attributions =
        tokens.compute_attributions(&features.geometries, pooling, &weights, &linear.feature_mean);
    let mut layers = Vec::new();
    for (geometry, attributions) in features.geometries.iter().zip(view_attributions) {
        if geometry.dihedral_index == 0 {
            let patch_count = attributions.len() as f32;
            let values =
                attributions.iter().map(|value| value * patch_count / geometry.region.area()).collect();
            layers.push(ProbabilityMap { region: geometry.region, grid_size: tokens.grid_size, values });
        }
    }
    Some(layers)
}
