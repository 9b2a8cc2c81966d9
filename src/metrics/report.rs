//! The metrics of one evaluation, overall and for each source.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::age_gain::estimate_age_metrics;
use super::bootstrap::bootstrap_estimates;
use super::classification::{compute_auc, compute_calibration_error, compute_mean};
use super::decision::Decision;
use super::estimate::Estimate;
use super::metric::Metric;
use super::per_class::{MetricScope, compute_metric_table, estimate_accuracy};
use super::prediction::{
    Perturbation, PredictionRecord, collect_lesion_scores, collect_one_vs_rest_scores, count_patients,
};
use super::proportion::estimate_proportion;
use crate::labels::{Class, ClassKind};

/// Stands for an unbounded likelihood ratio, since JSON has no infinity.
const MAX_LIKELIHOOD_RATIO: f32 = 1e6;
/// The key in [`Report::likelihood_ratios`] for `likely-benign` at the under-40 threshold.
pub const UNDER_40_RATIO_KEY: &str = "likely-benign-under-40";

/// The serialized names are keys of `evaluate --json` and of model files.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Metrics {
    /// Each is in `0.0..=1.0`, except a gain. A metric that is undefined on the data is absent.
    #[serde(flatten)]
    pub values: BTreeMap<Metric, f32>,
    /// The 95% interval of each value, as `[low, high]`.
    pub intervals: BTreeMap<Metric, [f32; 2]>,
    #[serde(rename = "images")]
    pub image_count: usize,
    #[serde(rename = "patients")]
    pub patient_count: usize,
    #[serde(rename = "cancer_patients")]
    pub cancer_patient_count: usize,
    /// Image counts by label, and then by decision, `refused`, `needs-box` or `no-call`.
    #[serde(rename = "calls")]
    pub decision_counts: BTreeMap<String, BTreeMap<String, usize>>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Report {
    pub all: Metrics,
    pub sources: BTreeMap<String, Metrics>,
    /// By decision: its probability for a cancer over that for a benign lesion, as `[low, value, high]`.
    pub likelihood_ratios: BTreeMap<String, [f32; 3]>,
}

impl Report {
    /// `classes` are those of the model that produced `records`.
    pub fn new(records: &[PredictionRecord], classes: &[Class]) -> Self {
        let all_records = Vec::from_iter(records);
        let all = Metrics::new(&all_records, classes);

        let mut records_by_source: BTreeMap<&String, Vec<&PredictionRecord>> = BTreeMap::new();
        for record in records {
            records_by_source.entry(&record.source).or_default().push(record);
        }
        let mut sources = BTreeMap::new();
        for (source, source_records) in records_by_source {
            let is_only_source = source_records.len() == records.len();
            let metrics = if is_only_source { all.clone() } else { Metrics::new(&source_records, classes) };
            sources.insert(source.clone(), metrics);
        }
        let mut likelihood_ratios =
            BTreeMap::from(Decision::ALL.map(|decision| {
                (decision.as_str().into(), estimate_likelihood_ratio(&all_records, decision))
            }));
        let under_40_records: Vec<_> = records.iter().map(PredictionRecord::at_under_40_threshold).collect();
        likelihood_ratios.insert(
            UNDER_40_RATIO_KEY.into(),
            estimate_likelihood_ratio(&Vec::from_iter(&under_40_records), Decision::LikelyBenign),
        );
        Report { all, sources, likelihood_ratios }
    }
}

impl Metrics {
    pub fn get_estimate(&self, metric: Metric) -> Option<Estimate> {
        let &[low, high] = self.intervals.get(&metric)?;
        Some(Estimate { value: *self.values.get(&metric)?, low, high })
    }

    fn new(records: &[&PredictionRecord], classes: &[Class]) -> Self {
        let mut estimates = estimate_proportions(records);
        if !Class::are_binary(classes) {
            // With more classes these three are by the most probable class, not by the probability of malignancy.
            for metric in [Metric::Accuracy, Metric::Sensitivity, Metric::Specificity] {
                estimates.remove(&metric);
            }
            estimates.extend(estimate_accuracy(records).map(|accuracy| (Metric::Accuracy, accuracy)));
        }
        estimates
            .extend(bootstrap_estimates(records, |records| compute_bootstrapped_metrics(records, classes)));
        estimates.extend(estimate_age_metrics(records));
        Metrics {
            values: estimates.iter().map(|(&metric, estimate)| (metric, estimate.value)).collect(),
            intervals: estimates
                .iter()
                .map(|(&metric, estimate)| (metric, [estimate.low, estimate.high]))
                .collect(),
            image_count: records.len(),
            patient_count: count_patients(records, |_| true),
            cancer_patient_count: count_patients(records, |record| record.class_kind == ClassKind::Cancer),
            decision_counts: count_decisions(records),
        }
    }
}

