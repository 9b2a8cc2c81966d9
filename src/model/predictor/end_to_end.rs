//! A network that was trained end to end, whose outputs are combined with those of heads on the frozen encoder.

use std::sync::Arc;

use super::frozen::{has_segmentation_heads, segment_crop};
use super::lesion_search::{FoundLesion, LesionFinder, LesionSearch};
use super::{ClassHeads, Detection, LesionSignal, RawPrediction, ScoredRegion};
use crate::features::{CropFeatures, FeatureProvider, NetworkOutput};
use crate::nn::NetworkWeights;
use crate::recipe::{NetworkConfig, Recipe, Region};
use crate::segmentation::{SegmentationHead, count_components_outside, outline_box, propose_boxes};
use crate::{Rect, Result, parallel};

#[derive(Debug, Clone)]
pub struct EndToEndPredictor {
    pub network: NetworkWeights,
    pub heads: ClassHeads,
    /// Empty unless the recipe has one.
    pub detection_heads: Vec<SegmentationHead>,
}

/// A predictor applied to one image.
struct ImageScorer<'a, P> {
    heads: &'a ClassHeads,
    recipe: &'a Recipe,
    config: &'a NetworkConfig,
    finder: LesionFinder<'a, P>,
    global_view: &'a CropFeatures,
}

impl EndToEndPredictor {
    /// See [`super::Predictor::predict_image`].
    pub(super) async fn predict(
        &self,
        recipe: &Recipe,
        provider: &impl FeatureProvider,
        global_view: &CropFeatures,
        user_box: Option<Rect>,
        should_score_lesions: impl Fn(&Detection) -> bool,
    ) -> Result<RawPrediction> {
        let config = recipe.network.as_ref().expect("the model is valid");
        let encoder_map =
            recipe.detection_head.as_ref().map(|head| segment_crop(head, &self.detection_heads, global_view));
        let finder =
            LesionFinder { weights: &self.network, crop: config.create_crop(), provider, encoder_map };
        let scorer = ImageScorer { heads: &self.heads, recipe, config, finder, global_view };
        match (recipe.region, user_box) {
            (Region::Lesion, None) => scorer.detect_and_score(should_score_lesions).await,
            (Region::Box, None) => {
                let (_, map) = scorer.finder.compute_lesion_map().await?;
                Ok(RawPrediction { proposals: propose_boxes(&map), ..RawPrediction::default() })
            }
            (Region::Lesion | Region::Box, Some(user_box)) => scorer.score_box(user_box).await,
            (Region::Whole | Region::Patch(_), _) => {
                let network_logit = scorer.finder.run_network(None).await?.cancer_logit;
                let region =
                    scorer.combine_logits(network_logit, config.logit_weight, scorer.get_crops(None).await?);
                Ok(RawPrediction { regions: vec![region], ..RawPrediction::default() })
            }
        }
    }

    pub(super) fn is_compatible(&self, recipe: &Recipe) -> bool {
        recipe.network.is_some()
            && self.network.has_decoder() == recipe.has_lesions()
            && has_segmentation_heads(&recipe.detection_head, &self.detection_heads)
    }
}

impl<P: FeatureProvider> ImageScorer<'_, P> {
    async fn score_box(&self, user_box: Rect) -> Result<RawPrediction> {
        let NetworkOutput { cancer_logit, mask, .. } = self.finder.run_network(Some(user_box)).await?;
        let mut unscored_lesion_count = 0;
        if self.recipe.detects_lesions() {
            unscored_lesion_count =
                count_components_outside(&self.finder.find_clear_lesions().await?, user_box);
        }
        let scored = self.combine_logits(
            cancer_logit,
            self.config.get_boxed_logit_weight(),
            self.get_crops(Some(user_box)).await?,
        );
        let contour = outline_box(&mask, user_box, self.config.get_box_prior());
        let region = ScoredRegion { bounds: Some(user_box), contour, ..scored };
        Ok(RawPrediction { regions: vec![region], unscored_lesion_count, ..RawPrediction::default() })
    }

    /// Only the lesion that the network finds the most suspicious gets the encoder's crops. For the others the
    /// encoder's logit is that of the global view, so the number of encoder passes is the same for every image.
    async fn detect_and_score(
        &self,
        should_score_lesions: impl Fn(&Detection) -> bool,
    ) -> Result<RawPrediction> {
        let LesionSearch { whole_image, mut lesions, unexamined_count, confidence } =
            self.finder.search_lesions().await?;
        let weight = self.config.logit_weight;
        let detection = Detection {
            signal: LesionSignal::Confidence(confidence),
            whole_image: self.combine_logits(whole_image.cancer_logit, weight, Vec::new()),
        };
        if !should_score_lesions(&detection) {
            return Ok(RawPrediction { detection: Some(detection), ..RawPrediction::default() });
        }
        lesions.sort_by(|a, b| b.output.cancer_logit.total_cmp(&a.output.cancer_logit));
        let mut regions = Vec::new();
        for FoundLesion { contour, output } in lesions {
            let bounds = Some(contour.get_bounds());
            let crops = if regions.is_empty() { self.get_crops(bounds).await? } else { Vec::new() };
            let network_logit = (output.cancer_logit + whole_image.cancer_logit) / 2.0;
            regions.push(ScoredRegion {
                bounds,
                contour: Some(contour),
                ..self.combine_logits(network_logit, weight, crops)
            });
        }
        Ok(RawPrediction {
            regions,
            detection: Some(detection),
            unscored_lesion_count: unexamined_count,
            proposals: Vec::new(),
        })
    }

    async fn get_crops(&self, lesion_box: Option<Rect>) -> Result<Vec<Arc<CropFeatures>>> {
        let requests =
            (0..self.recipe.crops.len()).map(|index| self.recipe.create_crop_request(index, lesion_box));
        parallel::try_join_all(requests.map(|request| self.finder.provider.get_features(request))).await
    }

    /// With no `crops`, the encoder's logit is that of the global view alone.
    fn combine_logits(
        &self,
        network_logit: f32,
        network_weight: f32,
        crops: Vec<Arc<CropFeatures>>,
    ) -> ScoredRegion {
        let scored = self.heads.score_crops(self.recipe, self.global_view, crops);
        ScoredRegion {
            logit: network_weight * network_logit + (1.0 - network_weight) * scored.logit,
            ..scored
        }
    }
}
