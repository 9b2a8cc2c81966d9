//! Training the detection and refinement heads.

use super::TrainingContext;
use super::context::Copies;
use super::feature_loader::{compute_cache_key, load_or_compute};
use crate::Result;
use crate::features::CropFeatures;
use crate::geometry::iterate_cell_centres;
use crate::labels::ClassKind;
use crate::model::FrozenPredictor;
use crate::random::create_rng;
use crate::segmentation::{ProbabilityMap, SegmentationHead, SegmentationHeadConfig, UPSAMPLE_FACTOR};

/// Which features a segmentation head takes.
#[derive(Clone, Copy)]
enum HeadInput {
    GlobalView,
    FirstCrop,
}

struct TrainingView<'a> {
    features: &'a CropFeatures,
    lesions: &'a [ProbabilityMap],
}

/// Adds each segmentation head that the recipe has to `predictor`, trained on `train_indices`.
pub fn add_segmentation_heads(
    predictor: &mut FrozenPredictor,
    context: &TrainingContext,
    train_indices: &[usize],
) -> Result<()> {
    let recipe = &context.experiment.recipe;
    predictor.detection_heads.extend(fit_detection_head(context, train_indices)?);
    if let Some(config) = &recipe.refinement_head {
        predictor.refinement_heads.push(fit_head(config, HeadInput::FirstCrop, context, train_indices)?);
    }
    Ok(())
}

/// Returns `None` if the recipe has no detection head.
pub fn fit_detection_head(
    context: &TrainingContext,
    train_indices: &[usize],
) -> Result<Option<SegmentationHead>> {
    let config = context.experiment.recipe.detection_head.as_ref();
    config.map(|config| fit_head(config, HeadInput::GlobalView, context, train_indices)).transpose()
}

fn fit_head(
    config: &SegmentationHeadConfig,
    input: HeadInput,
    context: &TrainingContext,
    train_indices: &[usize],
) -> Result<SegmentationHead> {
    let experiment = &*context.experiment;
    let (mut views, mut content_hashes, mut annotations) = (Vec::new(), Vec::new(), Vec::new());
    for &index in train_indices {
        let Some(copies) = get_training_copies(input, context, index) else { continue };
        let (example, lesions) =
            (experiment.get_example(index), &context.features[index].segmentation_targets);
        views.extend(copies.iter().map(|features| TrainingView { features, lesions }));
        content_hashes.push(example.hash.content);
        annotations.push((example.lesion_box, context.features[index].describe_segmentation_targets()));
    }
    let recipe = &experiment.recipe;
    let (stream, crop) = match input {
        HeadInput::GlobalView => ("detection head", &recipe.global_view),
        HeadInput::FirstCrop => ("refinement head", &recipe.crops[0]),
    };
    let key = compute_cache_key(
        experiment,
        &(config, stream, crop, &recipe.augmentation, experiment.seed, &content_hashes, annotations),
    );
    let train_head = async {
        let rng = create_rng(experiment.seed, (stream, &content_hashes[..]));
        Ok(config.fit(&views, views[0].features.as_tokens().grid_size, load_view, rng))
    };
    context.memo.get_or_compute(&key, || pollster::block_on(load_or_compute(&context.host, &key, train_head)))
}

fn get_training_copies(input: HeadInput, context: &TrainingContext, index: usize) -> Option<&Copies> {
    let (example, features) = (context.experiment.get_example(index), &context.features[index]);
    match input {
        // An unannotated lesion would be learnt as background.
        HeadInput::GlobalView => (example.lesion_box.is_some() || example.class_kind == ClassKind::Normal)
            .then_some(&features.global_view),
        HeadInput::FirstCrop => features.crops.first(),
    }
}

/// Returns a view's token map, and its target on the head's output grid.
fn load_view(view: &TrainingView) -> (Vec<f32>, Vec<f32>) {
    let tokens = view.features.as_tokens();
    let mut target = Vec::new();
    for cell in iterate_cell_centres(tokens.grid_size * UPSAMPLE_FACTOR) {
        let point = view.features.geometries[0].to_source(cell);
        target.push(view.lesions.iter().map(|lesion| lesion.interpolate(point)).fold(0.0, f32::max));
    }
    (tokens.dequantize_token_map(), target)
}
