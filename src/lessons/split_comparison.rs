//! How one recipe's metrics depend on the way that test images are split from training images.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;

use super::score_table::{SampleScores, ScoreTable, SplitStrategy};
use crate::metrics::{
    Estimate, LabelledScore, Metric, PredictionRecord, bootstrap_estimates, compute_auc, compute_mean,
};

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SplitMetrics {
    #[serde(rename = "way")]
    pub strategy: SplitStrategy,
    /// At probability 0.5.
    pub accuracy: Estimate,
    pub auc: Estimate,
}

impl SplitMetrics {
    /// Returns one for each [`SplitStrategy`]. `scores` must have both classes.
    pub fn compute_all(scores: &ScoreTable) -> Vec<Self> {
        let evaluate = |strategy| {
            let estimates =
                bootstrap_estimates(&Vec::from_iter(&scores.to_records(strategy)), compute_accuracy_and_auc);
            SplitMetrics { strategy, accuracy: estimates[&Metric::Accuracy], auc: estimates[&Metric::Auc] }
        };
        [SplitStrategy::Training, SplitStrategy::Image, SplitStrategy::Patient].map(evaluate).into()
    }
}

fn compute_accuracy_and_auc(records: &[&PredictionRecord]) -> BTreeMap<Metric, f32> {
    let scores: Vec<LabelledScore> = records.iter().filter_map(|record| record.get_lesion_score()).collect();
    let metrics = [
        (Metric::Accuracy, compute_mean(scores.iter().map(LabelledScore::is_correct))),
        (Metric::Auc, compute_auc(&scores)),
    ];
    metrics.into_iter().filter_map(|(metric, value)| Some((metric, value?))).collect()
}

/// An image's role in one fold, and its result if it was tested.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub enum SampleStatus {
    #[serde(rename = "learnt")]
    TrainingOnly,
    #[serde(rename = "right")]
    Correct,
    #[serde(rename = "wrong")]
    Incorrect,
}

/// The status of every image in one fold.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct FoldMap {
    /// `[patient][image]`, with the patients who have the most images first.
    pub patients: Vec<Vec<SampleStatus>>,
    #[serde(rename = "tested")]
    pub test_count: usize,
    /// Test images whose patient is in the training set.
    #[serde(rename = "familiar")]
    pub leaked_count: usize,
    #[serde(rename = "wrong")]
    pub error_count: usize,
}

impl FoldMap {
    pub fn new(scores: &ScoreTable, strategy: SplitStrategy, fold_index: usize) -> Self {
        let mut statuses_by_patient: BTreeMap<usize, Vec<SampleStatus>> = BTreeMap::new();
        for sample in &scores.0 {
            statuses_by_patient
                .entry(sample.patient)
                .or_default()
                .push(get_status(sample, strategy, fold_index));
        }
        let mut patients: Vec<Vec<SampleStatus>> = statuses_by_patient.into_values().collect();
        patients.sort_by_key(|statuses| Reverse(statuses.len()));

        let (mut test_count, mut leaked_count) = (0, 0);
        for statuses in &patients {
            let patient_test_count =
                statuses.iter().filter(|&&status| status != SampleStatus::TrainingOnly).count();
            test_count += patient_test_count;
            if strategy == SplitStrategy::Training || statuses.contains(&SampleStatus::TrainingOnly) {
                leaked_count += patient_test_count;
            }
        }
        let error_count =
            patients.iter().flatten().filter(|&&status| status == SampleStatus::Incorrect).count();
        FoldMap { patients, test_count, leaked_count, error_count }
    }
}

fn get_status(sample: &SampleScores, strategy: SplitStrategy, fold_index: usize) -> SampleStatus {
    let is_tested = match strategy {
        SplitStrategy::Training => true,
        SplitStrategy::Image => sample.image_fold == fold_index,
        SplitStrategy::Patient => sample.patient_fold == fold_index,
    };
    let score = LabelledScore {
        score: sample.get_probability(strategy),
        is_positive: sample.is_cancer,
        patient: sample.patient,
        age: None,
    };
    match (is_tested, score.is_correct()) {
        (false, _) => SampleStatus::TrainingOnly,
        (true, true) => SampleStatus::Correct,
        (true, false) => SampleStatus::Incorrect,
    }
}
