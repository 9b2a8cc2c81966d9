//! The referral rule: one action and one interval for each situation. Its keys are public, in TOML and in the page's storage.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::metrics::Decision;
use crate::{Message, Result};

/// The WHO's target for a diagnosis, in days from the first visit.
const MAX_REFERRAL_DAYS: u16 = 60;
const MAX_UNCERTAIN_DAYS: u16 = 90;
const MAX_FOLLOW_UP_DAYS: u16 = 366;

/// A row of the rule.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Situation {
    Suspicious,
    WarningSign,
    Uncertain,
    LikelyBenign,
    NoLesionFound,
}

/// Ordered from the weakest to the strongest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    /// The clinician reviews the examination.
    Review,
    /// The patient comes back for another scan.
    FollowUp,
    Specialist,
    Biopsy,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct ReferralStep {
    pub action: Action,
    /// From the examination. 0 is the same day.
    pub days: u16,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct ReferralRule {
    suspicious: ReferralStep,
    warning_sign: ReferralStep,
    uncertain: ReferralStep,
    likely_benign: ReferralStep,
    no_lesion_found: ReferralStep,
}

impl Action {
    /// Whether the patient is sent to someone else.
    pub fn is_referral(self) -> bool {
        self >= Action::Specialist
    }
}

impl Situation {
    const ALL: [Self; 5] =
        [Self::Suspicious, Self::WarningSign, Self::Uncertain, Self::LikelyBenign, Self::NoLesionFound];

    pub fn get_name(self) -> Message {
        match self {
            Self::Suspicious => Decision::Suspicious.get_name(),
            Self::WarningSign => message!("referral-warning-sign"),
            Self::Uncertain => Decision::Uncertain.get_name(),
            Self::LikelyBenign => Decision::LikelyBenign.get_name(),
            Self::NoLesionFound => Decision::NoLesionFound.get_name(),
        }
    }

    /// Returns the weakest action and the longest interval, in days, that any clinic's rule may give.
    fn get_limits(self) -> (Action, u16) {
        match self {
            Self::Suspicious | Self::WarningSign => (Action::Specialist, MAX_REFERRAL_DAYS),
            Self::Uncertain => (Action::FollowUp, MAX_UNCERTAIN_DAYS),
            Self::LikelyBenign => (Action::FollowUp, MAX_FOLLOW_UP_DAYS),
            Self::NoLesionFound => (Action::Review, MAX_FOLLOW_UP_DAYS),
        }
    }
}

impl From<Decision> for Situation {
    fn from(decision: Decision) -> Self {
        match decision {
            Decision::Suspicious => Self::Suspicious,
            Decision::Uncertain => Self::Uncertain,
            Decision::LikelyBenign => Self::LikelyBenign,
            Decision::NoLesionFound => Self::NoLesionFound,
        }
    }
}

impl Default for ReferralRule {
    /// `docs/referral.md` gives the guideline behind each row.
    fn default() -> Self {
        ReferralRule {
            suspicious: ReferralStep { action: Action::Biopsy, days: 14 },
            warning_sign: ReferralStep { action: Action::Specialist, days: 14 },
            uncertain: ReferralStep { action: Action::Specialist, days: 28 },
            likely_benign: ReferralStep { action: Action::FollowUp, days: 180 },
            no_lesion_found: ReferralStep { action: Action::Review, days: 0 },
        }
    }
}

impl ReferralRule {
    pub fn parse(toml_text: &str) -> Result<Self> {
        let rule: Self = toml::from_str(toml_text)
            .map_err(|cause| engine_error!("referral-parse-failed", cause = cause.message()))?;
        rule.validate().map(|()| rule)
    }

    pub fn get_step(&self, situation: Situation) -> ReferralStep {
        match situation {
            Situation::Suspicious => self.suspicious,
            Situation::WarningSign => self.warning_sign,
            Situation::Uncertain => self.uncertain,
            Situation::LikelyBenign => self.likely_benign,
            Situation::NoLesionFound => self.no_lesion_found,
        }
    }

    /// Fails if a step is too weak or too late for its situation.
    pub fn validate(&self) -> Result<()> {
        for situation in Situation::ALL {
            let (ReferralStep { action, days }, name) = (self.get_step(situation), situation.get_name());
            let (min_action, max_days) = situation.get_limits();
            let valid_days: RangeInclusive<u16> = u16::from(action == Action::FollowUp)..=max_days;
            if action < min_action && min_action.is_referral() {
                return Err(engine_error!("referral-needs-referral", situation = name));
            } else if action < min_action {
                return Err(engine_error!("referral-needs-follow-up", situation = name));
            } else if !valid_days.contains(&days) {
                let (min, max) = valid_days.into_inner();
                return Err(engine_error!(
                    "referral-days",
                    situation = name,
                    min = min,
                    max = max,
                    days = days
                ));
            }
        }
        Ok(())
    }
}
