//! Applies a referral rule to a call and to what the clinician recorded. The clinician can only strengthen the action.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Action, Category, Opinion, ReferralRule, ReferralStep, Situation};
use crate::Message;
use crate::metrics::Decision;

#[derive(Debug, Clone, Copy, Default)]
pub struct ReferralInput<'a> {
    /// `None` if there is no call to act on.
    pub decision: Option<Decision>,
    pub has_warning_sign: bool,
    pub category: Option<Category>,
    pub opinions: &'a [Opinion],
    /// Whether the images are H&E sections, for which every action is a pathologist's reading.
    pub is_section: bool,
}

/// The serialized names are the public JSON and npm interface.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Referral {
    pub action: Action,
    /// From the examination. 0 is the same day.
    pub days: u16,
    /// The row of the rule that gave `action`.
    pub situation: Situation,
    /// The action and its urgency, as a sentence.
    pub text: Message,
}

impl ReferralRule {
    /// Returns the strongest action of the rows that apply, or `None` if none does. A referral takes the shortest
    /// interval of any row that refers.
    pub fn select_referral(&self, input: ReferralInput) -> Option<Referral> {
        let mut situations = Vec::from_iter(input.decision.map(Situation::from));
        situations.extend(input.category.and_then(Category::get_situation));
        situations.extend(input.opinions.iter().filter_map(|opinion| opinion.get_situation()));
        situations.extend(input.has_warning_sign.then_some(Situation::WarningSign));
        let situation = situations.iter().copied().max_by_key(|&situation| {
            let ReferralStep { action, days } = self.get_step(situation);
            (action, Reverse(days))
        })?;
        let ReferralStep { action, days } = self.get_step(situation);
        let steps = situations.into_iter().map(|situation| self.get_step(situation));
        let days = steps.filter(|step| step.action.is_referral()).map(|step| step.days).min().unwrap_or(days);
        let step = ReferralStep { action, days };
        Some(Referral { action, days, situation, text: describe_step(step, input.is_section) })
    }
}

fn describe_step(ReferralStep { action, days }: ReferralStep, is_section: bool) -> Message {
    let period = describe_period(days);
    let deadline =
        if days == 0 { message!("referral-today") } else { message!("referral-within", period = period) };
    match action {
        _ if is_section => message!("referral-pathologist", deadline = deadline),
        Action::Biopsy => message!("referral-biopsy", deadline = deadline),
        Action::Specialist => message!("referral-specialist", deadline = deadline),
        Action::FollowUp => message!("referral-follow-up", period = period),
        Action::Review => message!("referral-review", deadline = deadline),
    }
}

fn describe_period(days: u16) -> Message {
    if days >= 90 && days.is_multiple_of(30) {
        message!("referral-period-months", count = days / 30)
    } else if days.is_multiple_of(7) {
        message!("referral-period-weeks", count = days / 7)
    } else {
        message!("referral-period-days", count = days)
    }
}
