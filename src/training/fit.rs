//! Fitting a whole model. Calibrators and thresholds are fitted on inner folds of the training set.

use super::binary_target::BinaryTarget;
use super::decision_rules::InnerFoldResults;
use super::descriptors::fit_descriptors;
use super::heads::{FittedHeads, cross_val_predict};
use super::network::fit_end_to_end_predictor;
use super::out_of_fold::InnerFoldResult;
use super::segmentation_heads::add_segmentation_heads;
use super::{TrainingContext, prepare_context};
use crate::dataset::Fold;
use crate::dataset::split::Split;
use crate::labels::ClassKind;
use crate::model::{
    CalibratedEnsemble, ClassHeads, DecisionRules, FrozenPredictor, Model, OodDetector, Predictor,
    Provenance, TabularPredictor, TrainingHashes,
};
use crate::recipe::{Recipe, Task};
use crate::{Result, parallel};

pub(super) const INNER_FOLD_COUNT: usize = 3;
/// With fewer images for each principal component, training images would have smaller residuals than new ones.
const IMAGES_PER_OOD_COMPONENT: usize = 40;
const MAX_OOD_COMPONENTS: usize = 16;

/// Fits `recipe`, which is the experiment's own or a tuned variant of it, to the examples at `train_indices`.
pub fn fit(recipe: &Recipe, context: &TrainingContext, train_indices: &[usize]) -> Result<Model> {
    let experiment = &*context.experiment;
    experiment.check_class_counts(train_indices, INNER_FOLD_COUNT)?;
    let inner_folds = experiment.create_folds(train_indices, Split::Patient, INNER_FOLD_COUNT);
    inner_folds.iter().try_for_each(|fold| experiment.check_class_counts(&fold.train, 1))?;
    let context = &prepare_context(context, train_indices, &[])?;

    let is_clinical = experiment.dataset.is_clinical();
    let inner_results =
        is_clinical.then(|| cross_validate(recipe, context, train_indices, &inner_folds)).transpose()?;
    let heads = fit_class_heads(recipe, context, train_indices, &inner_folds)?;
    let predictor = match recipe.task {
        Task::Table => Predictor::Tabular(TabularPredictor { heads }),
        _ if recipe.network.is_some() => fit_end_to_end_predictor(heads, context, train_indices)?,
        _ => Predictor::FrozenEncoder(fit_frozen_predictor(
            heads,
            context,
            train_indices,
            inner_results.as_ref(),
        )?),
    };
    let unboxed_scores =
        inner_results.iter().flat_map(|results| &results.by_patient).flat_map(|fold| &fold.unboxed_scores);
    let detected_lesions = unboxed_scores.filter_map(|score| score.detected_lesion.as_ref());
    let descriptors = fit_descriptors(recipe, context, train_indices, detected_lesions);
    let mut training_hashes = TrainingHashes::default();
    training_hashes.extend(train_indices.iter().map(|&index| experiment.get_example(index).hash));
    let model = Model {
        recipe: recipe.clone(),
        classes: experiment.get_classes().to_vec(),
        ood_detector: fit_ood_detector(recipe, context, train_indices),
        predictor,
        rules: inner_results
            .map_or_else(DecisionRules::default, |results| results.fit_decision_rules(recipe)),
        descriptors,
        provenance: Provenance::new(recipe, training_hashes),
    };
    if model.is_valid() { Ok(model) } else { Err(engine_error!("fit-diverged")) }
}

/// Scores the cancer target on `patient_folds` and, if `likely-benign` is allowed, on each left-out source.
fn cross_validate(
    recipe: &Recipe,
    context: &TrainingContext,
    train_indices: &[usize],
    patient_folds: &[Fold],
) -> Result<InnerFoldResults> {
    let experiment = &context.experiment;
    let score_folds = |folds: &[Fold]| -> Result<Vec<_>> {
        parallel::map(folds, |fold| InnerFoldResult::compute(recipe, context, fold))
    };
    let mut source_folds = experiment.create_folds(train_indices, Split::Source, 0);
    if experiment.holds_out_sources_only(train_indices) {
        let results = score_folds(&source_folds)?;
        return Ok(InnerFoldResults { by_patient: results.clone(), by_source: results });
    }
    source_folds
        .retain(|fold| recipe.allows_likely_benign && experiment.check_class_counts(&fold.train, 1).is_ok());
    for fold in &mut source_folds {
        fold.test.retain(|&index| experiment.get_example(index).class_kind == ClassKind::Cancer);
    }
    Ok(InnerFoldResults { by_patient: score_folds(patient_folds)?, by_source: score_folds(&source_folds)? })
}

fn fit_class_heads(
    recipe: &Recipe,
    context: &TrainingContext,
    train_indices: &[usize],
    inner_folds: &[Fold],
) -> Result<ClassHeads> {
    let mut heads = ClassHeads::default();
    for target in BinaryTarget::list_all(&context.experiment) {
        let ensemble = FittedHeads::fit(target, recipe, context, train_indices).ensemble;
        if target == BinaryTarget::Cancer {
            heads.cancer = Some(ensemble);
        } else {
            let calibrator = cross_val_predict(target, recipe, context, inner_folds)?.calibrator;
            heads.subclasses.push(CalibratedEnsemble { ensemble, calibrator });
        }
    }
    Ok(heads)
}

fn fit_frozen_predictor(
    heads: ClassHeads,
    context: &TrainingContext,
    train_indices: &[usize],
    inner_results: Option<&InnerFoldResults>,
) -> Result<FrozenPredictor> {
    let mut predictor =
        FrozenPredictor { heads, adapters: context.get_adapters(), ..FrozenPredictor::default() };
    if context.experiment.recipe.detects_lesions() {
        // The inner folds have trained segmentation heads already, and together those make an ensemble.
        for fold in inner_results.iter().flat_map(|results| &results.by_patient) {
            predictor.detection_heads.extend_from_slice(&fold.detection_heads);
            predictor.refinement_heads.extend_from_slice(&fold.refinement_heads);
        }
    } else {
        add_segmentation_heads(&mut predictor, context, train_indices)?;
    }
    Ok(predictor)
}

fn fit_ood_detector(recipe: &Recipe, context: &TrainingContext, train_indices: &[usize]) -> OodDetector {
    let experiment = &context.experiment;
    let sharpness = train_indices.iter().map(|&index| experiment.get_example(index).statistics.sharpness);
    if recipe.task == Task::Table {
        let select_row = experiment.create_clipped_row_selector(recipe, train_indices);
        return OodDetector::fit(
            &train_indices.iter().copied().map(select_row).collect::<Vec<_>>(),
            0,
            sharpness,
        );
    }
    let global_views = train_indices.iter().flat_map(|&index| &context.features[index].global_view);
    let embeddings: Vec<Vec<f32>> = global_views.map(|view| OodDetector::select_embedding(view)).collect();
    let component_count = (train_indices.len() / IMAGES_PER_OOD_COMPONENT).min(MAX_OOD_COMPONENTS);
    OodDetector::fit(&embeddings, component_count, sharpness)
}
