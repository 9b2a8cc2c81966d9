//! Trained heads on a frozen encoder: classification, lesion detection and contour refinement.

use std::ops::Range;
use std::sync::Arc;

use super::{ClassHeads, Detection, LesionSignal, RawPrediction, ScoredRegion};
use crate::classifier::Adapters;
use crate::features::{CropFeatures, FeatureProvider};
use crate::recipe::{Recipe, Region};
use crate::segmentation::{
    Component, DETECTION_THRESHOLD, ProbabilityMap, SegmentationHead, SegmentationHeadConfig,
    UPSAMPLE_FACTOR, count_components_outside, detect_lesions, outline_box, propose_boxes,
};
use crate::{Rect, Result, parallel};

/// The most lesions that are scored in one pane, which bounds inference time.
const MAX_SCORED_LESIONS: usize = 6;

#[derive(Debug, Clone, Default)]
pub struct FrozenPredictor {
    pub heads: ClassHeads,
    /// An ensemble, whose probability maps are averaged.
    pub detection_heads: Vec<SegmentationHead>,
    /// Likewise.
    pub refinement_heads: Vec<SegmentationHead>,
    /// Present if the recipe fine-tunes its backbone.
    pub adapters: Option<Adapters>,
}

/// A predictor applied to one image.
struct ImageScorer<'a, P> {
    predictor: &'a FrozenPredictor,
    recipe: &'a Recipe,
    provider: &'a P,
    global_view: &'a CropFeatures,
}

impl FrozenPredictor {
    /// See [`super::Predictor::predict_image`].
    pub(super) async fn predict(
        &self,
        recipe: &Recipe,
        provider: &impl FeatureProvider,
        global_view: &CropFeatures,
        user_box: Option<Rect>,
        should_score_lesions: impl Fn(&Detection) -> bool,
    ) -> Result<RawPrediction> {
        let scorer = ImageScorer { predictor: self, recipe, provider, global_view };
        match (recipe.region, user_box) {
            (Region::Box, None) => {
                let proposals =
                    scorer.compute_detection_map().map(|map| propose_boxes(&map)).unwrap_or_default();
                Ok(RawPrediction { proposals, ..RawPrediction::default() })
            }
            (Region::Lesion, None) => scorer.detect_and_score(should_score_lesions).await,
            (_, user_box) => {
                let user_box = user_box.filter(|_| recipe.has_lesions());
                let regions = vec![scorer.score_region(user_box).await?];
                let unscored_lesion_count =
                    user_box.map_or(0, |user_box| scorer.count_lesions_outside(user_box));
                Ok(RawPrediction { regions, unscored_lesion_count, ..RawPrediction::default() })
            }
        }
    }

    /// Whether it has the adapters and the segmentation heads that `recipe` describes.
    pub(super) fn is_compatible(&self, recipe: &Recipe) -> bool {
        let has_adapters = match (&self.adapters, recipe.get_fine_tuning_plan()) {
            (Some(adapters), Some(plan)) => adapters.is_compatible(plan.layout),
            (adapters, plan) => adapters.is_none() && plan.is_none(),
        };
        recipe.network.is_none()
            && has_adapters
            && has_segmentation_heads(&recipe.detection_head, &self.detection_heads)
            && has_segmentation_heads(&recipe.refinement_head, &self.refinement_heads)
    }
}

