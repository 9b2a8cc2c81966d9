//! `agatha validate --photographs`: recording a model's results on photographed screens.

use super::{EvaluationOptions, predict_examples};
use crate::Result;
use crate::metrics::Report;
use crate::model::Model;
use crate::recipe::Task;
use crate::training::TrainingContext;

/// Returns the experiment's model with its results on the experiment's one source. No threshold changes.
pub fn validate_on_photographs(context: &TrainingContext) -> Result<Model> {
    let dataset = &context.experiment.dataset;
    let mut model = context.experiment.model.clone().expect("the experiment evaluates a model");
    if model.recipe.task != Task::Ultrasound || !model.recipe.detects_lesions() {
        return Err(engine_error!("validation-photographs-unsupported"));
    }
    let records =
        predict_examples(&model, context, &dataset.list_labelled_indices(), EvaluationOptions::new(false))?;
    let report = Report::new(&records, &model.classes);
    let validation = model.provenance.validation.as_mut().ok_or_else(|| engine_error!("model-damaged"))?;
    if !validation.recalibrated.is_empty() {
        return Err(engine_error!("validation-not-original"));
    }
    validation.photographs = Some((dataset.source_names[0].clone(), report));
    Ok(model)
}
