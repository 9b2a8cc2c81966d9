//! Applies the patient's age to a finding of the image alone. It runs no network.
//!
//! An age under 40 selects the higher `likely-benign` threshold, which is on the image's probability. The adjusted
//! probability can then only raise the decision.

use super::{Finding, ImageOnlyResult};
use crate::metrics::{Decision, DecisionMode};
use crate::model::Model;
use crate::{Age, Message};

/// `finding` is from `model`. It is returned unchanged if it has no decision or already has an age, or if `model`
/// does not use one.
pub(super) fn apply_age(model: &Model, mut finding: Finding, age: Age) -> Finding {
    let (Some(probability), Some(decision)) = (finding.probability, finding.decision) else { return finding };
    let mode = get_decision_mode(model, &finding);
    let lesion_mode = if mode == DecisionMode::WholeImage { DecisionMode::DetectedLesion } else { mode };
    let (Some(rule), Some(lesion_rule)) = (model.rules.get_rule(mode), model.rules.get_rule(lesion_mode))
    else {
        return finding;
    };
    if !model.uses_age() || finding.age.is_some() {
        return finding;
    }

    let mut adjusted = rule.apply_age(probability, decision, finding.is_benign_under_40, age);
    for lesion in &mut finding.lesions {
        let prediction =
            lesion_rule.apply_age(lesion.probability, lesion.decision, lesion.is_benign_under_40, age);
        (lesion.probability, lesion.decision) = prediction.into();
        // A lesion of another pane can be under another rule than the finding's.
        if prediction.decision > Decision::LikelyBenign {
            adjusted.decision = adjusted.decision.max(prediction.decision);
        }
    }
    for track in &mut finding.tracks {
        if let Some((probability, decision)) = track.probability.zip(track.decision) {
            let prediction = lesion_rule.apply_age(probability, decision, false, age);
            track.probability = Some(prediction.probability);
            track.decision = Some(if track.is_persistent { prediction.decision } else { decision });
        }
    }
    if finding.frame_count > Some(1) && finding.is_aggregate && decision != Decision::Suspicious {
        // As without an age, one frame does not make a loop suspicious.
        let is_persistent = finding.persistent_probability.is_some_and(|probability| {
            lesion_rule.adjust_probability(probability, age) >= lesion_rule.thresholds.suspicious
        });
        if !is_persistent {
            adjusted.decision = adjusted.decision.min(Decision::Uncertain);
        }
    }

    let years = u32::from(age.get_years());
    if rule.age_effect.is_some() {
        finding.add_message(message!("age-adjusted", age = years));
    }
    if let Some(message) = describe_change(decision, adjusted.decision, years) {
        finding.add_message(message);
    }
    Finding {
        probability: Some(adjusted.probability),
        decision: Some(adjusted.decision),
        age: Some(age),
        image_only: finding.image_only.or(Some(ImageOnlyResult { probability, decision })),
        ..finding
    }
}

fn get_decision_mode(model: &Model, finding: &Finding) -> DecisionMode {
    if finding.is_boxed || model.rules.detection.is_none() {
        DecisionMode::UserBox
    } else if finding.bounds.is_some() {
        DecisionMode::DetectedLesion
    } else {
        DecisionMode::WholeImage
    }
}

fn describe_change(image_decision: Decision, decision: Decision, years: u32) -> Option<Message> {
    match decision.cmp(&image_decision) {
        std::cmp::Ordering::Less => Some(message!("age-under-40", age = years)),
        std::cmp::Ordering::Equal => None,
        std::cmp::Ordering::Greater => Some(message!("age-raised-call")),
    }
}