fn count_decisions(records: &[&PredictionRecord]) -> BTreeMap<String, BTreeMap<String, usize>> {
    let mut counts: BTreeMap<String, BTreeMap<String, usize>> = BTreeMap::new();
    for record in records {
        let category = match record.get_shown_decision() {
            Some(decision) => decision.as_str(),
            None if record.is_rejected => "refused",
            None if record.class_probabilities.is_empty() => "needs-box",
            None => "no-call",
        };
        *counts.entry(record.label.clone()).or_default().entry(category.into()).or_default() += 1;
    }
    counts
}

/// Returns the metrics that are not proportions, and so have no exact interval.
fn compute_bootstrapped_metrics(records: &[&PredictionRecord], classes: &[Class]) -> BTreeMap<Metric, f32> {
    let lesions = records.iter().filter(|record| record.class_kind != ClassKind::Normal);
    let dice = compute_mean(lesions.filter_map(|record| record.dice));
    let cancer_auc = compute_auc(&collect_lesion_scores(records));
    let calibration_scores: Vec<_> =
        records.iter().filter_map(|record| record.get_calibration_score()).collect();
    let calibration_error = compute_calibration_error(&calibration_scores);

    let mut metrics = vec![(Metric::Dice, dice)];
    if Class::are_binary(classes) {
        metrics.extend([(Metric::Auc, cancer_auc), (Metric::CalibrationError, calibration_error)]);
    } else {
        let compute_class_error =
            |index| compute_calibration_error(&collect_one_vs_rest_scores(records, index));
        let calibration_error =
            calibration_error.or_else(|| compute_mean((0..classes.len()).filter_map(compute_class_error)));
        metrics.extend([(Metric::CancerAuc, cancer_auc), (Metric::CalibrationError, calibration_error)]);
        let table = compute_metric_table(records, classes.len());
        for metric in [Metric::Auc, Metric::Sensitivity, Metric::Specificity] {
            metrics.push((metric, table.get(&(MetricScope::Average, metric)).copied()));
        }
    }
    metrics.into_iter().filter_map(|(metric, value)| Some((metric, value?))).collect()
}

