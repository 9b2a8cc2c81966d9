//! The short answer for one lesion: its call, one risk figure and one action.

use serde::{Deserialize, Serialize};

use super::{CaseResult, Finding, combine_findings, to_display_percent};
use crate::Message;
use crate::metrics::Decision;
use crate::recipe::Task;
use crate::referral::{Category, Opinion, Referral, ReferralInput, ReferralRule, WarningSign};

/// What the clinician states about a group of images.
#[derive(Debug, Clone, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ClinicalContext {
    /// Whether every image is a view of the same lesion.
    pub is_one_lesion: bool,
    pub signs: Vec<WarningSign>,
    pub category: Option<Category>,
    pub opinions: Vec<Opinion>,
}

/// Its sentences have under 40 words in all, in every language.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Answer {
    pub case: CaseResult,
    /// This and `risk` are absent if no image has a call.
    pub headline: Option<Message>,
    pub risk: Option<Message>,
    /// That an image was not read, or else that the views disagree.
    pub notice: Option<Message>,
    /// Absent if neither a call nor the clinician's findings give an action.
    pub referral: Option<Referral>,
    pub work_up: Message,
}

impl Answer {
    /// `findings` are already adjusted for the patient's age and signs.
    pub fn new(findings: &[Finding], context: &ClinicalContext, rule: &ReferralRule) -> Self {
        let case = combine_findings(findings, context.is_one_lesion);
        let is_at_chance = case.deciding_index.is_some_and(|index| findings[index].is_at_chance);
        let mut tasks = findings.iter().filter_map(|finding| finding.task).peekable();
        let referral = rule.select_referral(ReferralInput {
            decision: case.decision.filter(|_| !is_at_chance),
            has_warning_sign: !context.signs.is_empty(),
            category: context.category,
            opinions: &context.opinions,
            is_section: tasks.peek().is_some() && tasks.all(Task::is_stained),
        });
        let notice = if case.decision.is_some() && case.unscored_count > 0 {
            Some(message!("answer-unread", unread = case.unscored_count, count = findings.len()))
        } else {
            case.has_disagreement.then(|| message!("answer-disagreement"))
        };
        let describe_risk = |probability| message!("answer-risk", percent = to_display_percent(probability));
        Answer {
            headline: case.decision.map(Decision::get_name),
            risk: if is_at_chance {
                Some(message!("next-step-at-chance"))
            } else {
                case.probability.map(describe_risk)
            },
            notice,
            referral,
            work_up: message!("advice-work-up"),
            case,
        }
    }
}
