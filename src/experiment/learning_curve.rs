//! AUC as a function of the number of training patients.

use serde::{Deserialize, Serialize};

use crate::Result;
use crate::dataset::Fold;
use crate::dataset::split::Split;
use crate::metrics::compute_mean;
use crate::training::{TrainTestAuc, TrainingContext, compute_train_test_auc, prepare_context};

/// The curve trains on these eighths of a fold's training patients.
const TRAINING_EIGHTHS: [usize; 4] = [1, 2, 4, 8];

/// One entry for each training size. It is `None` where a class is missing.
pub type FoldCurve = [Option<FoldCurvePoint>; TRAINING_EIGHTHS.len()];

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct FoldCurvePoint {
    patient_count: usize,
    auc: TrainTestAuc,
}

/// Means over the outer folds. Lab projects store the serialized names.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct LearningCurvePoint {
    #[serde(rename = "patients")]
    pub patient_count: f32,
    #[serde(rename = "seen")]
    pub train_auc: f32,
    #[serde(rename = "unseen")]
    pub test_auc: f32,
    /// The lowest and the highest test AUC.
    #[serde(rename = "range")]
    pub test_auc_range: [f32; 2],
}

pub fn compute_fold_curve(context: &TrainingContext, fold: &Fold) -> Result<FoldCurve> {
    // Fine-tuning is costly, so every point of the curve shares the adapters of the whole fold.
    let context = prepare_context(context, &fold.train, &fold.test)?;
    let experiment = &context.experiment;
    let eighths = experiment.create_folds(&fold.train, Split::Patient, 8);
    let test: Vec<usize> =
        fold.test.iter().copied().filter(|&index| experiment.get_example(index).is_trainable()).collect();
    Ok(TRAINING_EIGHTHS.map(|eighth_count| {
        let train: Vec<usize> =
            eighths.iter().take(eighth_count).flat_map(|eighth| &eighth.test).copied().collect();
        let patient_count = experiment.dataset.count_patients(train.iter().copied());
        Some(FoldCurvePoint {
            patient_count,
            auc: compute_train_test_auc(&context, &Fold { train, test: test.clone() })?,
        })
    }))
}

pub fn average_curves(curves: &[&FoldCurve]) -> Vec<LearningCurvePoint> {
    let average_points = |size_index: usize| {
        let points: Vec<FoldCurvePoint> = curves.iter().filter_map(|curve| curve[size_index]).collect();
        let test_aucs = || points.iter().map(|point| point.auc.test);
        Some(LearningCurvePoint {
            patient_count: compute_mean(points.iter().map(|point| point.patient_count as f32))?,
            train_auc: compute_mean(points.iter().map(|point| point.auc.train))?,
            test_auc: compute_mean(test_aucs())?,
            test_auc_range: [test_aucs().reduce(f32::min)?, test_aucs().reduce(f32::max)?],
        })
    };
    (0..TRAINING_EIGHTHS.len()).filter_map(average_points).collect()
}
