//! Findings and case results as text for a terminal.

use super::escape_line;
use crate::diagnosis::{Advice, CaseResult, Finding, Status, to_display_percent};
use crate::metrics::Decision;
use crate::referral::Referral;
use crate::{Message, Rect};

pub fn format_finding(file: &str, finding: &Finding, advice: Option<&Advice>) -> String {
    let lines = match (advice, finding.probability, finding.task) {
        (Some(advice), Some(probability), Some(task)) => {
            let percent = to_display_percent(probability);
            let headline = message!(
                "summary-finding",
                file = file,
                call = advice.headline,
                task = task.as_str(),
                percent = percent
            );
            list_scored_lines(headline, finding, advice)
        }
        _ => list_unscored_lines(file, finding),
    };
    let escaped: Vec<String> =
        lines.iter().filter(|line| !line.is_empty()).map(|line| escape_line(line)).collect();
    escaped.join("\n  ") + "\n"
}

fn list_scored_lines(headline: Message, finding: &Finding, advice: &Advice) -> Vec<String> {
    let mut lines = vec![headline];
    lines.extend(finding.message.clone());
    for lesion in &finding.lesions {
        let measures = Message::join(lesion.measures.clone(), " ");
        lines.push(message!(
            "summary-lesion",
            bounds = format_box(lesion.bounds),
            call = lesion.decision.get_name(),
            measures = measures
        ));
        if !lesion.descriptors.is_empty() {
            let texts = lesion.descriptors.iter().map(|suggestion| suggestion.text.clone());
            lines.push(message!("descriptor-summary", descriptors = Message::join(texts, " ")));
        }
    }
    for track in &finding.tracks {
        let [first, last] =
            [track.sightings.first(), track.sightings.last()].map(|end| end.map_or(0, |end| end.frame));
        let decision = describe_call(track.decision);
        lines.push(message!(
            "summary-track",
            first = first,
            last = last,
            call = decision,
            frame = track.frame
        ));
    }
    let advice_lines = [
        &advice.predictive_value,
        &advice.prevalence_note,
        &advice.next_step,
        &advice.work_up,
        &advice.reliability,
    ];
    lines.iter().chain(advice_lines).map(Message::to_string).collect()
}

fn list_unscored_lines(file: &str, finding: &Finding) -> Vec<String> {
    let message = finding.message.as_ref().map(Message::to_string).unwrap_or_default();
    let names_file = finding.status == Status::Error && message.starts_with(file);
    let mut lines = vec![if names_file { message } else { format!("{file}: {message}") }];
    lines.extend(finding.candidates.iter().map(|&candidate| format!("--box {}", format_box(candidate))));
    lines
}

fn describe_call(decision: Option<Decision>) -> Message {
    decision.map_or_else(|| message!("summary-no-call"), Decision::get_name)
}

pub fn describe_case(case: &CaseResult, referral: Option<Referral>) -> Message {
    let decision = describe_call(case.decision);
    let summary = message!(
        "summary-case",
        call = decision,
        suspicious = case.suspicious_count,
        read = case.scored_count,
        unread = case.unscored_count
    );
    Message::join(
        [summary].into_iter().chain(case.message.clone()).chain(referral.map(|referral| referral.text)),
        " ",
    )
}

/// Returns `X,Y,W,H` in whole pixels, as `--box` takes it.
fn format_box(bounds: Rect) -> String {
    <[f32; 4]>::from(bounds).map(|value| value.round().to_string()).join(",")
}
