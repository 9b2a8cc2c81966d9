//! The thresholds that turn a calibrated probability into a decision.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::calibration::PlattCalibrator;
use super::classification::compute_mean;
use super::decision::Decision;
use super::prediction::{LabelledScore, PredictionRecord, count_patients, sort_scores};
use crate::Age;
use crate::labels::ClassKind;

/// The fraction of cancers that may get a negative decision.
pub const MAX_MISS_RATE: f64 = 0.05;
/// The fewest held-out cancer patients that can support a `likely-benign` threshold.
const MIN_CANCER_PATIENTS: usize = 60;
/// Of the one-sided binomial test of the miss rate.
const SIGNIFICANCE_LEVEL: f64 = 0.05;

/// The field names are stored in model files.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Thresholds {
    /// Probabilities below this are `likely-benign`. `None` if the data cannot support that decision.
    pub likely_benign: Option<f32>,
    /// Replaces `likely_benign` for a patient under 40, and is never below it. It need not hold on collections of
    /// cancers that look benign. Since format 5.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub likely_benign_under_40: Option<f32>,
    /// Probabilities at or above this are `suspicious`.
    pub suspicious: f32,
}

impl Thresholds {
    /// Returns thresholds with no `likely_benign`, and `suspicious` at the maximum of Youden's index. For calibrated
    /// probabilities that is the prevalence, which has far less variance than the peak of an empirical ROC curve.
    pub fn from_calibrator(calibrator: &PlattCalibrator) -> Self {
        Thresholds { likely_benign: None, likely_benign_under_40: None, suspicious: calibrator.prevalence }
    }

    /// Sets both `likely-benign` thresholds to the highest that misses at most [`MAX_MISS_RATE`] of cancers: with 95% confidence on
    /// `held_out`, and as counted on each of `held_out_sources`. A cancer that is missed at any threshold has score 0.
    pub fn fit_likely_benign(
        self,
        held_out: &[LabelledScore],
        held_out_sources: &[Vec<LabelledScore>],
    ) -> Self {
        let cancers = sort_cancers(held_out);
        let patient_count = BTreeSet::from_iter(cancers.iter().map(|cancer| cancer.patient)).len();
        if patient_count < MIN_CANCER_PATIENTS {
            return self;
        }
        // One patient's images are not independent, so the confidence comes from the number of patients.
        let miss_count = compute_max_miss_count(patient_count) * cancers.len() / patient_count;
        let threshold = Some(cancers[miss_count].score);
        Thresholds { likely_benign: threshold, likely_benign_under_40: threshold, ..self }
            .lower_for_sources(held_out_sources)
    }

    /// Lowers each `likely-benign` threshold until it misses at most [`MAX_MISS_RATE`] of the cancers in `source` with 95%
    /// confidence, or none if they are too few for that. Each image counts as one trial.
    pub fn lower_with_confidence(self, source: &[LabelledScore]) -> Self {
        let cancers = sort_cancers(source);
        let limit = cancers.get(compute_max_miss_count(cancers.len())).map_or(1.0, |cancer| cancer.score);
        self.cap_likely_benign(limit)
    }

    /// As [`Self::lower_with_confidence`], but leaves the under-40 threshold.
    pub fn lower_strict_with_confidence(self, source: &[LabelledScore]) -> Self {
        Thresholds {
            likely_benign_under_40: self.likely_benign_under_40,
            ..self.lower_with_confidence(source)
        }
    }

    /// Lowers each `likely-benign` threshold to `suspicious` at most, and until it misses at most [`MAX_MISS_RATE`] of the cancers
    /// in each of `sources`, as counted.
    pub fn lower_for_sources(self, sources: &[Vec<LabelledScore>]) -> Self {
        let mut limit = self.suspicious;
        for source in sources {
            let cancers = sort_cancers(source);
            if let Some(cancer) = cancers.get((MAX_MISS_RATE * cancers.len() as f64) as usize) {
                limit = limit.min(cancer.score);
            }
        }
        self.cap_likely_benign(limit)
    }

