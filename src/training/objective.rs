//! The loss that a tuner minimizes, and the test that its best candidate must then pass. Both score a recipe's
//! classifiers alone, on inner folds, and need no encoder pass.

use std::sync::Arc;

use super::binary_target::{BinaryTarget, ExampleLogit};
use super::example_losses::{ExampleLosses, LogitsByTarget, LossReduction};
use super::fit::INNER_FOLD_COUNT;
use super::heads::predict_fold;
use super::ridge_path::RidgeGrid;
use super::{Experiment, TrainingContext};
use crate::Result;
use crate::classifier::{Classifier, Elm};
use crate::dataset::Fold;
use crate::dataset::split::Split;
use crate::recipe::{Recipe, Task};

const DEFAULT_FOLD_COUNT: usize = 4;
/// The new splits on which the best candidate is compared with the untuned recipe.
const CONFIRMATION_REPEAT_COUNT: u64 = 3;

/// Returns the log loss of `candidate`'s calibrated class probabilities, on folds of `train_indices` by patient.
///
/// It stops early if, after half of the folds, `candidate` is significantly worse than the untuned recipe. The result
/// is then the untuned loss plus that difference.
pub fn compute_tuning_loss(
    candidate: &Recipe,
    context: &TrainingContext,
    train_indices: &[usize],
) -> Result<f64> {
    let experiment = &*context.experiment;
    let folds =
        context.memo.get_or_compute(&("tuning folds", train_indices), || -> Result<Arc<[Fold]>> {
            Ok(create_tuning_folds(experiment, train_indices)?.searched.into())
        })?;
    if let Classifier::Elm(elm) = &candidate.classifier
        && candidate.task == Task::Table
        && folds.len() > 1
    {
        let predict_target = |target| cross_val_predict_elm(elm, target, candidate, experiment, &folds);
        let logits = BinaryTarget::list_all(experiment).into_iter().map(predict_target).collect();
        return Ok(ExampleLosses::from_logits(context, logits).compute_mean());
    }
    let grid = RidgeGrid::from_recipe(&experiment.recipe);
    let (early_folds, late_folds) = folds.split_at(folds.len() / 2);
    let mut logits = predict_folds(candidate, context, early_folds, grid.as_ref())?;
    let early_indices: Vec<usize> = early_folds.iter().flat_map(|fold| &fold.test).copied().collect();
    if experiment.check_class_counts(&early_indices, 1).is_ok() {
        let compute_untuned_losses = |folds: &[Fold]| {
            context.memo.get_or_compute(&("untuned losses", train_indices, folds.len()), || -> Result<_> {
                let logits = predict_folds(&experiment.recipe, context, folds, grid.as_ref())?;
                Ok(Arc::new(ExampleLosses::from_logits(context, logits)))
            })
        };
        let early_losses = ExampleLosses::from_logits(context, logits.clone());
        let excess = compute_untuned_losses(early_folds)?.compute_reduction_from(&early_losses);
        if excess.is_significant() {
            return Ok(compute_untuned_losses(&folds)?.compute_mean() + excess.mean);
        }
    }
    for (logits, late_logits) in
        logits.iter_mut().zip(predict_folds(candidate, context, late_folds, grid.as_ref())?)
    {
        logits.extend(late_logits);
    }
    Ok(ExampleLosses::from_logits(context, logits).compute_mean())
}

/// Compares `candidate` with the untuned recipe by exact fits, on inner folds that the search did not use.
pub fn confirm_candidate(
    candidate: &Recipe,
    context: &TrainingContext,
    train_indices: &[usize],
) -> Result<LossReduction> {
    let experiment = &*context.experiment;
    let (mut losses, mut untuned_losses) = (ExampleLosses::default(), ExampleLosses::default());
    for folds in create_tuning_folds(experiment, train_indices)?.confirmation_repeats {
        for (recipe, losses) in [(candidate, &mut losses), (&experiment.recipe, &mut untuned_losses)] {
            losses.append(ExampleLosses::from_logits(context, predict_folds(recipe, context, &folds, None)?));
        }
    }
    Ok(losses.compute_reduction_from(&untuned_losses))
}

