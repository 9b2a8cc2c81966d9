//! Fine-tuning a recipe's backbone for one fold, which changes the features that the fold's classifiers get.
//!
//! Each inner fold has adapters of its own. With shared ones, its validation examples would have trained them, and
//! calibration and tuning would see scores that are too good.

use std::collections::HashMap;
use std::sync::Arc;

use super::TrainingContext;
use super::context::{AdaptedFeatures, Copies};
use super::feature_loader::{compute_cache_key, compute_feature_key, list_copy_requests, load_or_compute};
use crate::Result;
use crate::classifier::{Adapters, FineTuningPlan, LabelledViews};
use crate::features::{CropFeatures, Extractor};
use crate::metrics::SampleWeighting;
use crate::serialization::compute_content_hash;

/// Crops whose backbone outputs are in memory together.
const BATCH_SIZE: usize = 16;

/// Returns the context in which to fit to `train_indices`, and to score `test_indices`.
pub fn prepare_context(
    context: &TrainingContext,
    train_indices: &[usize],
    test_indices: &[usize],
) -> Result<TrainingContext> {
    let (experiment, mut prepared) = (&context.experiment, context.clone());
    let (Some(extractor), Some(plan)) =
        (&experiment.recipe.extractor, experiment.recipe.get_fine_tuning_plan())
    else {
        return Ok(prepared);
    };
    let key = compute_content_hash(&("adapted features", train_indices, test_indices));
    prepared.adapted = Some(context.memo.get_or_compute(&key, || -> Result<_> {
        let adapters = context
            .memo
            .get_or_compute(&("adapters", train_indices), || fit_adapters(plan, context, train_indices))?;
        let mut indices =
            [train_indices, test_indices, &experiment.dataset.list_unlabelled_indices(train_indices)]
                .concat();
        indices.retain(|&index| experiment.has_crops(index));
        let cache_key =
            compute_cache_key(experiment, &(plan, &adapters, list_feature_keys(context, &indices)));
        let apply = async { apply_to_crops(extractor, &adapters, context, &indices) };
        let crops = pollster::block_on(load_or_compute(&context.host, &cache_key, apply))?;
        let share_crops = |crops: Vec<Vec<CropFeatures>>| -> Vec<Copies> {
            crops.into_iter().map(|copies| copies.into_iter().map(Arc::new).collect()).collect()
        };
        let crops: HashMap<_, _> = indices.into_iter().zip(crops.into_iter().map(share_crops)).collect();
        Ok(Arc::new(AdaptedFeatures { key, adapters, crops }))
    })?);
    Ok(prepared)
}

/// Returns the cache keys of all the features of `indices`.
fn list_feature_keys(context: &TrainingContext, indices: &[usize]) -> Vec<String> {
    let experiment = &context.experiment;
    let list_keys = |&index: &usize| {
        list_copy_requests(experiment, index)
            .into_iter()
            .map(move |copy| compute_feature_key(experiment, index, copy))
    };
    indices.iter().flat_map(list_keys).collect()
}

/// Trains on the first crop, to tell all the classes apart. Each class is drawn equally often.
fn fit_adapters(
    plan: FineTuningPlan,
    context: &TrainingContext,
    train_indices: &[usize],
) -> Result<Adapters> {
    let experiment = &context.experiment;
    let indices: Vec<usize> =
        train_indices.iter().copied().filter(|&index| experiment.has_crops(index)).collect();
    let examples = indices.iter().map(|&index| experiment.get_example(index));
    let patients_and_classes: Vec<_> =
        examples.map(|example| (example.patient_group, example.class_index)).collect();
    let weights = SampleWeighting { classes: true, ..experiment.recipe.sample_weighting }
        .compute_weights(&patients_and_classes);
    let mut crops = Vec::new();
    for ((&index, &(_, class_index)), &weight) in indices.iter().zip(&patients_and_classes).zip(&weights) {
        let copies = context.features[index].crops[0].iter();
        crops.extend(copies.map(|copy| LabelledViews {
            views: &copy.as_frozen().views,
            class_index,
            weight,
        }));
    }
    let inputs =
        (plan, experiment.seed, list_feature_keys(context, &indices), &patients_and_classes, &weights);
    let fit = async { Adapters::fit(plan, &context.host.runtime, &crops, experiment.seed) };
    pollster::block_on(load_or_compute(&context.host, &compute_cache_key(experiment, &inputs), fit))
}

/// Returns `[index][candidate crop][copy]`.
fn apply_to_crops(
    extractor: &Extractor,
    adapters: &Adapters,
    context: &TrainingContext,
    indices: &[usize],
) -> Result<Vec<Vec<Vec<CropFeatures>>>> {
    let mut crops_by_example: Vec<Vec<Vec<CropFeatures>>> = indices.iter().map(|_| Vec::new()).collect();
    // A batch needs equal sizes, so each candidate crop is taken apart.
    for crop_index in 0..context.experiment.candidate_crops.len() {
        let get_copies = |&index: &usize| &context.features[index].crops[crop_index];
        for (batch, outputs) in indices.chunks(BATCH_SIZE).zip(crops_by_example.chunks_mut(BATCH_SIZE)) {
            let copies: Vec<&CropFeatures> = batch.iter().flat_map(get_copies).map(Arc::as_ref).collect();
            let mut adapted = extractor.apply_adapters(adapters, &context.host.runtime, &copies)?.into_iter();
            for (index, crops) in batch.iter().zip(outputs) {
                crops.push(adapted.by_ref().take(get_copies(index).len()).collect());
            }
        }
    }
    Ok(crops_by_example)
}
