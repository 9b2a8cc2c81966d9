//! One inner fold's cancer scores, on which calibrators and thresholds are fitted.

use super::binary_target::BinaryTarget;
use super::descriptors::DetectedLesion;
use super::heads::FittedHeads;
use super::network::fit_end_to_end_predictor;
use super::segmentation_heads::add_segmentation_heads;
use super::{CachedFeatureProvider, TrainingContext, prepare_context};
use crate::dataset::Fold;
use crate::labels::ClassKind;
use crate::metrics::LabelledScore;
use crate::model::{ClassHeads, FrozenPredictor, HeadEnsemble, LesionSignal, Predictor, RawPrediction};
use crate::recipe::Recipe;
use crate::segmentation::SegmentationHead;
use crate::{Rect, Result, parallel};

#[derive(Clone, Default)]
pub struct InnerFoldResult {
    /// The logit of each test example, with its box if the recipe takes one.
    pub boxed_scores: Vec<LabelledScore>,
    /// Empty unless the recipe detects lesions, as are the heads below.
    pub unboxed_scores: Vec<UnboxedScore>,
    pub detection_heads: Vec<SegmentationHead>,
    pub refinement_heads: Vec<SegmentationHead>,
}

/// The logits of a test image that was given no box.
#[derive(Clone)]
pub struct UnboxedScore {
    pub whole_image: LabelledScore,
    pub signal: LesionSignal,
    /// The highest among the detected lesions. Those of a normal image are not scored.
    pub lesion_logit: Option<f32>,
    /// For measuring the descriptor heads.
    pub detected_lesion: Option<DetectedLesion>,
}

impl InnerFoldResult {
    /// Trains on `fold.train`, and scores `fold.test`.
    pub fn compute(recipe: &Recipe, context: &TrainingContext, fold: &Fold) -> Result<Self> {
        let context = &prepare_context(context, &fold.train, &fold.test)?;
        let heads = FittedHeads::fit(BinaryTarget::Cancer, recipe, context, &fold.train);
        if recipe.network.is_some() {
            return Self::compute_with_network(recipe, context, fold, heads.ensemble);
        }
        let boxed_scores =
            BinaryTarget::Cancer.label_logits(&context.experiment, &heads.predict_logits(&fold.test));
        if !recipe.detects_lesions() {
            return Ok(InnerFoldResult { boxed_scores, ..InnerFoldResult::default() });
        }
        let mut frozen = FrozenPredictor {
            heads: ClassHeads { cancer: Some(heads.ensemble), subclasses: Vec::new() },
            adapters: context.get_adapters(),
            ..FrozenPredictor::default()
        };
        add_segmentation_heads(&mut frozen, context, &fold.train)?;
        let (detection_heads, refinement_heads) =
            (frozen.detection_heads.clone(), frozen.refinement_heads.clone());
        let predictor = Predictor::FrozenEncoder(frozen);
        let unboxed_scores: Result<_> =
            parallel::map(&fold.test, |&index| score_unboxed(&predictor, recipe, context, index));
        Ok(InnerFoldResult {
            boxed_scores,
            unboxed_scores: unboxed_scores?,
            detection_heads,
            refinement_heads,
        })
    }

    fn compute_with_network(
        recipe: &Recipe,
        context: &TrainingContext,
        fold: &Fold,
        ensemble: HeadEnsemble,
    ) -> Result<Self> {
        let heads = ClassHeads { cancer: Some(ensemble), subclasses: Vec::new() };
        let predictor = fit_end_to_end_predictor(heads, context, &fold.train)?;
        let boxed_indices: Vec<usize> =
            fold.test.iter().copied().filter(|&index| context.experiment.has_crops(index)).collect();
        let boxed_scores: Result<_> = parallel::map(&boxed_indices, |&index| {
            let example = context.experiment.get_example(index);
            let raw = predict_example(&predictor, recipe, context, index, example.lesion_box)?;
            Ok(example.label_cancer_score(raw.regions[0].logit))
        });
        let unboxed_indices = if recipe.detects_lesions() { &fold.test[..] } else { &[] };
        let unboxed_scores: Result<_> =
            parallel::map(unboxed_indices, |&index| score_unboxed(&predictor, recipe, context, index));
        Ok(InnerFoldResult {
            boxed_scores: boxed_scores?,
            unboxed_scores: unboxed_scores?,
            ..InnerFoldResult::default()
        })
    }
}

/// Runs inference on an example. The lesions that are detected in a normal image are not scored.
fn predict_example(
    predictor: &Predictor,
    recipe: &Recipe,
    context: &TrainingContext,
    index: usize,
    user_box: Option<Rect>,
) -> Result<RawPrediction> {
    let (provider, global_view) =
        (CachedFeatureProvider::new(context, index), &context.features[index].global_view[0]);
    let has_lesion = context.experiment.get_example(index).class_kind != ClassKind::Normal;
    pollster::block_on(predictor.predict_image(recipe, &provider, global_view, user_box, |_| has_lesion))
}

fn score_unboxed(
    predictor: &Predictor,
    recipe: &Recipe,
    context: &TrainingContext,
    index: usize,
) -> Result<UnboxedScore> {
    let example = context.experiment.get_example(index);
    let raw = predict_example(predictor, recipe, context, index, None)?;
    let detection = raw.detection.expect("the recipe detects lesions");
    Ok(UnboxedScore {
        whole_image: example.label_cancer_score(detection.whole_image.logit),
        signal: detection.signal,
        lesion_logit: raw.regions.iter().map(|region| region.logit).reduce(f32::max),
        detected_lesion: DetectedLesion::from_regions(recipe, context, index, &raw.regions),
    })
}
