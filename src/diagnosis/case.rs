//! One result for the images of one breast or one lesion, or the fields of one histology case.

use serde::Serialize;

use super::Finding;
use crate::Message;
use crate::metrics::Decision;
use crate::recipe::Task;

/// The serialized names are those of the `case` line of `agatha diagnose --json`.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct CaseResult {
    /// Absent if no image has a decision. It is never negative while an image has none.
    #[serde(rename = "call")]
    pub decision: Option<Decision>,
    /// That of the finding that set the decision.
    pub probability: Option<f32>,
    /// The index of that finding.
    #[serde(rename = "deciding")]
    pub deciding_index: Option<usize>,
    /// The index of the most suspicious finding.
    #[serde(rename = "worst")]
    pub worst_index: Option<usize>,
    #[serde(rename = "read")]
    pub scored_count: usize,
    #[serde(rename = "suspicious")]
    pub suspicious_count: usize,
    /// Images that were refused, failed or still need a box.
    #[serde(rename = "unread")]
    pub unscored_count: usize,
    /// Whether the scored images have different calls.
    pub has_disagreement: bool,
    /// How the decision was reached, if several images were scored.
    pub message: Option<Message>,
}

/// Views of a breast may show different lesions, so the most suspicious sets the decision. Histology fields sample one
/// tissue, as the views do if `is_one_lesion`. False positives add up over those, so their median stands for them all.
/// The decision is negative only if that of every image is.
pub fn combine_findings(findings: &[Finding], is_one_lesion: bool) -> CaseResult {
    let compare_priorities = |&a: &usize, &b: &usize| {
        findings[b].get_triage_priority().total_cmp(&findings[a].get_triage_priority())
    };
    let mut ranking: Vec<usize> =
        (0..findings.len()).filter(|&index| findings[index].decision.is_some()).collect();
    ranking.sort_by(compare_priorities);

    // One kind of image must not outvote another, nor a view that misses the lesion one that shows it.
    let mut contenders = Vec::new();
    for task in Task::IMAGES.into_iter().chain([Task::Table]) {
        let mut indices =
            Vec::from_iter(ranking.iter().copied().filter(|&index| findings[index].task == Some(task)));
        if task.is_stained() || is_one_lesion {
            let voter_count = indices
                .iter()
                .filter(|&&index| findings[index].decision > Some(Decision::NoLesionFound))
                .count();
            // Of two middle images, the more suspicious.
            indices.drain(..voter_count.saturating_sub(1) / 2);
        }
        contenders.extend(indices.first().copied());
    }
    let deciding_index = contenders.into_iter().min_by(compare_priorities);

    let unscored_count = findings.len() - ranking.len();
    let [highest, lowest] = [ranking.first(), ranking.last()].map(|index| findings[*index?].decision);
    let mut decision = deciding_index.and_then(|index| findings[index].decision);
    if unscored_count > 0 || !highest.is_some_and(Decision::is_negative) {
        decision = decision.map(Decision::raise_to_uncertain);
    }
    let field_count =
        ranking.iter().filter(|&&index| findings[index].task.is_some_and(Task::is_stained)).count();
    let message = if field_count > 1 {
        message!("aggregate-fields")
    } else if is_one_lesion {
        message!("aggregate-lesion-views")
    } else {
        message!("aggregate-views")
    };
    CaseResult {
        decision,
        probability: deciding_index.and_then(|index| findings[index].probability),
        deciding_index,
        worst_index: ranking.first().copied(),
        scored_count: ranking.len(),
        suspicious_count: findings.iter().filter(|finding| finding.is_suspicious()).count(),
        unscored_count,
        has_disagreement: highest != lowest,
        message: (ranking.len() > 1).then_some(message),
    }
}
