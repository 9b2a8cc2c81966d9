//! What a finding means, and what to do next.

use serde::{Deserialize, Serialize};

use super::Finding;
use crate::Message;
use crate::metrics::{Estimate, Metric, Metrics, UNDER_40_RATIO_KEY};
use crate::model::{Model, ValidationResults, get_auc_sort_key};
use crate::recipe::Task;
use crate::referral::{Referral, ReferralInput, ReferralRule};

/// Sentences in reading order. The serialized names are the public JSON and npm interface.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Advice {
    pub headline: Message,
    /// How many of 100 held-out lesions with this call were cancer.
    #[serde(rename = "of_100")]
    pub predictive_value: Message,
    /// The prevalence that the predictive value assumes. Empty where there is no predictive value.
    #[serde(rename = "assumed_share")]
    pub prevalence_note: Message,
    /// The text of `referral`, or else why there is none.
    pub next_step: Message,
    #[serde(default)]
    pub referral: Option<Referral>,
    pub work_up: Message,
    pub reliability: Message,
    /// The assumed prevalence, as a fraction.
    #[serde(rename = "cancer_share")]
    pub prevalence: f32,
}

impl Advice {
    /// Returns `None` if `finding` has no decision, or `model` has no held-out results.
    pub(super) fn new(
        model: &Model,
        finding: &Finding,
        user_prevalence: Option<f32>,
        rule: &ReferralRule,
    ) -> Option<Advice> {
        let (decision, validation, task) =
            (finding.decision?, model.provenance.validation.as_ref()?, model.recipe.task);
        let test_prevalence =
            *validation.get_held_out_report(finding.is_boxed).all.values.get(&Metric::CancerShare)?;
        let photographs = validation.get_photograph_report().filter(|_| finding.is_photograph);
        let prevalence = user_prevalence.unwrap_or(test_prevalence).clamp(0.0001, 0.9999);
        let image_decision = finding.image_only.map_or(decision, |result| result.decision);
        let ratio_key = if decision < image_decision { UNDER_40_RATIO_KEY } else { decision.as_str() };
        let report = photographs.map_or(validation.get_worst_report(finding.is_boxed), |(_, report)| report);
        let likelihood_ratios = report.likelihood_ratios.get(ratio_key)?;
        let (predictive_value, prevalence_note) = if finding.is_aggregate {
            (message!("advice-no-predictive-value"), Message::from_text(""))
        } else if finding.is_photograph && photographs.is_none() {
            (message!("advice-no-predictive-value-for-photograph"), Message::from_text(""))
        } else if decision > image_decision {
            (message!("advice-no-predictive-value-when-raised"), Message::from_text(""))
        } else {
            let unit = describe_unit(task);
            let percent = (prevalence * 1000.0).round() / 10.0;
            let note = match user_prevalence {
                Some(_) => message!("advice-user-prevalence", percent = percent, unit = unit),
                None => message!("advice-training-prevalence", percent = percent.round(), unit = unit),
            };
            (describe_predictive_value(*likelihood_ratios, prevalence, unit), note)
        };
        let referral = rule.select_referral(ReferralInput {
            decision: (!finding.is_at_chance).then_some(decision),
            has_warning_sign: finding.has_warning_sign,
            is_section: task.is_stained(),
            ..ReferralInput::default()
        });
        Some(Advice {
            headline: decision.get_name(),
            predictive_value,
            prevalence_note,
            next_step: referral
                .as_ref()
                .map_or(message!("next-step-at-chance"), |referral| referral.text.clone()),
            referral,
            work_up: message!("advice-work-up"),
            reliability: match photographs {
                Some((source, report)) => message!(
                    "advice-photograph-reliability",
                    source = source,
                    patients = report.all.patient_count,
                    rates = describe_suspicious_rates(&report.all)?
                ),
                None => describe_reliability(validation, finding.is_boxed)?,
            },
            prevalence,
        })
    }
}

fn describe_unit(task: Task) -> Message {
    match task {
        Task::Ultrasound | Task::Mammography => message!("advice-lesions"),
        Task::Histology => message!("advice-fields"),
        Task::Idc => message!("advice-patches"),
        Task::Table => message!("advice-cases"),
    }
}

/// Applies Bayes' rule to `likelihood_ratios`, which are `[low, value, high]`.
fn describe_predictive_value(likelihood_ratios: [f32; 3], prevalence: f32, unit: Message) -> Message {
    let [low, count, high] =
        likelihood_ratios.map(|ratio| 100.0 * prevalence * ratio / (prevalence * ratio + 1.0 - prevalence));
    // Neither 0 nor 100 of 100 can be promised.
    let (low, count, high) = (low.floor(), count.round().clamp(1.0, 99.0), high.ceil().clamp(1.0, 100.0));
    message!("advice-of-100", unit = unit, count = count, low = low, high = high)
}

/// Quotes the rates on held-out patients, then those of the other source with the lowest AUC.
fn describe_reliability(validation: &ValidationResults, is_boxed: bool) -> Option<Message> {
    let held_out = &validation.get_held_out_report(is_boxed).all;
    let other_sources = validation.list_other_sources(is_boxed).map(|(_, metrics)| metrics);
    let worst_source = other_sources.min_by(|a, b| get_auc_sort_key(a).total_cmp(&get_auc_sort_key(b)));
    let source_note = match worst_source.and_then(describe_suspicious_rates) {
        Some(rates) => message!("advice-worst-source", rates = rates),
        None => message!("advice-single-source"),
    };
    let rates = describe_suspicious_rates(held_out)?;
    Some(message!(
        "advice-reliability",
        patients = held_out.patient_count,
        rates = rates,
        source_note = source_note
    ))
}

fn describe_suspicious_rates(metrics: &Metrics) -> Option<Message> {
    let [cancers, benign] = [Metric::CancersSuspicious, Metric::BenignSuspicious].map(|metric| {
        let Estimate { value, low, high } = metrics.get_estimate(metric)?;
        let [value, low, high] = [value, low, high].map(|rate| (100.0 * rate).round());
        Some(message!("advice-interval", value = value, low = low, high = high))
    });
    Some(message!("advice-rates", cancers = cancers?, benign = benign?))
}
