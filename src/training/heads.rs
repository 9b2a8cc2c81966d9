//! Fitting a [`HeadEnsemble`] to extracted features, and scoring examples with it.
//!
//! `recipe` is the experiment's own or a tuning candidate. Either way its crops are among the extracted ones.

use super::binary_target::{BinaryTarget, ExampleLogit, WeightedLabel};
use super::{TrainingContext, prepare_context};
use crate::Result;
use crate::classifier::{FittedClassifier, TrainingRow};
use crate::dataset::Fold;
use crate::features::{LabelledPatches, PatchConfig, PatchSelector};
use crate::metrics::PlattCalibrator;
use crate::model::{EnsembleInput, HeadEnsemble, select_global_input};
use crate::recipe::{Recipe, Task};
use crate::serialization::{ContentHash, compute_content_hash};
use crate::transform::CropConfig;

/// Examples whose feature vectors are in memory together while they are scored.
const BATCH_SIZE: usize = 64;

/// A fitted ensemble that still has access to the extracted features.
pub struct FittedHeads<'a> {
    pub ensemble: HeadEnsemble,
    recipe: &'a Recipe,
    context: &'a TrainingContext,
    /// Identifies each patch selector, so that tuning candidates share the work of pooling with it.
    selector_keys: Vec<ContentHash>,
}

pub struct OutOfFoldScores {
    pub logits: Vec<ExampleLogit>,
    /// Fitted to `logits`.
    pub calibrator: PlattCalibrator,
}

/// Returns an out-of-fold logit for each test example of `folds` that has crops.
pub fn cross_val_predict(
    target: BinaryTarget,
    recipe: &Recipe,
    context: &TrainingContext,
    folds: &[Fold],
) -> Result<OutOfFoldScores> {
    let logits: Result<Vec<_>> =
        folds.iter().map(|fold| predict_fold(target, recipe, context, fold)).collect();
    Ok(OutOfFoldScores::new(target, context, logits?.concat()))
}

/// Trains on `fold.train`, and returns the logit of each example of `fold.test` that has crops.
pub fn predict_fold(
    target: BinaryTarget,
    recipe: &Recipe,
    context: &TrainingContext,
    fold: &Fold,
) -> Result<Vec<ExampleLogit>> {
    let context = &prepare_context(context, &fold.train, &fold.test)?;
    Ok(FittedHeads::fit(target, recipe, context, &fold.train).predict_logits(&fold.test))
}

impl OutOfFoldScores {
    /// It calibrates with the experiment's own sample weighting, so that candidates' probabilities are comparable.
    pub fn new(target: BinaryTarget, context: &TrainingContext, logits: Vec<ExampleLogit>) -> Self {
        let experiment = &context.experiment;
        let calibrator = PlattCalibrator::fit(
            &target.label_logits(experiment, &logits),
            experiment.recipe.sample_weighting,
        );
        OutOfFoldScores { logits, calibrator }
    }
}

impl<'a> FittedHeads<'a> {
    pub fn fit(
        target: BinaryTarget,
        recipe: &'a Recipe,
        context: &'a TrainingContext,
        train_indices: &[usize],
    ) -> Self {
        let experiment = &*context.experiment;
        let mut heads =
            FittedHeads { ensemble: HeadEnsemble::default(), recipe, context, selector_keys: Vec::new() };
        let labels = target.weigh_crop_labels(experiment, recipe.sample_weighting, train_indices);
        if recipe.task == Task::Table {
            let select_row = experiment.create_clipped_row_selector(recipe, train_indices);
            let head = heads.fit_classifier(&labels, train_indices, |index| vec![select_row(index)]);
            heads.ensemble.crop_heads.push(head);
            return heads;
        }
        if recipe.scores_global_view() {
            // The global view needs no box, so normal and unboxed images train it too.
            let all_labels =
                target.weigh_labels(experiment, recipe.sample_weighting, train_indices.iter().copied());
            heads.ensemble.global_head = heads.fit_classifier(&all_labels, train_indices, |index| {
                context.features[index]
                    .global_view
                    .iter()
                    .map(|copy| select_global_input(recipe, copy))
                    .collect()
            });
        }
        for (crop_index, crop) in recipe.crops.iter().enumerate() {
            if let Some(config) = recipe.get_patch_config() {
                heads.fit_patch_selector(config, crop, &labels);
            }
            let head = heads.fit_classifier(&labels, train_indices, |index| {
                let copy_indices = 0..=recipe.augmentation.copy_count;
                copy_indices.map(|copy_index| heads.get_crop_input(crop_index, index, copy_index)).collect()
            });
            heads.ensemble.crop_heads.push(head);
        }
        heads
    }

