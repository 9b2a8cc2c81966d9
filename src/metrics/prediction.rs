//! Held-out predictions, each with its ground truth.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::decision::{Decision, DecisionMode};
use crate::Age;
use crate::labels::ClassKind;
use crate::math::argmax;

/// A held-out logit or probability, with its binary label.
#[derive(Debug, Clone, Copy)]
pub struct LabelledScore {
    pub score: f32,
    /// Whether the sample is a cancer, or of the class that `score` is for.
    pub is_positive: bool,
    /// The patient's index in the dataset.
    pub patient: usize,
    pub age: Option<Age>,
}

impl LabelledScore {
    /// Whether `score`, as a probability thresholded at 0.5, matches the label.
    pub fn is_correct(&self) -> bool {
        (self.score >= 0.5) == self.is_positive
    }
}

/// A change to the input that should not change the decision.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Perturbation {
    /// Recompression at quality 75.
    Jpeg,
    HalfSize,
    /// The box shifted by a tenth of its size, in a random direction.
    MovedBox,
}

impl Perturbation {
    pub const ALL: [Perturbation; 3] = [Perturbation::Jpeg, Perturbation::HalfSize, Perturbation::MovedBox];
}

/// A model's prediction for one sample that it was not trained on. The serialized names are stored in job logs.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct PredictionRecord {
    /// The index among all listed samples, usable or not.
    #[serde(rename = "sample")]
    pub sample_index: usize,
    pub source: String,
    /// The patient's index in the dataset.
    pub patient: usize,
    /// No prediction below depends on it.
    #[serde(default)]
    pub age: Option<Age>,
    pub label: String,
    #[serde(rename = "truth")]
    pub class_kind: ClassKind,
    /// The true class among the model's. `None` for a normal image if the model classifies only lesions.
    #[serde(rename = "class")]
    pub class_index: Option<usize>,
    /// The probability of malignancy and the decision. `None` if the model needs a box and had none, or if none of
    /// its classes is a cancer.
    #[serde(rename = "answer")]
    pub prediction: Option<(f32, Decision)>,
    /// Whether the decision is `likely-benign` at the under-40 threshold.
    #[serde(default)]
    pub is_benign_under_40: bool,
    #[serde(rename = "route")]
    pub decision_mode: DecisionMode,
    /// Whether the model had a `likely-benign` threshold for `decision_mode`, which this record then tests.
    #[serde(default)]
    pub had_threshold: bool,
    /// One for each of the model's classes. Empty if the model needs a box and had none.
    #[serde(rename = "classes")]
    pub class_probabilities: Vec<f32>,
    /// Whether a user would have had a rejection in place of a decision. `prediction` is kept, so that rejecting
    /// cannot improve a metric. An image that its DICOM tags exclude has none.
    #[serde(rename = "refused")]
    pub is_rejected: bool,
    /// `None` unless the sample has a mask and the model predicts contours.
    pub dice: Option<f32>,
    /// Whether a proposed region was centred in the lesion's box. `None` if the model proposes no regions.
    #[serde(rename = "proposed")]
    pub is_lesion_proposed: Option<bool>,
    #[serde(rename = "disturbed")]
    pub perturbed_decisions: Vec<(Perturbation, Decision)>,
}

/// A sample's row and column in the confusion matrix.
#[derive(Clone, Copy)]
pub(super) struct ConfusionCell {
    pub true_class: usize,
    pub predicted_class: usize,
}

impl PredictionRecord {
    /// Returns the probability of malignancy with its label. `None` for a normal image, which is reported separately.
    pub fn get_lesion_score(&self) -> Option<LabelledScore> {
        self.get_calibration_score().filter(|_| self.class_kind != ClassKind::Normal)
    }

    /// As [`Self::get_lesion_score`], but includes a normal image if normal is one of the model's classes.
    pub fn get_calibration_score(&self) -> Option<LabelledScore> {
        if self.class_kind == ClassKind::Normal && self.class_index.is_none() {
            return None;
        }
        let (score, _) = self.prediction?;
        Some(LabelledScore {
            score,
            is_positive: self.class_kind == ClassKind::Cancer,
            patient: self.patient,
            age: self.age,
        })
    }

    /// Returns the probability of the class at `class_index`, labelled as that class against the rest.
    pub fn get_one_vs_rest_score(&self, class_index: usize) -> Option<LabelledScore> {
        Some(LabelledScore {
            score: *self.class_probabilities.get(class_index)?,
            is_positive: self.class_index? == class_index,
            patient: self.patient,
            age: self.age,
        })
    }

    /// Returns the decision, even if the sample was rejected.
    pub(super) fn get_decision(&self) -> Option<Decision> {
        self.prediction.map(|(_, decision)| decision)
    }

    /// Returns the decision that a user would have seen.
    pub fn get_shown_decision(&self) -> Option<Decision> {
        self.get_decision().filter(|_| !self.is_rejected)
    }

    /// Returns the record that a model with no `likely-benign` threshold would have produced.
    pub fn without_threshold(mut self) -> Self {
        let perturbed = self.perturbed_decisions.iter_mut().map(|(_, decision)| decision);
        let original = self.prediction.as_mut().map(|(_, decision)| decision);
        for decision in perturbed.chain(original) {
            if *decision == Decision::LikelyBenign {
                *decision = Decision::Uncertain;
            }
        }
        PredictionRecord { had_threshold: false, is_benign_under_40: false, ..self }
    }

    /// Returns the record with the decision that the under-40 threshold gives.
    pub fn at_under_40_threshold(&self) -> Self {
        let mut record = self.clone();
        if let Some((_, decision)) = &mut record.prediction {
            *decision = decision.lower_for_under_40(self.is_benign_under_40);
        }
        record
    }

    pub(super) fn get_confusion_cell(&self) -> Option<ConfusionCell> {
        if self.class_probabilities.is_empty() {
            return None;
        }
        Some(ConfusionCell {
            true_class: self.class_index?,
            predicted_class: argmax(&self.class_probabilities),
        })
    }
}

/// Returns the number of distinct patients among the `records` that satisfy `predicate`.
pub fn count_patients(records: &[&PredictionRecord], predicate: impl Fn(&PredictionRecord) -> bool) -> usize {
    let patients: BTreeSet<usize> =
        records.iter().filter(|record| predicate(record)).map(|record| record.patient).collect();
    patients.len()
}

pub(super) fn collect_lesion_scores(records: &[&PredictionRecord]) -> Vec<LabelledScore> {
    records.iter().filter_map(|record| record.get_lesion_score()).collect()
}

pub(super) fn collect_one_vs_rest_scores(
    records: &[&PredictionRecord],
    class_index: usize,
) -> Vec<LabelledScore> {
    records.iter().filter_map(|record| record.get_one_vs_rest_score(class_index)).collect()
}

/// Returns a copy of `scores` in ascending order.
pub(super) fn sort_scores(scores: &[LabelledScore]) -> Vec<LabelledScore> {
    let mut sorted = scores.to_vec();
    sorted.sort_unstable_by(|a, b| a.score.total_cmp(&b.score));
    sorted
}

pub(super) fn count_positives(scores: &[LabelledScore]) -> usize {
    scores.iter().filter(|sample| sample.is_positive).count()
}
