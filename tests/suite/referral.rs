//! The referral rule, warning signs, and the short answer for a lesion.

use agatha::diagnosis::{Answer, ClinicalContext, Finding, Status, apply_warning_sign, combine_findings};
use agatha::metrics::Decision::{self, LikelyBenign, NoLesionFound, Suspicious, Uncertain};
use agatha::recipe::Task;
use agatha::referral::{Action, Category, Opinion, ReferralInput, ReferralRule, WarningSign};
use agatha::{Error, Language};
use proptest::prelude::*;

use crate::age::create_age;
use crate::command::{run_cli, run_cli_json};
use crate::{create_proptest_config, data};

const CLINIC_RULE: &str = r#"
suspicious = { action = "biopsy", days = 21 }
warning-sign = { action = "specialist", days = 3 }
uncertain = { action = "follow-up", days = 42 }
likely-benign = { action = "follow-up", days = 90 }
no-lesion-found = { action = "follow-up", days = 120 }
"#;

fn create_finding(task: Task, decision: Option<Decision>) -> Finding {
    let unscored = Finding::from(Error::from_text("empty"));
    let Some(decision) = decision else { return unscored };
    let probability = Some([0.01, 0.04, 0.2, 0.8][decision as usize]);
    Finding {
        status: Status::Ok,
        task: Some(task),
        decision: Some(decision),
        probability,
        message: None,
        ..unscored
    }
}

fn create_views(decisions: &[Decision]) -> Vec<Finding> {
    decisions.iter().map(|&decision| create_finding(Task::Ultrasound, Some(decision))).collect()
}

#[test]
fn the_strongest_action_and_the_earliest_referral_hold() {
    let (default_rule, clinic_rule) = (ReferralRule::default(), ReferralRule::parse(CLINIC_RULE).unwrap());
    let call = |decision| ReferralInput { decision: Some(decision), ..ReferralInput::default() };
    let with_sign = |input| ReferralInput { has_warning_sign: true, ..input };
    let with_category = |input, category| ReferralInput { category: Some(category), ..input };
    for (rule, input, expected) in [
        (default_rule, call(Suspicious), "Refer for biopsy within 2 weeks."),
        (default_rule, call(Uncertain), "Refer to a breast specialist within 4 weeks."),
        (default_rule, call(LikelyBenign), "Scan again in 6 months."),
        (default_rule, call(NoLesionFound), "Cancer is not ruled out. Review the whole examination today."),
        (default_rule, with_sign(call(Uncertain)), "Refer to a breast specialist within 2 weeks."),
        (default_rule, with_sign(ReferralInput::default()), "Refer to a breast specialist within 2 weeks."),
        (default_rule, with_category(call(Suspicious), Category::Benign), "Refer for biopsy within 2 weeks."),
        (
            default_rule,
            with_category(call(LikelyBenign), Category::LowSuspicion),
            "Refer for biopsy within 2 weeks.",
        ),
        (
            default_rule,
            with_category(call(NoLesionFound), Category::ProbablyBenign),
            "Scan again in 6 months.",
        ),
        (
            default_rule,
            ReferralInput { opinions: &[Opinion::Benign, Opinion::Suspicious], ..call(Uncertain) },
            "Refer for biopsy within 2 weeks.",
        ),
        (
            default_rule,
            ReferralInput { is_section: true, ..call(Uncertain) },
            "Have a pathologist read the whole slide within 4 weeks.",
        ),
        (clinic_rule, call(Uncertain), "Scan again in 6 weeks."),
        (clinic_rule, with_sign(call(Suspicious)), "Refer for biopsy within 3 days."),
    ] {
        assert_eq!(rule.select_referral(input).unwrap().text.to_string(), expected, "{input:?}");
    }
    assert_eq!(
        default_rule.select_referral(with_category(ReferralInput::default(), Category::Negative)),
        None
    );
}