impl<P: FeatureProvider> ImageScorer<'_, P> {
    /// Scores the lesion in `user_box` or, without one, the whole foreground.
    async fn score_region(&self, user_box: Option<Rect>) -> Result<ScoredRegion> {
        let crops = self.get_crops(0..self.recipe.crops.len(), user_box).await?;
        let contour = user_box.and_then(|user_box| {
            let refined =
                self.compute_refinement_map(&crops[0]).and_then(|map| outline_box(&map, user_box, 0.0));
            refined.or_else(|| crops[0].contour.clone())
        });
        Ok(ScoredRegion { bounds: user_box, contour, ..self.score_crops(crops) })
    }

    async fn detect_and_score(
        &self,
        should_score_lesions: impl Fn(&Detection) -> bool,
    ) -> Result<RawPrediction> {
        let detection_map =
            self.compute_detection_map().expect("a recipe that detects lesions has a detection head");
        let detection = Detection {
            signal: LesionSignal::MapPeak(detection_map.get_peak()),
            whole_image: self.score_crops(Vec::new()),
        };
        let components =
            if should_score_lesions(&detection) { detect_lesions(&detection_map) } else { Vec::new() };
        let unscored_lesion_count = components.len().saturating_sub(MAX_SCORED_LESIONS);
        let scored_components = components.into_iter().take(MAX_SCORED_LESIONS);
        let futures = scored_components.map(|component| self.score_component(component, &detection_map));
        let regions = parallel::try_join_all(futures).await?;
        Ok(RawPrediction {
            regions,
            detection: Some(detection),
            unscored_lesion_count,
            proposals: Vec::new(),
        })
    }

    /// The first crop refines the component's contour, and the other crops use the refined box.
    async fn score_component(
        &self,
        component: Component,
        detection_map: &ProbabilityMap,
    ) -> Result<ScoredRegion> {
        let first_crop = self.get_crop(0, Some(component.contour.get_bounds())).await?;
        let refined = self.compute_refinement_map(&first_crop).and_then(|map| {
            let blend_maps = |point| 2.0 * map.interpolate(point) + detection_map.interpolate(point);
            ProbabilityMap::from_fn(map.region, map.grid_size, blend_maps).find_strongest_contour()
        });
        let contour = refined.unwrap_or(component.contour);
        let bounds = Some(contour.get_bounds());
        let mut crops = vec![first_crop];
        crops.extend(self.get_crops(1..self.recipe.crops.len(), bounds).await?);
        Ok(ScoredRegion { bounds, contour: Some(contour), ..self.score_crops(crops) })
    }

    /// Returns how many lesions are detected away from `user_box`.
    fn count_lesions_outside(&self, user_box: Rect) -> usize {
        if !self.recipe.detects_lesions() {
            return 0;
        }
        let mut components = self.compute_detection_map().map(|map| detect_lesions(&map)).unwrap_or_default();
        components.retain(|component| component.peak >= DETECTION_THRESHOLD);
        count_components_outside(&components, user_box)
    }

    fn score_crops(&self, crops: Vec<Arc<CropFeatures>>) -> ScoredRegion {
        self.predictor.heads.score_crops(self.recipe, self.global_view, crops)
    }

    async fn get_crop(&self, crop_index: usize, lesion_box: Option<Rect>) -> Result<Arc<CropFeatures>> {
        let features =
            self.provider.get_features(self.recipe.create_crop_request(crop_index, lesion_box)).await?;
        let (Some(adapters), Some(extractor)) = (&self.predictor.adapters, &self.recipe.extractor) else {
            return Ok(features);
        };
        Ok(extractor
            .apply_adapters(adapters, self.provider.get_cpu_runtime(), &[&features])?
            .remove(0)
            .into())
    }

    async fn get_crops(
        &self,
        crop_indices: Range<usize>,
        lesion_box: Option<Rect>,
    ) -> Result<Vec<Arc<CropFeatures>>> {
        parallel::try_join_all(crop_indices.map(|crop_index| self.get_crop(crop_index, lesion_box))).await
    }

    fn compute_detection_map(&self) -> Option<ProbabilityMap> {
        let config = self.recipe.detection_head.as_ref()?;
        Some(segment_crop(config, &self.predictor.detection_heads, self.global_view))
    }

    fn compute_refinement_map(&self, first_crop: &CropFeatures) -> Option<ProbabilityMap> {
        let config = self.recipe.refinement_head.as_ref()?;
        Some(segment_crop(config, &self.predictor.refinement_heads, first_crop))
    }
}

/// Whether `heads` are those that `config` describes.
pub(super) fn has_segmentation_heads(
    config: &Option<SegmentationHeadConfig>,
    heads: &[SegmentationHead],
) -> bool {
    match config {
        Some(config) => !heads.is_empty() && heads.iter().all(|head| config.is_compatible(head)),
        None => heads.is_empty(),
    }
}

pub(super) fn segment_crop(
    config: &SegmentationHeadConfig,
    heads: &[SegmentationHead],
    features: &CropFeatures,
) -> ProbabilityMap {
    let tokens = features.as_tokens();
    let values = config.predict(heads, tokens.dequantize_token_map(), tokens.grid_size);
    ProbabilityMap {
        region: features.geometries[0].region,
        grid_size: tokens.grid_size * UPSAMPLE_FACTOR,
        values,
    }
}
