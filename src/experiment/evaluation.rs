//! A model's predictions on labelled examples, through the inference path that users get.
//!
//! Most images are one instance, and go through [`Model::predict_image`] on cached features. One with an interface, a seam,
//! tiles or an unusable box goes through [`diagnose_frame`] on its pixels.

use pollster::block_on;
use serde::{Deserialize, Serialize};

use super::robustness::predict_perturbed_decisions;
use crate::dataset::split::Split;
use crate::dataset::{Example, read_image, read_mask};
use crate::diagnosis::{Diagnosis, DiagnosisContext, DiagnosisRequest, diagnose_frame};
use crate::imaging::{Image, Pane};
use crate::input_checks::{find_scan_layout, find_tile_size, has_plain_layout, split_at_seam};
use crate::labels::ClassKind;
use crate::metrics::{DecisionMode, PredictionRecord};
use crate::model::{ImagePrediction, Model, Prediction, RowPrediction};
use crate::recipe::{Recipe, Region, Task};
use crate::segmentation::Contour;
use crate::training::{CachedFeatureProvider, TrainingContext};
use crate::{Reason, Rect, Result, parallel};

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct EvaluationOptions {
    /// Whether the model gets the dataset's boxes.
    pub is_boxed: bool,
    /// Whether each lesion is scored again under each [`crate::metrics::Perturbation`].
    pub with_perturbations: bool,
}

impl EvaluationOptions {
    pub fn new(is_boxed: bool) -> Self {
        EvaluationOptions { is_boxed, with_perturbations: false }
    }

    /// Fails before any image is encoded if these options cannot apply. `split` is `None` for a trained model.
    pub fn validate(self, recipe: &Recipe, split: Option<Split>, source_count: usize) -> Result<()> {
        if !self.is_boxed && recipe.region == Region::Box {
            Err(engine_error!("evaluation-needs-box"))
        } else if split == Some(Split::Source) && source_count < 2 {
            Err(engine_error!("evaluation-one-source"))
        } else {
            Ok(())
        }
    }
}

/// Returns a record for each of `indices`. A rejected input keeps its prediction, so that rejecting cannot improve a
/// metric.
pub fn predict_examples(
    model: &Model,
    context: &TrainingContext,
    indices: &[usize],
    options: EvaluationOptions,
) -> Result<Vec<PredictionRecord>> {
    let experiment = &context.experiment;
    let select_row = experiment.create_row_selector(&model.recipe);
    parallel::map(indices, |&index| {
        let example = experiment.get_example(index);
        let mut record = PredictionRecord {
            sample_index: example.sample_index,
            source: experiment.dataset.source_names[example.source_index].clone(),
            patient: example.patient_group,
            age: example.age,
            label: example.sample.label.clone(),
            class_kind: example.class_kind,
            class_index: Some(example.class_index).filter(|&class_index| class_index < model.classes.len()),
            had_threshold: model.rules.has_likely_benign(options.is_boxed),
            ..PredictionRecord::default()
        };
        if example.exclusion.is_some() {
            record.is_rejected = true;
        } else if model.recipe.task == Task::Table {
            let RowPrediction { row, is_rejected } = model.predict_row(&select_row(index))?;
            set_prediction(&mut record, row.prediction);
            record.class_probabilities = row.class_probabilities;
            record.is_rejected = is_rejected;
        } else {
            predict_image(&mut record, model, context, index, options)?;
        }
        Ok(record)
    })
}

fn set_prediction(record: &mut PredictionRecord, prediction: Option<Prediction>) {
    record.prediction = prediction.map(Into::into);
    record.is_benign_under_40 = prediction.is_some_and(|prediction| prediction.is_benign_under_40);
}