#[test]
fn a_rule_that_would_delay_a_cancer_is_rejected() {
    for (from, to, expected) in [
        (r#""biopsy", days = 21"#, r#""follow-up", days = 21"#, "\"Suspicious\" needs a referral"),
        ("days = 3 ", "days = 61 ", "\"Warning sign\" needs a number of days from 0 to 60, and has 61"),
        (
            r#""follow-up", days = 90"#,
            r#""review", days = 90"#,
            "\"Likely benign\" needs at least a follow-up",
        ),
        ("days = 42", "days = 0", "from 1 to 90"),
        ("uncertain =", "unsure =", "unsure"),
        ("days = 21", "days = -1", "not a referral rule"),
    ] {
        let error = ReferralRule::parse(&CLINIC_RULE.replace(from, to)).unwrap_err().to_string();
        assert!(error.contains(expected), "{error}");
    }
    assert_eq!(ReferralRule::default().validate(), Ok(()));
}

#[test]
fn views_of_one_lesion_take_their_median_and_show_disagreement() {
    for (decisions, expected) in [
        (&[Suspicious, LikelyBenign][..], Suspicious),
        (&[Uncertain, Suspicious, Uncertain], Uncertain),
        (&[LikelyBenign, Suspicious, LikelyBenign], Uncertain),
        (&[Suspicious, Uncertain, Uncertain, Suspicious], Suspicious),
        (&[NoLesionFound, NoLesionFound, Suspicious], Suspicious),
        (&[NoLesionFound, LikelyBenign], LikelyBenign),
    ] {
        let case = combine_findings(&create_views(decisions), true);
        assert_eq!((case.decision, case.has_disagreement), (Some(expected), true), "{decisions:?}");
    }
    let mut findings = create_views(&[Uncertain; 3]);
    assert!(!combine_findings(&findings, true).has_disagreement);
    findings.push(create_finding(Task::Mammography, Some(Suspicious)));
    assert_eq!(combine_findings(&findings, true).deciding_index, Some(3));
}

#[test]
fn a_warning_sign_withdraws_every_negative_call_at_any_age() {
    let engine = &crate::diagnosis::ENGINE;
    let model_version = Some(engine.get_models()[0].get_version().to_owned());
    for decision in [NoLesionFound, LikelyBenign, Uncertain] {
        let finding = create_finding(Task::Ultrasound, Some(decision));
        let finding = Finding { model_version: model_version.clone(), is_benign_under_40: true, ..finding };
        assert!(engine.apply_age(finding.clone(), Some(create_age(25))).decision.unwrap().is_negative());
        let raised = engine.apply_age(apply_warning_sign(finding), Some(create_age(25)));
        assert_eq!((raised.decision, raised.image_only.unwrap().decision), (Some(Uncertain), decision));
        let referral = engine.create_advice(&raised, None).unwrap().referral.unwrap();
        assert_eq!((referral.action, referral.days), (Action::Specialist, 14));
    }
}

proptest! {
    #![proptest_config(create_proptest_config(300))]

    #[test]
    fn an_answer_is_short_in_every_language_and_reassures_only_if_every_image_does(
        decisions in prop::collection::vec(prop::option::of(prop::sample::select(&Decision::ALL[..])), 1..5),
        task in prop::sample::select(&[Task::Ultrasound, Task::Histology][..]),
        is_one_lesion: bool,
        has_sign: bool,
        has_clinic_rule: bool,
    ) {
        let findings = decisions.iter().map(|&decision| create_finding(task, decision));
        let findings = Vec::from_iter(findings.map(|finding| if has_sign { apply_warning_sign(finding) } else { finding }));
        let signs = Vec::from_iter(has_sign.then_some(WarningSign::HardLump));
        let rule = if has_clinic_rule { ReferralRule::parse(CLINIC_RULE).unwrap() } else { ReferralRule::default() };
        let context = ClinicalContext { is_one_lesion, signs, ..ClinicalContext::default() };
        let Answer { case, headline, risk, notice, referral, work_up } = Answer::new(&findings, &context, &rule);

        let is_negative = !has_sign && decisions.iter().all(|decision| decision.is_some_and(Decision::is_negative));
        prop_assert_eq!(case.decision.is_some_and(Decision::is_negative), is_negative);
        prop_assert_eq!(referral.is_some(), has_sign || case.decision.is_some());
        let sentences = [headline, risk, notice, referral.map(|referral| referral.text), Some(work_up)];
        for language in Language::ALL {
            let text = Vec::from_iter(sentences.iter().flatten().map(|sentence| sentence.format_in(language))).join(" ");
            prop_assert!(text.split_whitespace().count() < 40, "{}", text);
        }
    }
}

#[test]
fn the_command_takes_signs_a_rule_and_a_language() {
    let Some(images) = data::find_dataset("bus-uclm").map(|dataset| dataset.join("images")) else { return };
    let directory = tempfile::tempdir().unwrap();
    std::fs::write(directory.path().join("rule.toml"), CLINIC_RULE).unwrap();
    for name in ["FLKA_003.jpg", "DAPA_006.jpg"] {
        std::fs::copy(images.join(name), directory.path().join(name)).unwrap();
    }
    let arguments =
        "diagnose FLKA_003.jpg DAPA_006.jpg absent.png --lesion --sign hard-lump --referral-rule rule.toml";
    let [english, spanish] =
        ["en", "ES"].map(|code| run_cli_json(directory.path(), &format!("{arguments} --lang {code}")));
    let case = &english[3]["case"];
    assert_eq!(
        (&case["call"], &case["has_disagreement"], &case["unread"]),
        (&"suspicious".into(), &true.into(), &1.into())
    );
    assert_eq!(case["referral"]["text"], "Refer for biopsy within 3 days.");
    assert_eq!(english[1]["advice"]["next_step"], "Refer to a breast specialist within 3 days.");
    for (line, pointer) in
        [(0, "/advice/headline"), (0, "/lesions/0/measures/0"), (2, "/message"), (3, "/case/referral/text")]
    {
        assert_ne!(english[line].pointer(pointer).unwrap(), spanish[line].pointer(pointer).unwrap());
    }
    assert_eq!(
        (&english[0]["call"], &english[0]["probability"]),
        (&spanish[0]["call"], &spanish[0]["probability"])
    );
    let error = run_cli(directory.path(), "diagnose FLKA_003.jpg --lang de").unwrap_err();
    assert!(error.contains("en, es, fr, pt, sw, ar"), "{error}");
}
