//! What a model returns after calibration.

use super::ScoredRegion;
use crate::Rect;
use crate::descriptors::LesionDescription;
use crate::metrics::{Decision, DecisionMode};

/// A calibrated probability of malignancy, with the decision that its thresholds give.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Prediction {
    pub probability: f32,
    pub decision: Decision,
    /// Whether the decision is `likely-benign` at the under-40 threshold.
    pub is_benign_under_40: bool,
}

pub struct CalibratedRegion {
    pub region: ScoredRegion,
    /// `None` if the model has no cancer class.
    pub prediction: Option<Prediction>,
    /// One for each of the model's classes.
    pub class_probabilities: Vec<f32>,
    /// Empty unless the model has descriptor heads and the region has a crop.
    pub description: LesionDescription,
}

impl CalibratedRegion {
    /// Rules out a negative decision, at any age.
    pub(super) fn raise_to_uncertain(&mut self) {
        if let Some(prediction) = &mut self.prediction {
            prediction.decision = prediction.decision.raise_to_uncertain();
            prediction.is_benign_under_40 = false;
        }
    }
}

pub enum ImagePrediction {
    Scored {
        /// Most probable cancer first, and never empty. If no lesion was detected, it is the whole image.
        regions: Vec<CalibratedRegion>,
        mode: DecisionMode,
        /// Detected lesions that are not among `regions`. If there are any, the first decision is not negative.
        unscored_lesion_count: usize,
        /// Whether `regions` were detected with too little confidence for a negative decision.
        is_detection_doubtful: bool,
    },
    BoxRequired {
        /// Most probable first.
        proposals: Vec<Rect>,
    },
}

pub struct RowPrediction {
    pub row: CalibratedRegion,
    /// Whether the row is so far from the training set that its scores mean nothing.
    pub is_rejected: bool,
}

impl From<Prediction> for (f32, Decision) {
    fn from(Prediction { probability, decision, .. }: Prediction) -> Self {
        (probability, decision)
    }
}