    /// Returns the logit of each of `indices` that has crops.
    pub fn predict_logits(&self, indices: &[usize]) -> Vec<ExampleLogit> {
        let experiment = &self.context.experiment;
        let select_row = experiment.create_row_selector(self.recipe);
        let create_input = |&index: &usize| match self.recipe.task {
            Task::Table => EnsembleInput::from_row(select_row(index)),
            _ => EnsembleInput {
                global: select_global_input(self.recipe, &self.context.features[index].global_view[0]),
                crops: (0..self.recipe.crops.len())
                    .map(|crop_index| self.get_crop_input(crop_index, index, 0))
                    .collect(),
            },
        };
        let indices: Vec<usize> =
            indices.iter().copied().filter(|&index| experiment.has_crops(index)).collect();
        let mut logits = Vec::new();
        for batch in indices.chunks(BATCH_SIZE) {
            let inputs: Vec<EnsembleInput> = batch.iter().map(create_input).collect();
            let batch_logits = self.ensemble.predict_logits(self.recipe, &inputs);
            logits
                .extend(batch.iter().zip(batch_logits).map(|(&index, logit)| ExampleLogit { index, logit }));
        }
        logits
    }

    /// `get_copies` returns the feature vector of each copy of an example. Unlabelled examples get a weight of 0.
    fn fit_classifier(
        &self,
        labels: &[WeightedLabel],
        train_indices: &[usize],
        get_copies: impl Fn(usize) -> Vec<Vec<f32>>,
    ) -> FittedClassifier {
        let experiment = &self.context.experiment;
        let mut unlabelled_indices = experiment.dataset.list_unlabelled_indices(train_indices);
        unlabelled_indices.retain(|&index| experiment.has_crops(index));
        let unlabelled = unlabelled_indices.into_iter().map(|index| WeightedLabel {
            index,
            is_positive: false,
            weight: 0.0,
        });
        let mut rows = Vec::new();
        for WeightedLabel { index, is_positive, weight } in labels.iter().copied().chain(unlabelled) {
            rows.extend(get_copies(index).into_iter().map(|features| TrainingRow {
                features,
                is_positive,
                weight,
            }));
        }
        self.recipe.classifier.fit(rows, experiment.seed)
    }

    fn fit_patch_selector(&mut self, config: &PatchConfig, crop: &CropConfig, labels: &[WeightedLabel]) {
        let context = self.context;
        // The pooling exponent plays no part in fitting, so candidates that differ only in it share a selector.
        let fold_key = context.adapted.as_ref().map(|adapted| adapted.key);
        let key = compute_content_hash(&(
            PatchConfig { pooling_exponent: 1.0, ..config.clone() },
            crop,
            labels,
            fold_key,
        ));
        let selector = context.memo.get_or_compute(&key, || {
            let mut crops = Vec::new();
            for &WeightedLabel { index, is_positive, weight } in labels {
                let patient = context.experiment.get_example(index).patient_group;
                let copies = context.get_crop_copies(index, crop).iter();
                crops.extend(copies.map(|copy| LabelledPatches {
                    patches: copy.as_patches(),
                    is_positive,
                    weight,
                    patient,
                }));
            }
            PatchSelector::fit(config, &crops, context.experiment.seed)
        });
        self.ensemble.patch_selectors.push(selector);
        self.selector_keys.push(key);
    }

    fn get_crop_input(&self, crop_index: usize, index: usize, copy_index: usize) -> Vec<f32> {
        let features = &self.context.get_crop_copies(index, &self.recipe.crops[crop_index])[copy_index];
        let select_input = || self.ensemble.select_crop_input(self.recipe, crop_index, features);
        match self.recipe.get_patch_config() {
            Some(config) => {
                let key = (self.selector_keys[crop_index], config.pooling_exponent, index, copy_index);
                self.context.memo.get_or_compute(&key, select_input)
            }
            None => select_input(),
        }
    }
}
