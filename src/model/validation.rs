//! The held-out results that a model file stores. `is_boxed` selects the results with or without a user's box.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::Message;
use crate::metrics::{Decision, Estimate, MAX_MISS_RATE, Metric, Metrics, Report};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct ValidationResults {
    /// Cross-validation by patient or, if `has_only_source_folds`, a copy of `by_source`.
    pub by_patient: ReportPair,
    /// Since format 5.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_only_source_folds: bool,
    /// Leave-one-source-out, if there were several sources.
    pub by_source: Option<ReportPair>,
    #[serde(rename = "without_patient")]
    pub missing_patient_id_count: usize,
    pub seed: u64,
    /// What qualifies the results.
    #[serde(rename = "remarks", default)]
    pub warnings: Vec<Message>,
    /// For each value of `is_boxed` whose rule was recalibrated at a clinic, the cross-validated results there.
    #[serde(default)]
    pub recalibrated: Vec<(bool, Report)>,
    /// The final model's results on sources outside its training data, by source name.
    #[serde(default)]
    pub external: BTreeMap<String, ReportPair>,
    /// The name of a dataset of photographed screens, and the final model's results on it with no box. Since format 7.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub photographs: Option<(String, Report)>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct ReportPair {
    /// With the dataset's boxes, if the recipe takes any.
    #[serde(rename = "given")]
    pub boxed: Report,
    /// Without them, if the recipe detects lesions.
    #[serde(rename = "found")]
    pub unboxed: Option<Report>,
}

impl ReportPair {
    fn get(&self, is_boxed: bool) -> &Report {
        self.unboxed.as_ref().filter(|_| !is_boxed).unwrap_or(&self.boxed)
    }

    fn get_mut(&mut self, is_boxed: bool) -> &mut Report {
        self.unboxed.as_mut().filter(|_| !is_boxed).unwrap_or(&mut self.boxed)
    }
}

impl ValidationResults {
    /// Returns the results on held-out patients for the model's current thresholds.
    pub fn get_held_out_report(&self, is_boxed: bool) -> &Report {
        self.get_recalibrated_report(is_boxed).unwrap_or(self.by_patient.get(is_boxed))
    }

    /// Returns each left-out source, then each external one. None of them has tested a recalibrated rule.
    pub fn list_other_sources(&self, is_boxed: bool) -> impl Iterator<Item = (&String, &Metrics)> {
        let by_source =
            self.by_source.iter().filter(move |_| self.get_recalibrated_report(is_boxed).is_none());
        let external = self.list_external_reports(is_boxed).map(|(name, report)| (name, &report.all));
        by_source.flat_map(move |reports| &reports.get(is_boxed).sources).chain(external)
    }

    /// Returns the report of the external source with the lowest AUC, or else that on held-out patients.
    pub fn get_worst_report(&self, is_boxed: bool) -> &Report {
        let external = self.list_external_reports(is_boxed).map(|(_, report)| report);
        let with_auc = external.filter(|report| find_cancer_auc(&report.all).is_some());
        let worst = with_auc.min_by(|a, b| get_auc_sort_key(&a.all).total_cmp(&get_auc_sort_key(&b.all)));
        worst.unwrap_or(self.get_held_out_report(is_boxed))
    }

    /// Returns the results on photographs, unless the rule that they tested has since been recalibrated.
    pub fn get_photograph_report(&self) -> Option<&(String, Report)> {
        self.photographs.as_ref().filter(|_| self.recalibrated.is_empty())
    }

    /// Removes the cross-validated values of `stale_metrics`, whose threshold has since been lowered.
    pub fn discard_metrics(&mut self, is_boxed: bool, stale_metrics: &[Metric]) {
        for reports in [&mut self.by_patient].into_iter().chain(&mut self.by_source) {
            let Report { all, sources, .. } = reports.get_mut(is_boxed);
            for metrics in [all].into_iter().chain(sources.values_mut()) {
                metrics.values.retain(|metric, _| !stale_metrics.contains(metric));
                metrics.intervals.retain(|metric, _| !stale_metrics.contains(metric));
            }
        }
    }

    /// Whether the interval of the held-out AUC reaches 0.5.
    pub(super) fn is_at_chance(&self) -> bool {
        find_cancer_auc(&self.get_held_out_report(true).all).is_some_and(|auc| auc.low <= 0.5)
    }

    /// Whether any held-out sample got the decision `likely-benign`.
    pub(super) fn has_tested_threshold(&self, is_boxed: bool) -> bool {
        let mut counts_by_label = self.get_held_out_report(is_boxed).all.decision_counts.values();
        counts_by_label.any(|counts| counts.contains_key(Decision::LikelyBenign.as_str()))
    }

    pub(super) fn get_recalibrated_report(&self, is_boxed: bool) -> Option<&Report> {
        let is_boxed = is_boxed || self.by_patient.unboxed.is_none();
        self.recalibrated.iter().find_map(|(was_boxed, report)| (*was_boxed == is_boxed).then_some(report))
    }

    fn list_external_reports(&self, is_boxed: bool) -> impl Iterator<Item = (&String, &Report)> {
        let sources = self.external.iter().filter(move |_| self.get_recalibrated_report(is_boxed).is_none());
        sources.map(move |(name, reports)| (name, reports.get(is_boxed)))
    }
}

/// `miss_metric` is the miss rate at one of the `likely-benign` thresholds.
pub fn exceeds_miss_rate(metrics: &Metrics, miss_metric: Metric) -> bool {
    metrics.values.get(&miss_metric).is_some_and(|&miss_rate| miss_rate > MAX_MISS_RATE as f32)
}

/// Returns the AUC of cancer against benign, whatever other classes there are.
fn find_cancer_auc(metrics: &Metrics) -> Option<Estimate> {
    metrics.get_estimate(Metric::CancerAuc).or(metrics.get_estimate(Metric::Auc))
}

/// Returns that AUC, or 1 for a source that lacks a class, which is then never the worst.
pub fn get_auc_sort_key(metrics: &Metrics) -> f32 {
    find_cancer_auc(metrics).map_or(1.0, |auc| auc.value)
}