    /// A threshold of 0 could never apply, and is removed.
    fn cap_likely_benign(self, limit: f32) -> Self {
        let [likely_benign, likely_benign_under_40] = [self.likely_benign, self.likely_benign_under_40]
            .map(|threshold| Some(threshold?.min(limit)).filter(|&threshold| threshold > 0.0));
        Thresholds { likely_benign, likely_benign_under_40, ..self }
    }

    pub fn remove_likely_benign(&mut self) {
        (self.likely_benign, self.likely_benign_under_40) = (None, None);
    }

    /// Whether `probability` is below the under-40 threshold, if there is one.
    pub fn is_benign_under_40(&self, probability: f32) -> bool {
        self.likely_benign_under_40.is_some_and(|threshold| probability < threshold)
    }

    pub fn decide_at_age(&self, probability: f32, age: Age) -> Decision {
        self.decide(probability).lower_for_under_40(age.is_under_40() && self.is_benign_under_40(probability))
    }

    /// Returns the decision for an unknown age.
    pub fn decide(&self, probability: f32) -> Decision {
        if probability >= self.suspicious {
            Decision::Suspicious
        } else if self.likely_benign.is_some_and(|threshold| probability < threshold) {
            Decision::LikelyBenign
        } else {
            Decision::Uncertain
        }
    }
}

/// Returns the fraction of the cancers in `records` that got a negative decision. `None` if none was scored.
pub fn compute_miss_rate<'a>(records: impl IntoIterator<Item = &'a PredictionRecord>) -> Option<f32> {
    let cancers = records.into_iter().filter(|record| record.class_kind == ClassKind::Cancer);
    compute_mean(cancers.filter_map(|record| record.get_decision().map(Decision::is_negative)))
}

/// Whether the records of cross-validation by patient and by source support a `likely-benign` threshold. Only
/// records from a model that had such a threshold count.
pub fn is_threshold_supported(by_patient: &[PredictionRecord], by_source: &[PredictionRecord]) -> bool {
    let is_miss_rate_acceptable = |records: &[&PredictionRecord]| {
        compute_miss_rate(records.iter().copied()).is_none_or(|rate| rate <= MAX_MISS_RATE as f32)
    };
    let [by_patient, mut by_source] = [by_patient, by_source]
        .map(|records| Vec::from_iter(records.iter().filter(|record| record.had_threshold)));
    by_source.sort_by_key(|record| &record.source);
    count_patients(&by_patient, |record| record.class_kind == ClassKind::Cancer) >= MIN_CANCER_PATIENTS
        && is_miss_rate_acceptable(&by_patient)
        && by_source.chunk_by(|a, b| a.source == b.source).all(is_miss_rate_acceptable)
}

/// Returns the positives of `scores` in ascending order.
fn sort_cancers(scores: &[LabelledScore]) -> Vec<LabelledScore> {
    sort_scores(scores).into_iter().filter(|sample| sample.is_positive).collect()
}

/// Returns the largest `k` for which `P(X <= k) < SIGNIFICANCE_LEVEL`, where `X` is binomial with `cancer_count`
/// trials and probability [`MAX_MISS_RATE`]. Returns 0 if there is none.
fn compute_max_miss_count(cancer_count: usize) -> usize {
    let mut log_probability = cancer_count as f64 * (1.0 - MAX_MISS_RATE).ln();
    let mut cumulative_probability = log_probability.exp();
    for miss_count in 0..cancer_count {
        let coefficient_ratio = (cancer_count - miss_count) as f64 / (miss_count + 1) as f64;
        log_probability += (coefficient_ratio * MAX_MISS_RATE / (1.0 - MAX_MISS_RATE)).ln();
        cumulative_probability += log_probability.exp();
        if cumulative_probability >= SIGNIFICANCE_LEVEL {
            return miss_count;
        }
    }
    0
}
