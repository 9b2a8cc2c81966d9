//! A dataset audit and a run's results, as text and as JSON.

use std::collections::BTreeMap;

use serde::Serialize;

use super::escape_line;
use crate::Message;
use crate::dataset::split::Split;
use crate::experiment::{DatasetAudit, Run, Summary};
use crate::metrics::{Estimate, Metric, Metrics, PerClassMetrics, SourceMean};
use crate::recipe::Task;
use crate::training::Experiment;

/// The audit lists this many groups of duplicates, and this many files of each.
const MAX_LISTED: usize = 10;

/// The serialized names are the public JSON, which `docs/command-line.md` describes.
#[derive(Serialize)]
pub struct RunResults<'a> {
    #[serde(flatten)]
    metrics: &'a Metrics,
    sources: &'a BTreeMap<String, Metrics>,
    /// `None` for a single source.
    source_mean: Option<SourceMean>,
    /// `None` for a trained model, which is not fitted again.
    split: Option<Split>,
    /// Samples that were skipped because the model was trained on them.
    #[serde(rename = "left_out")]
    training_sample_count: usize,
    #[serde(rename = "without_patient")]
    missing_patient_id_count: usize,
    #[serde(rename = "review")]
    audit: &'a DatasetAudit,
    #[serde(flatten)]
    summary: Summary,
    #[serde(skip)]
    task: Task,
}

impl<'a> RunResults<'a> {
    /// `run` has ended.
    pub fn new(
        run: &'a impl Run,
        experiment: &Experiment,
        audit: &'a DatasetAudit,
        split: Option<Split>,
    ) -> Self {
        let report = run.get_report().expect("the run has ended");
        RunResults {
            metrics: &report.all,
            sources: &report.sources,
            source_mean: SourceMean::new(&report.sources),
            split,
            training_sample_count: experiment.dataset.examples.len() - report.all.image_count,
            missing_patient_id_count: experiment.dataset.count_missing_patient_ids(),
            audit,
            summary: run.summarize(experiment),
            task: experiment.recipe.task,
        }
    }

    pub fn to_text(&self) -> String {
        let mut sections = vec![self.format_metrics(&message!("summary-all").to_string(), self.metrics)];
        if self.sources.len() > 1 {
            sections.extend(self.sources.iter().map(|(name, metrics)| self.format_metrics(name, metrics)));
        }
        sections.extend(self.source_mean.as_ref().map(|mean| format_source_mean(mean, self.sources.len())));
        if let Some(result) = &self.summary.result {
            sections.push(format_class_table(message!("summary-by-class"), &result.per_class));
        }
        if let Some(untuned) = &self.summary.untuned {
            sections.push(format_class_table(message!("summary-untuned"), &untuned.per_class));
        }
        if let Some(recalibrated) = &self.summary.recalibrated {
            let mut section = message!("summary-recalibrated").to_string();
            for metric in &recalibrated.metrics {
                section += &format!("\n  {}: {}", metric.name, metric.to_estimate());
            }
            sections.push(section);
        }
        let mut warnings = self.summary.warnings.clone();
        warnings.extend(self.task.describe_missing_patient_ids(self.missing_patient_id_count));
        warnings.extend((self.split == Some(Split::Image)).then(|| message!("summary-by-image")));
        sections.extend(warnings.iter().map(|warning| escape_line(&warning.to_string())));
        sections.join("\n\n")
    }

    fn format_metrics(&self, name: &str, metrics: &Metrics) -> String {
        let size = self.task.describe_sample_count(metrics.image_count, metrics.patient_count);
        let mut lines = vec![message!("summary-heading", name = escape_line(name), size = size).to_string()];
        for &metric in metrics.values.keys() {
            lines.extend(metrics.get_estimate(metric).map(|estimate| format_metric(metric, estimate)));
        }
        for (label, decision_counts) in &metrics.decision_counts {
            let counts: Vec<String> =
                decision_counts.iter().map(|(decision, count)| format!("{count} {decision}")).collect();
            lines.push(format!("  {}: {}", escape_line(label), counts.join(", ")));
        }
        lines.join("\n")
    }
}

fn format_metric(metric: Metric, estimate: Estimate) -> String {
    format!("  {:29} {estimate}", metric.as_str())
}

fn format_source_mean(mean: &SourceMean, source_count: usize) -> String {
    let mut lines = vec![message!("summary-source-mean", count = source_count).to_string()];
    for (&metric, &count) in &mean.source_counts {
        let Some(estimate) = mean.get_estimate(metric) else { continue };
        let line = format_metric(metric, estimate);
        lines.push(if count < source_count {
            message!("summary-some-sources", line = line, count = count).to_string()
        } else {
            line
        });
    }
    lines.join("\n")
}

/// Returns a table with a column for each class: its metrics, then the confusion matrix.
fn format_class_table(
    title: Message,
    PerClassMetrics { classes, average, confusion }: &PerClassMetrics,
) -> String {
    let labels = classes.iter().map(|class| escape_line(&class.label));
    let mut lines =
        vec![title.to_string(), format_row("", labels.chain([message!("summary-average").to_string()]))];
    for metric in average.keys() {
        let columns = classes.iter().map(|class| &class.metrics).chain([average]);
        lines.push(format_row(
            metric.as_str(),
            columns.map(|metrics| metrics.get(metric).map(ToString::to_string).unwrap_or_default()),
        ));
    }
    for (class, cells) in classes.iter().zip(confusion) {
        let heading = message!("summary-confusion-row", label = escape_line(&class.label)).to_string();
        lines.push(format_row(&heading, cells.iter().map(|sample_indices| sample_indices.len().to_string())));
    }
    lines.join("\n")
}

fn format_row(heading: &str, cells: impl Iterator<Item = String>) -> String {
    let padded_cells: String = cells.map(|cell| format!(" {cell:25}")).collect();
    format!("  {heading:24}{padded_cells}").trim_end().to_owned()
}

/// Returns the lines of `audit`, with the user's text not yet escaped.
pub fn format_audit(audit: &DatasetAudit, experiment: &Experiment) -> Vec<String> {
    let examples = experiment.dataset.examples.iter().chain(&experiment.dataset.conflicting);
    let samples_by_index: BTreeMap<_, _> =
        examples.map(|example| (example.sample_index, &example.sample)).collect();
    let mut lines = Vec::new();
    for class in &audit.classes {
        let size = experiment.recipe.task.describe_sample_count(class.samples.len(), class.patient_count);
        lines.push(format!("{}: {size}", class.label));
    }
    for (groups, heading) in [
        (&audit.duplicates, message!("audit-duplicates", count = audit.duplicates.len())),
        (&audit.conflicts, message!("audit-conflicts", count = audit.conflicts.len())),
    ] {
        lines.extend((!groups.is_empty()).then(|| heading.to_string()));
        for group in groups.iter().take(MAX_LISTED) {
            let samples = group.iter().take(MAX_LISTED).map(|index| samples_by_index[index]);
            let names: Vec<String> =
                samples.map(|sample| format!("{} ({})", sample.file, sample.label)).collect();
            lines.push(format!("  {}", names.join(", ")));
        }
    }
    lines.extend(audit.notes.iter().map(Message::to_string));
    lines
}
