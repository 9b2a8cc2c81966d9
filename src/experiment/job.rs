//! The units of a run, each of which one thread or worker executes alone.

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::learning_curve::{FoldCurve, compute_fold_curve};
use super::measurements::{Measurements, RecordLists};
use super::{EvaluationOptions, predict_examples};
use crate::Result;
use crate::dataset::Fold;
use crate::metrics::PredictionRecord;
use crate::model::Model;
use crate::training::{
    LossReduction, ModeRecords, TrainingContext, compute_tuning_loss, confirm_candidate, fit, recalibrate,
};
use crate::tuning::Point;

/// `fit_index` counts a run's outer folds, and then its final fit. A `point` of `None` means the untuned recipe.
#[derive(Serialize, Deserialize)]
pub enum Job {
    /// Computes a tuning candidate's loss. `candidate_index` is within the search's current batch.
    Objective {
        fit_index: usize,
        candidate_index: Option<usize>,
        train_indices: Vec<usize>,
        point: Option<Point>,
    },
    /// Compares a search's best candidate with the untuned recipe.
    Confirm {
        fit_index: usize,
        train_indices: Vec<usize>,
        point: Point,
    },
    /// Fits a model on `fold.train`, and evaluates it on `fold.test` with each of `settings`.
    TestFold {
        fit_index: usize,
        fold: Fold,
        point: Option<Point>,
        settings: Vec<EvaluationOptions>,
    },
    LearningCurve {
        fit_index: usize,
        fold: Fold,
    },
    /// Fits a model on every trainable example.
    FinalFit {
        point: Option<Point>,
    },
    /// Evaluates the experiment's model on one example, with each of `settings`.
    Predict {
        job_index: usize,
        example_index: usize,
        settings: Vec<EvaluationOptions>,
    },
    /// `baseline` holds the untuned records, where `lists` are the tuned ones.
    Measure {
        lists: RecordLists,
        baseline: Option<Vec<PredictionRecord>>,
    },
    Recalibrate {
        evaluations: Vec<ModeRecords>,
    },
}

/// Each variant is the result of the job with the same name.
#[derive(Serialize, Deserialize)]
pub enum JobResult {
    Objective {
        fit_index: usize,
        candidate_index: Option<usize>,
        loss: f64,
    },
    Confirm {
        fit_index: usize,
        reduction: LossReduction,
    },
    TestFold {
        fit_index: usize,
        is_tuned: bool,
        lists: RecordLists,
    },
    LearningCurve {
        fit_index: usize,
        curve: FoldCurve,
    },
    FinalFit(Box<Model>),
    /// One record for each setting.
    Predict {
        job_index: usize,
        records: Vec<PredictionRecord>,
    },
    Measure {
        is_tuned: bool,
        measurements: Box<Measurements>,
    },
    /// An error says why the data cannot support recalibration. It does not end the run.
    Recalibrate(Result<Recalibration>),
}

#[derive(Serialize, Deserialize)]
pub struct Recalibration {
    pub model_file: ByteBuf,
    /// Cross-validated.
    pub measurements: Box<Measurements>,
}

impl Job {
    pub fn execute(&self, context: &TrainingContext) -> Result<JobResult> {
        let experiment = &*context.experiment;
        let classes = experiment.get_classes();
        let create_recipe = |point: &Option<Point>| experiment.create_candidate_recipe(point.as_deref());
        let predict_lists =
            |model: &Model, indices: &[usize], settings: &[EvaluationOptions]| -> Result<RecordLists> {
                settings.iter().map(|&options| predict_examples(model, context, indices, options)).collect()
            };
        Ok(match *self {
            Job::Objective { fit_index, candidate_index, ref train_indices, ref point } => {
                let loss = compute_tuning_loss(&create_recipe(point)?, context, train_indices)?;
                JobResult::Objective { fit_index, candidate_index, loss }
            }
            Job::Confirm { fit_index, ref train_indices, ref point } => {
                let candidate = experiment.create_candidate_recipe(Some(point))?;
                JobResult::Confirm {
                    fit_index,
                    reduction: confirm_candidate(&candidate, context, train_indices)?,
                }
            }
            Job::TestFold { fit_index, ref fold, ref point, ref settings } => {
                let model = fit(&create_recipe(point)?, context, &fold.train)?;
                JobResult::TestFold {
                    fit_index,
                    is_tuned: point.is_some(),
                    lists: predict_lists(&model, &fold.test, settings)?,
                }
            }
            Job::LearningCurve { fit_index, ref fold } => {
                JobResult::LearningCurve { fit_index, curve: compute_fold_curve(context, fold)? }
            }
            Job::FinalFit { ref point } => JobResult::FinalFit(
                fit(&create_recipe(point)?, context, &experiment.dataset.list_trainable_indices())?.into(),
            ),
            Job::Predict { job_index, example_index, ref settings } => {
                let model = experiment.model.as_ref().expect("the experiment evaluates a model");
                JobResult::Predict {
                    job_index,
                    records: predict_lists(model, &[example_index], settings)?.concat(),
                }
            }
            Job::Measure { ref lists, ref baseline } => JobResult::Measure {
                is_tuned: baseline.is_some(),
                measurements: Measurements::compute(lists, baseline.as_deref(), classes),
            },
            Job::Recalibrate { ref evaluations } => {
                JobResult::Recalibrate(recalibrate(experiment, evaluations).map(|(model, held_out)| {
                    Recalibration {
                        model_file: model.to_bytes().into(),
                        measurements: Measurements::compute(&[held_out], None, classes),
                    }
                }))
            }
        })
    }
}
