//! From logits to probabilities and decisions. Each [`DecisionMode`] is calibrated separately.

use serde::{Deserialize, Serialize};

use super::{LesionSignal, Prediction};
use crate::Age;
use crate::metrics::{AgeEffect, Decision, DecisionMode, PlattCalibrator, Thresholds};
use crate::segmentation::DETECTION_THRESHOLD;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct DecisionRule {
    #[serde(rename = "calibration")]
    pub calibrator: PlattCalibrator,
    pub thresholds: Thresholds,
    /// `None` unless enough training patients had an age. Since format 5.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub age_effect: Option<AgeEffect>,
}

/// The rules for an image that has no user's box.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct DetectionRules {
    /// Lesions are not scored in an image whose [`DetectionRules::compute_lesion_evidence`] is below this.
    #[serde(rename = "quiet")]
    pub no_lesion_threshold: f32,
    #[serde(rename = "found")]
    pub detected_lesion: DecisionRule,
    /// For the global view, where no lesion is scored.
    #[serde(rename = "whole")]
    pub whole_image: DecisionRule,
    /// A detected lesion is `likely-benign` only if the network's confidence in it reaches this. Since format 6.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub min_benign_confidence: Option<f32>,
}

#[derive(Debug, Clone, Default)]
pub struct DecisionRules {
    /// For a user's box, a whole image or a row. `None` where no class is known to be cancer.
    pub user_box: Option<DecisionRule>,
    /// Present if the recipe detects lesions.
    pub detection: Option<DetectionRules>,
}

impl DecisionRule {
    pub fn predict(&self, logit: f32) -> Prediction {
        let probability = self.calibrator.predict_probability(logit);
        Prediction {
            probability,
            decision: self.thresholds.decide(probability),
            is_benign_under_40: self.thresholds.is_benign_under_40(probability),
        }
    }

    pub fn adjust_probability(&self, probability: f32, age: Age) -> f32 {
        self.age_effect.map_or(probability, |effect| effect.adjust_probability(probability, age))
    }

    /// Returns the prediction at `age`, from the fields of one for the image alone. The image must pass the
    /// `likely-benign` threshold for that age by itself, and the adjusted probability can only raise its decision.
    pub fn apply_age(
        &self,
        probability: f32,
        decision: Decision,
        is_benign_under_40: bool,
        age: Age,
    ) -> Prediction {
        let adjusted_probability = self.adjust_probability(probability, age);
        let image_decision = decision.lower_for_under_40(is_benign_under_40 && age.is_under_40());
        let adjusted_decision = self.thresholds.decide_at_age(adjusted_probability, age);
        let decision = match image_decision {
            _ if adjusted_probability <= probability => image_decision,
            // With no lesion to point at, age alone does not advise a biopsy.
            Decision::NoLesionFound if adjusted_decision == Decision::Suspicious => Decision::Uncertain,
            Decision::NoLesionFound => image_decision,
            _ => image_decision.max(adjusted_decision),
        };
        Prediction { probability: adjusted_probability, decision, is_benign_under_40 }
    }

    /// Whether the under-40 threshold is above the strict one.
    pub fn has_higher_under_40_threshold(&self) -> bool {
        self.thresholds.likely_benign_under_40 > self.thresholds.likely_benign
    }
}

impl DetectionRules {
    /// Returns a value in `0..=1`. A detection head's map only says whether there is a lesion, so where it shows none
    /// the value is the whole image's probability of cancer.
    pub fn compute_lesion_evidence(
        whole_image: &DecisionRule,
        signal: LesionSignal,
        image_logit: f32,
    ) -> f32 {
        match signal {
            LesionSignal::Confidence(confidence) => confidence,
            LesionSignal::MapPeak(peak) if peak >= DETECTION_THRESHOLD => 1.0,
            LesionSignal::MapPeak(_) => whole_image.calibrator.predict_probability(image_logit),
        }
    }

    pub fn should_score_lesions(&self, signal: LesionSignal, image_logit: f32) -> bool {
        Self::compute_lesion_evidence(&self.whole_image, signal, image_logit) >= self.no_lesion_threshold
    }

    /// Whether the network may have outlined the wrong tissue, whose low score says nothing of the lesion.
    pub fn is_detection_doubtful(&self, signal: LesionSignal) -> bool {
        match signal {
            LesionSignal::Confidence(confidence) => {
                self.min_benign_confidence.is_some_and(|minimum| confidence < minimum)
            }
            LesionSignal::MapPeak(_) => false,
        }
    }

    /// For an image in which no lesion was scored. The decision is `suspicious` or `no-lesion-found`.
    pub fn predict_whole_image(&self, image_logit: f32) -> Prediction {
        let mut prediction = self.whole_image.predict(image_logit);
        if prediction.decision != Decision::Suspicious {
            prediction.decision = Decision::NoLesionFound;
        }
        prediction
    }
}

impl DecisionRules {
    /// Returns `None` if the model has no rule for `mode`.
    pub fn predict(&self, mode: DecisionMode, logit: f32) -> Option<Prediction> {
        Some(match mode {
            DecisionMode::UserBox => self.user_box.as_ref()?.predict(logit),
            DecisionMode::DetectedLesion => self.detection.as_ref()?.detected_lesion.predict(logit),
            DecisionMode::WholeImage => self.detection.as_ref()?.predict_whole_image(logit),
        })
    }

    pub fn get_rule(&self, mode: DecisionMode) -> Option<&DecisionRule> {
        match mode {
            DecisionMode::UserBox => self.user_box.as_ref(),
            DecisionMode::DetectedLesion => Some(&self.detection.as_ref()?.detected_lesion),
            DecisionMode::WholeImage => Some(&self.detection.as_ref()?.whole_image),
        }
    }

    pub fn list_rules(&self) -> impl Iterator<Item = &DecisionRule> {
        let detection_rules =
            self.detection.iter().flat_map(|rules| [&rules.detected_lesion, &rules.whole_image]);
        self.user_box.iter().chain(detection_rules)
    }

    pub(super) fn uses_age(&self) -> bool {
        self.list_rules().any(|rule| rule.age_effect.is_some() || rule.has_higher_under_40_threshold())
    }

    /// Returns the rule for a lesion in the user's box, or else for a detected one.
    pub fn get_lesion_rule_mut(&mut self, is_boxed: bool) -> Option<&mut DecisionRule> {
        if is_boxed {
            self.user_box.as_mut()
        } else {
            self.detection.as_mut().map(|rules| &mut rules.detected_lesion)
        }
    }

    /// Whether `likely-benign` is possible, at any age, for an image with a user's box, or else for one without.
    pub fn has_likely_benign(&self, is_boxed: bool) -> bool {
        let rule = match &self.detection {
            Some(detection) if !is_boxed => Some(&detection.detected_lesion),
            _ => self.user_box.as_ref(),
        };
        rule.is_some_and(|rule| {
            rule.thresholds.likely_benign.or(rule.thresholds.likely_benign_under_40).is_some()
        })
    }

    pub fn remove_likely_benign(&mut self, is_boxed: bool) {
        if let Some(rule) = self.get_lesion_rule_mut(is_boxed) {
            rule.thresholds.remove_likely_benign();
        }
    }
}