/// With a `grid`, a logistic head's logits are interpolated along it.
fn predict_folds(
    recipe: &Recipe,
    context: &TrainingContext,
    folds: &[Fold],
    grid: Option<&RidgeGrid>,
) -> Result<LogitsByTarget> {
    let predict_target = |target: BinaryTarget| {
        let mut logits = Vec::new();
        for fold in folds {
            logits.extend(match (grid, &recipe.classifier) {
                (Some(grid), Classifier::Logistic(logistic)) => {
                    grid.predict_fold(target, recipe, logistic.ridge, context, fold)
                }
                _ => predict_fold(target, recipe, context, fold)?,
            });
        }
        Ok(logits)
    };
    BinaryTarget::list_all(&context.experiment).into_iter().map(predict_target).collect()
}

struct TuningFolds {
    searched: Vec<Fold>,
    confirmation_repeats: Vec<Vec<Fold>>,
}

/// Each new fold would fine-tune a backbone again. So a recipe that fine-tunes keeps to the folds that calibrate it,
/// and confirms on those that it did not search, if any.
fn create_tuning_folds(experiment: &Experiment, train_indices: &[usize]) -> Result<TuningFolds> {
    let (config, is_fine_tuned) =
        (&experiment.recipe.tuning, experiment.recipe.get_fine_tuning_plan().is_some());
    let fold_count =
        config.fold_count.unwrap_or(if is_fine_tuned { INNER_FOLD_COUNT } else { DEFAULT_FOLD_COUNT });
    let create_repeat = |repeat_index: u64| {
        let seed = experiment.seed.wrapping_add(repeat_index);
        experiment.dataset.create_folds(train_indices, Split::Patient, fold_count, seed)
    };
    let is_trainable = |fold: &Fold| experiment.check_class_counts(&fold.train, 1);
    let mut first_repeat = create_repeat(0);
    first_repeat.iter().try_for_each(is_trainable)?;
    // A single fold must test every class, or its scores could not be calibrated.
    let searched =
        match first_repeat.iter().position(|fold| experiment.check_class_counts(&fold.test, 1).is_ok()) {
            Some(index) if config.uses_one_fold => vec![first_repeat.remove(index)],
            _ => first_repeat.clone(),
        };
    let new_repeats = (1..=CONFIRMATION_REPEAT_COUNT).filter(|_| !is_fine_tuned).map(create_repeat);
    let mut confirmation_repeats: Vec<Vec<Fold>> =
        new_repeats.filter(|folds| folds.iter().try_for_each(is_trainable).is_ok()).collect();
    if confirmation_repeats.is_empty() {
        confirmation_repeats.push(first_repeat);
    }
    Ok(TuningFolds { searched, confirmation_repeats })
}

/// A faster cross-validation for an ELM on a table, which shares the hidden layer among the folds. Between
/// them, `folds` test every row.
fn cross_val_predict_elm(
    elm: &Elm,
    target: BinaryTarget,
    candidate: &Recipe,
    experiment: &Experiment,
    folds: &[Fold],
) -> Vec<ExampleLogit> {
    let indices: Vec<usize> = folds.iter().flat_map(|fold| &fold.test).copied().collect();
    let mut row_by_index = vec![0; experiment.dataset.examples.len()];
    for (row, &index) in indices.iter().enumerate() {
        row_by_index[index] = row;
    }
    let mut labels_and_weights = Vec::new();
    for fold in folds {
        // A row outside the fold's training set keeps a weight of 0.
        let (mut labels, mut weights) = (vec![false; indices.len()], vec![0.0; indices.len()]);
        for label in target.weigh_crop_labels(experiment, candidate.sample_weighting, &fold.train) {
            labels[row_by_index[label.index]] = label.is_positive;
            weights[row_by_index[label.index]] = label.weight;
        }
        labels_and_weights.push((labels, weights));
    }
    let rows: Vec<Vec<f32>> =
        indices.iter().copied().map(experiment.create_clipped_row_selector(candidate, &indices)).collect();
    let mut logits = Vec::new();
    for (fold, fold_logits) in
        folds.iter().zip(elm.cross_val_predict(&rows, &labels_and_weights, experiment.seed))
    {
        logits.extend(
            fold.test.iter().map(|&index| ExampleLogit { index, logit: fold_logits[row_by_index[index]] }),
        );
    }
    logits
}
