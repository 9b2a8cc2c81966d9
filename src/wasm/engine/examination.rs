//! The language, the patient's signs and a lesion's answer. None needs a model or pixels.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::diagnosis::{self, Answer, ClinicalContext, Finding};
use crate::referral::ReferralRule;
use crate::wasm::conversion::{deserialize_messages, from_js, to_js};
use crate::{Language, Result};

/// Sets the language of all text that this instance of the engine returns from now on.
#[wasm_bindgen(js_name = setLanguage)]
pub fn set_language(language: Ts<Language>) -> Result<()> {
    from_js(&language).map(Language::set_active)
}

/// Returns `finding` with its text in the active language. `templates` came with it, from this version of the engine.
#[wasm_bindgen(js_name = localizeFinding)]
pub fn localize_finding(finding: Ts<Finding>, templates: &str) -> Result<Ts<Finding>> {
    let mut finding = from_js(&finding)?;
    for (text, message) in finding.iter_messages_mut().zip(deserialize_messages(templates)?) {
        *text = message;
    }
    Ok(to_js(&finding))
}

#[wasm_bindgen(js_name = applyWarningSign)]
pub fn apply_warning_sign(finding: Ts<Finding>) -> Result<Ts<Finding>> {
    Ok(to_js(&diagnosis::apply_warning_sign(from_js(&finding)?)))
}

#[wasm_bindgen(js_name = createAnswer)]
pub fn create_answer(
    findings: Vec<Ts<Finding>>,
    context: Ts<ClinicalContext>,
    rule: Ts<ReferralRule>,
) -> Result<Ts<Answer>> {
    let findings = findings.iter().map(from_js).collect::<Result<Vec<_>>>()?;
    Ok(to_js(&Answer::new(&findings, &from_js(&context)?, &from_js(&rule)?)))
}

#[wasm_bindgen(js_name = getDefaultReferralRule)]
pub fn get_default_referral_rule() -> Ts<ReferralRule> {
    to_js(&ReferralRule::default())
}

/// Throws if a step is too weak or too late for its situation.
#[wasm_bindgen(js_name = validateReferralRule)]
pub fn validate_referral_rule(rule: Ts<ReferralRule>) -> Result<()> {
    from_js(&rule)?.validate()
}
