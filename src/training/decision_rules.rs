//! Fitting calibrators, thresholds and age effects to out-of-fold scores.

use super::out_of_fold::{InnerFoldResult, UnboxedScore};
use crate::math::quantile;
use crate::metrics::{AgeEffect, Decision, LabelledScore, PlattCalibrator, Thresholds};
use crate::model::{DecisionRule, DecisionRules, DetectionRules};
use crate::recipe::Recipe;

/// The fraction of held-out cancers that may get `no-lesion-found`.
const MAX_UNDETECTED_RATE: f32 = 0.015;
/// Most of the cancers with the lowest scores are those that the network missed, outlining other tissue instead.
const MIN_BENIGN_CONFIDENCE: f32 = 0.9;

pub struct InnerFoldResults {
    pub by_patient: Vec<InnerFoldResult>,
    /// One for each left-out source, with its cancers only. They only bound the negative decisions.
    pub by_source: Vec<InnerFoldResult>,
}

impl InnerFoldResults {
    pub fn fit_decision_rules(&self, recipe: &Recipe) -> DecisionRules {
        let scores: Vec<LabelledScore> =
            self.by_patient.iter().flat_map(|fold| fold.boxed_scores.clone()).collect();
        let mut user_box = fit_rule(recipe, &scores);
        if recipe.allows_likely_benign {
            let calibrator = &user_box.calibrator;
            user_box.thresholds =
                self.fit_likely_benign(&user_box, |fold| calibrator.calibrate_scores(&fold.boxed_scores));
        }
        DecisionRules {
            user_box: Some(user_box),
            detection: recipe.detects_lesions().then(|| self.fit_detection_rules(recipe)),
        }
    }

    fn fit_detection_rules(&self, recipe: &Recipe) -> DetectionRules {
        let (mut image_scores, mut lesion_scores) = (Vec::new(), Vec::new());
        for score in self.by_patient.iter().flat_map(|fold| &fold.unboxed_scores) {
            image_scores.push(score.whole_image);
            lesion_scores
                .extend(score.lesion_logit.map(|logit| LabelledScore { score: logit, ..score.whole_image }));
        }
        let whole_image = fit_rule(recipe, &image_scores);
        let all_scores = self.by_patient.iter().chain(&self.by_source).flat_map(|fold| &fold.unboxed_scores);
        let cancer_evidence = all_scores.filter(|score| score.whole_image.is_positive).map(|score| {
            DetectionRules::compute_lesion_evidence(&whole_image, score.signal, score.whole_image.score)
        });
        let mut rules = DetectionRules {
            no_lesion_threshold: quantile(cancer_evidence, MAX_UNDETECTED_RATE)
                .min(whole_image.thresholds.suspicious),
            detected_lesion: fit_rule(recipe, &lesion_scores),
            whole_image,
            min_benign_confidence: recipe.network.as_ref().map(|_| MIN_BENIGN_CONFIDENCE),
        };
        if recipe.allows_likely_benign {
            rules.detected_lesion.thresholds = self.fit_likely_benign(&rules.detected_lesion, |fold| {
                fold.unboxed_scores.iter().map(|score| predict_unboxed_probability(&rules, score)).collect()
            });
        }
        rules
    }

    /// Returns the thresholds of `rule` with `likely-benign` added, if the folds' probabilities support it.
    fn fit_likely_benign(
        &self,
        rule: &DecisionRule,
        get_probabilities: impl Fn(&InnerFoldResult) -> Vec<LabelledScore>,
    ) -> Thresholds {
        let by_patient: Vec<LabelledScore> = self.by_patient.iter().flat_map(&get_probabilities).collect();
        let by_source: Vec<Vec<LabelledScore>> = self.by_source.iter().map(&get_probabilities).collect();
        rule.thresholds.clone().fit_likely_benign(&by_patient, &by_source)
    }
}

fn fit_rule(recipe: &Recipe, logits: &[LabelledScore]) -> DecisionRule {
    let calibrator = PlattCalibrator::fit(logits, recipe.sample_weighting);
    DecisionRule {
        thresholds: Thresholds::from_calibrator(&calibrator),
        age_effect: AgeEffect::fit(&calibrator.calibrate_scores(logits)),
        calibrator,
    }
}

/// Returns the probability that inference would give. It is 0 for `no-lesion-found`, a miss at any threshold, and 1 for
/// a doubtful detection, which is a miss at none.
fn predict_unboxed_probability(rules: &DetectionRules, score: &UnboxedScore) -> LabelledScore {
    let image_logit = score.whole_image.score;
    let prediction = match score.lesion_logit {
        Some(logit) if rules.should_score_lesions(score.signal, image_logit) => {
            if rules.is_detection_doubtful(score.signal) {
                return LabelledScore { score: 1.0, ..score.whole_image };
            }
            rules.detected_lesion.predict(logit)
        }
        _ => rules.predict_whole_image(image_logit),
    };
    let probability =
        if prediction.decision == Decision::NoLesionFound { 0.0 } else { prediction.probability };
    LabelledScore { score: probability, ..score.whole_image }
}
