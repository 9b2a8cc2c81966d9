//! What to do next, and how soon. The rule is data that a clinic can edit, and it knows nothing of any model.

mod clinical;
mod rule;
mod selection;

pub use clinical::{Category, Opinion, WarningSign};
pub use rule::{Action, ReferralRule, ReferralStep, Situation};
pub use selection::{Referral, ReferralInput};