fn estimate_proportions(records: &[&PredictionRecord]) -> BTreeMap<Metric, Estimate> {
    let mut estimates = BTreeMap::new();
    // `is_success` returns `None` for a record outside the denominator.
    let mut add_metric = |metric: Metric, is_success: &dyn Fn(&PredictionRecord) -> Option<bool>| {
        estimates.extend(estimate_proportion(records, is_success).map(|estimate| (metric, estimate)));
    };
    let is_correct = |record: &PredictionRecord| record.get_lesion_score().map(|score| score.is_correct());
    add_metric(Metric::Accuracy, &is_correct);
    add_metric(Metric::Sensitivity, &|record| {
        is_correct(record).filter(|_| record.class_kind == ClassKind::Cancer)
    });
    add_metric(Metric::Specificity, &|record| {
        is_correct(record).filter(|_| record.class_kind == ClassKind::Benign)
    });
    add_metric(Metric::CancerShare, &|record| record.get_lesion_score().map(|score| score.is_positive));
    add_metric(Metric::Proposed, &|record| {
        record.is_lesion_proposed.filter(|_| record.class_kind != ClassKind::Normal)
    });
    add_metric(Metric::Refused, &|record| Some(record.is_rejected));

    // A rejected sample never counts as correct, and its wrong decision still counts, so rejection can only worsen
    // a metric.
    let has_decisions = records.iter().any(|record| record.prediction.is_some());
    let is_counted = |record: &PredictionRecord, class_kind| {
        has_decisions
            && record.class_kind == class_kind
            && (record.prediction.is_some() || record.is_rejected)
    };
    for (metric, class_kind, correct_decision) in [
        (Metric::CancersSuspicious, ClassKind::Cancer, Decision::Suspicious),
        (Metric::BenignLikelyBenign, ClassKind::Benign, Decision::LikelyBenign),
        (Metric::NormalNoLesionFound, ClassKind::Normal, Decision::NoLesionFound),
    ] {
        add_metric(metric, &|record| {
            is_counted(record, class_kind).then(|| record.get_shown_decision() == Some(correct_decision))
        });
    }
    add_metric(Metric::BenignLikelyBenignUnder40, &|record| {
        let decision = record
            .get_shown_decision()
            .map(|decision| decision.lower_for_under_40(record.is_benign_under_40));
        is_counted(record, ClassKind::Benign).then_some(decision == Some(Decision::LikelyBenign))
    });
    let get_decision = |record: &PredictionRecord, class_kind| {
        record.get_decision().filter(|_| record.class_kind == class_kind)
    };
    add_metric(Metric::CancersMissed, &|record| {
        get_decision(record, ClassKind::Cancer).map(Decision::is_negative)
    });
    add_metric(Metric::CancersMissedUnder40, &|record| {
        let decision = get_decision(record, ClassKind::Cancer)?;
        Some(decision.lower_for_under_40(record.is_benign_under_40).is_negative())
    });
    add_metric(Metric::BenignSuspicious, &|record| {
        Some(get_decision(record, ClassKind::Benign)? == Decision::Suspicious)
    });
    add_metric(Metric::NormalSuspicious, &|record| {
        Some(get_decision(record, ClassKind::Normal)? == Decision::Suspicious)
    });

    for perturbation in Perturbation::ALL {
        let (changed_metric, reversed_metric) = match perturbation {
            Perturbation::Jpeg => (Metric::JpegChanged, Metric::JpegReversed),
            Perturbation::HalfSize => (Metric::HalfSizeChanged, Metric::HalfSizeReversed),
            Perturbation::MovedBox => (Metric::MovedBoxChanged, Metric::MovedBoxReversed),
        };
        let get_sorted_decisions = |record: &PredictionRecord| {
            let original = record.get_decision().filter(|_| record.class_kind != ClassKind::Normal)?;
            let &(_, perturbed) =
                record.perturbed_decisions.iter().find(|(kind, _)| *kind == perturbation)?;
            Some((original.min(perturbed), original.max(perturbed)))
        };
        add_metric(changed_metric, &|record| {
            get_sorted_decisions(record).map(|(lower, higher)| lower != higher)
        });
        add_metric(reversed_metric, &|record| {
            get_sorted_decisions(record)
                .map(|(lower, higher)| lower.is_negative() && higher == Decision::Suspicious)
        });
    }
    estimates
}

/// Returns `[low, value, high]`. The bounds come from the exact interval for the prevalence of cancer among the
/// lesions that were shown `decision`, as posterior odds over the prior odds of all scored lesions.
fn estimate_likelihood_ratio(records: &[&PredictionRecord], decision: Decision) -> [f32; 3] {
    let lesions: Vec<&PredictionRecord> =
        records.iter().copied().filter(|record| record.get_lesion_score().is_some()).collect();
    let has_decision = |record: &PredictionRecord| record.get_shown_decision() == Some(decision);
    let select_class = |class_kind| lesions.iter().filter(move |record| record.class_kind == class_kind);
    let cancer_count = select_class(ClassKind::Cancer).count() as f32;
    let benign_count = select_class(ClassKind::Benign).count() as f32;
    // A pseudocount of one half keeps the ratio from 0 where no cancer had the decision.
    let compute_rate = |class_kind, class_size: f32| {
        let decision_count = select_class(class_kind).filter(|record| has_decision(record)).count();
        (decision_count as f32 + 0.5) / (class_size + 1.0)
    };
    let value = compute_rate(ClassKind::Cancer, cancer_count) / compute_rate(ClassKind::Benign, benign_count);

    let posterior = estimate_proportion(&lesions, |record| {
        has_decision(record).then_some(record.class_kind == ClassKind::Cancer)
    });
    let Some(posterior) = posterior.filter(|_| cancer_count > 0.0 && benign_count > 0.0) else {
        return [0.0, value, MAX_LIKELIHOOD_RATIO];
    };
    let [low, high] = [posterior.low, posterior.high]
        .map(|probability| probability / (1.0 - probability) * benign_count / cancer_count);
    [low.min(value), value, high.min(MAX_LIKELIHOOD_RATIO).max(value)]
}