fn predict_image(
    record: &mut PredictionRecord,
    model: &Model,
    context: &TrainingContext,
    index: usize,
    options: EvaluationOptions,
) -> Result<()> {
    let (example, recipe) = (context.experiment.get_example(index), &model.recipe);
    let user_box = example.lesion_box.filter(|_| options.is_boxed);
    let provider = CachedFeatureProvider::new(context, index);
    let global_view = block_on(model.encode_global_view(&provider))?;
    record.is_rejected = model.check_image(&example.statistics, &global_view).is_some();

    let mut contours = Vec::new();
    if let ImagePrediction::Scored { regions, mode, .. } =
        block_on(model.predict_image(&provider, &global_view, user_box))?
    {
        set_prediction(record, regions[0].prediction);
        record.class_probabilities = regions[0].class_probabilities.clone();
        record.decision_mode = mode;
        contours.extend(regions.into_iter().filter_map(|scored| scored.region.contour));
    }
    if let Some(image) = read_unless_single_instance(example, recipe, context, user_box)? {
        let diagnosis = diagnose_example(model, context, example, image, user_box)?;
        apply_diagnosis(record, &mut contours, diagnosis);
    } else if options.with_perturbations && example.class_kind != ClassKind::Normal {
        record.perturbed_decisions = predict_perturbed_decisions(model, &context.host, example, user_box)?;
    }

    let does_segment =
        recipe.outlines_lesions() || record.decision_mode != DecisionMode::UserBox || !contours.is_empty();
    if does_segment && let Some(mask) = read_mask(&example.sample, &*context.host.files)? {
        record.dice = Some(Contour::compute_dice(&contours, &mask));
    }
    if let Some(lesion_box) = example.lesion_box
        && recipe.region == Region::Box
        && recipe.locates_lesions()
        && let ImagePrediction::BoxRequired { proposals } =
            block_on(model.predict_image(&provider, &global_view, None))?
    {
        record.is_lesion_proposed =
            Some(proposals.iter().any(|proposal| lesion_box.contains(proposal.centre())));
    }
    Ok(())
}

/// Returns the decoded image, unless inference scores it as one instance.
fn read_unless_single_instance(
    example: &Example,
    recipe: &Recipe,
    context: &TrainingContext,
    user_box: Option<Rect>,
) -> Result<Option<Image>> {
    if example.is_single_instance {
        return Ok(None);
    }
    let image = read_image(&example.sample, &*context.host.files)
        .map_err(|cause| cause.in_file(&example.sample.file))?;
    let is_tiled = find_tile_size(recipe, image.pixels.dimensions(), &example.statistics).is_some();
    Ok((is_tiled || !has_plain_layout(&image, recipe.task, user_box)).then_some(image))
}

/// Diagnoses the pane that holds the example's lesion as if it were alone, or else the whole frame. The label says
/// nothing of the other pane, which must neither earn a correct decision nor hide a miss by being unread.
fn diagnose_example(
    model: &Model,
    context: &TrainingContext,
    example: &Example,
    image: Image,
    user_box: Option<Rect>,
) -> Result<Diagnosis> {
    // With no stored results it cannot be at chance, which would hide its misses as `uncertain`.
    let mut model = model.clone();
    model.provenance.validation = None;
    let task = model.recipe.task;
    let request = DiagnosisRequest { task: Some(task), user_box, ..DiagnosisRequest::default() };
    let diagnosis_context =
        DiagnosisContext { models: &[model], runtime: &*context.host.runtime, request, on_outlines: None };
    if task == Task::Ultrasound
        && let Some(lesion_box) = example.lesion_box
        && let Some(panes) = list_undeclared_panes(&image, lesion_box)
        && let Some(pane) = panes.into_iter().find(|pane| pane.bounds.contains(lesion_box.centre()))
    {
        let mut pane_image = image.clone();
        pane_image.metadata.panes = vec![pane];
        pane_image.metadata.select_pane(pane);
        let diagnosis = block_on(diagnose_frame(&diagnosis_context, &pane_image))?;
        if diagnosis.finding.is_scored() {
            return Ok(diagnosis);
        }
    }
    block_on(diagnose_frame(&diagnosis_context, &image))
}

/// Returns the panes of a screenshot that has several, or the two sides of a seam.
fn list_undeclared_panes(image: &Image, lesion_box: Rect) -> Option<Vec<Pane>> {
    let Some(layout) = find_scan_layout(image, Some(Task::Ultrasound)) else {
        return split_at_seam(image, Some(lesion_box)).map(Vec::from);
    };
    let panes = layout.panes.iter().map(|pane| Pane { bounds: pane.get_bounds(), spacing: None });
    (!layout.is_photograph && layout.panes.len() > 1).then(|| panes.collect())
}

/// Replaces the scores in `record`, and `contours`, with those of `diagnosis` if it has any.
fn apply_diagnosis(record: &mut PredictionRecord, contours: &mut Vec<Contour>, diagnosis: Diagnosis) {
    let finding = diagnosis.finding;
    record.is_rejected = finding.reason.is_some_and(|reason| reason != Reason::BoxRequired);
    if !finding.is_scored() {
        return;
    }
    record.prediction = finding.probability.zip(finding.decision);
    record.is_benign_under_40 = finding.is_benign_under_40;
    record.class_probabilities = diagnosis.class_probabilities;
    if record.decision_mode != DecisionMode::UserBox {
        record.decision_mode =
            if finding.bounds.is_some() { DecisionMode::DetectedLesion } else { DecisionMode::WholeImage };
    }
    if finding.decision.is_some() {
        *contours = finding.lesions.into_iter().filter_map(|lesion| lesion.contour.map(Contour)).collect();
    }
}
