//! Applies a warning sign to a finding. It needs no model, and it leaves the probability unchanged.

use super::{Finding, ImageOnlyResult};
use crate::metrics::Decision;

/// Raises every negative call to `uncertain`. Apply it before the age, whose threshold for patients under 40 it withdraws.
pub fn apply_warning_sign(mut finding: Finding) -> Finding {
    finding.has_warning_sign = true;
    finding.is_benign_under_40 = false;
    for lesion in &mut finding.lesions {
        (lesion.decision, lesion.is_benign_under_40) = (lesion.decision.raise_to_uncertain(), false);
    }
    if let Some((probability, decision)) = finding.probability.zip(finding.decision)
        && decision.is_negative()
    {
        finding.image_only.get_or_insert(ImageOnlyResult { probability, decision });
        finding.decision = Some(Decision::Uncertain);
        finding.add_message(message!("sign-raised-call"));
    }
    finding
}
