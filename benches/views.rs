//! Prints how often the call for several views of a lesion is right.
//!
//! The arguments are a manifest, and the output of `agatha diagnose --json` for its images, from a model that did not
//! learn from them. A patient's images with one label stand for the views of one lesion.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::PathBuf;

use agatha::diagnosis::{CaseResult, Finding, combine_findings};
use agatha::metrics::{Decision, PredictionRecord, count_patients, estimate_proportion};
use serde::Deserialize;

const VIEW_COUNTS: [usize; 4] = [1, 2, 3, 4];

#[derive(Deserialize)]
struct ManifestRow {
    file: PathBuf,
    label: String,
    patient: String,
}

#[derive(Deserialize)]
struct OutputLine {
    file: PathBuf,
    #[serde(flatten)]
    finding: Finding,
}

/// By label, then by patient, in the manifest's order.
type GroupedFindings = BTreeMap<String, Vec<Vec<Finding>>>;

/// Returns only the findings that have a score.
fn read_findings(manifest: &str, output: &str) -> Result<GroupedFindings, Box<dyn Error>> {
    let lines = std::fs::read_to_string(output)?;
    let lines: Vec<OutputLine> = lines.lines().map(serde_json::from_str).collect::<Result<_, _>>()?;
    let mut lesions: BTreeMap<(String, String), Vec<Finding>> = BTreeMap::new();
    for row in csv::Reader::from_path(manifest)?.deserialize() {
        let ManifestRow { file, label, patient } = row?;
        let line = lines.iter().find(|line| line.file.ends_with(&file));
        let finding = &line.ok_or_else(|| format!("{output} has no line for {}", file.display()))?.finding;
        lesions.entry((label, patient)).or_default().extend(finding.is_scored().then(|| finding.clone()));
    }
    let mut findings = GroupedFindings::new();
    for ((label, _), views) in lesions {
        findings.entry(label).or_default().push(views);
    }
    Ok(findings)
}

/// Each patient's views are divided into consecutive groups of `view_count`.
fn format_row(patients: &[Vec<Finding>], view_count: usize) -> String {
    let mut groups: Vec<&[Finding]> = Vec::new();
    let mut records = Vec::new();
    for (patient, views) in patients.iter().enumerate() {
        for group in views.chunks_exact(view_count) {
            records.push(PredictionRecord {
                sample_index: groups.len(),
                patient,
                ..PredictionRecord::default()
            });
            groups.push(group);
        }
    }
    let records = Vec::from_iter(&records);
    let format_rate = |is_one_lesion: bool, predicate: fn(CaseResult) -> bool| {
        let is_success = |record: &PredictionRecord| {
            Some(predicate(combine_findings(groups[record.sample_index], is_one_lesion)))
        };
        estimate_proportion(&records, is_success).map(|estimate| estimate.to_string()).unwrap_or_default()
    };
    let is_suspicious = |case: CaseResult| case.decision == Some(Decision::Suspicious);
    format!(
        "{} of {} | {} | {} | {} | {}",
        groups.len(),
        count_patients(&records, |_| true),
        format_rate(false, is_suspicious),
        format_rate(true, is_suspicious),
        format_rate(true, |case| case.decision.is_some_and(Decision::is_negative)),
        format_rate(true, |case| case.has_disagreement),
    )
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Vec::from_iter(std::env::args().skip(1).filter(|argument| argument != "--bench"));
    let [manifest, output] = &arguments[..] else {
        return Err("the arguments must be MANIFEST and OUTPUT".into());
    };
    println!(
        "| Label | Views | Groups of patients | Suspicious, worst | Suspicious, one lesion | Negative | Disagree |"
    );
    for (label, patients) in read_findings(manifest, output)? {
        for view_count in VIEW_COUNTS {
            println!("| {label} | {view_count} | {} |", format_row(&patients, view_count));
        }
    }
    Ok(())
}
