//! Suggested BI-RADS descriptors, from a manifest to a result, on synthetic images.

use std::path::Path;

use agatha::descriptors::Descriptor;
use agatha::model::{Model, ModelCard};
use serde_json::{Value, json};

use crate::command::{run_cli, run_cli_json};
use crate::training::{create_lesion_recipe, create_workspace, get_number};

const PATIENT_COUNT: u64 = 40;
const COMPLEX_MASS_SENTENCE: &str = "may be a complex cystic and solid mass";

/// Labels the striped lesions of `a.csv` irregular, not circumscribed and complex. Posterior features are unrelated
/// to the image, and orientation has no term of the lexicon.
fn add_descriptor_columns(directory: &Path) {
    let manifest = std::fs::read_to_string(directory.join("a.csv")).unwrap();
    let mut lines = manifest.lines();
    let mut text =
        format!("{},Shape,margin,Echo pattern,posterior_features,orientation\n", lines.next().unwrap());
    for (patient, line) in lines.enumerate() {
        let terms =
            ["oval,circumscribed,hypoechoic", "irregular,spiculated,complex cystic/solid"][patient % 2];
        let posterior_features = ["no", "shadowing"][patient / 2 % 2];
        text += &format!("{line},{terms},{posterior_features},radial\n");
    }
    std::fs::write(directory.join("a.csv"), text).unwrap();
}

/// Writes `model` with thresholds at which every lesion is `likely-benign`, at any age.
fn write_permissive_model(mut model: Model, path: &Path) {
    for is_boxed in [true, false] {
        let thresholds = &mut model.rules.get_lesion_rule_mut(is_boxed).unwrap().thresholds;
        thresholds.suspicious = 2.0;
        thresholds.likely_benign = Some(1.5);
        thresholds.likely_benign_under_40 = Some(1.6);
    }
    std::fs::write(path, model.to_bytes()).unwrap();
}

fn list_codes(finding: &Value) -> Value {
    let descriptors = finding["lesions"][0]["descriptors"].as_array().unwrap();
    descriptors.iter().map(|suggestion| json!([suggestion["descriptor"], suggestion["term"]])).collect()
}

fn check_card(card: &str) {
    for expected in [
        "Suggested descriptors on unseen patients, with a box",
        "Suggested descriptors on unseen patients, with no box",
        "| Margin: kappa on 40 patients |",
        "| Posterior features: kappa on 40 patients (too low, not shown) |",
        "Complex cystic and solid masses flagged, of 20",
        "Orientation: not shown.",
        "It can miss such a mass.",
    ] {
        assert!(card.contains(expected), "{expected} is not in {card}");
    }
}

fn check_suggestions(directory: &Path) {
    let diagnose = |patient| format!("diagnose --model own.agatha secret-scan-{patient}-0.png");
    let expected =
        json!([["shape", "oval-or-round"], ["margin", "circumscribed"], ["echo-pattern", "hypoechoic"]]);
    assert_eq!(list_codes(&run_cli_json(directory, &diagnose(100))[0]), expected);
    let text = run_cli(directory, &diagnose(101)).unwrap();
    let expected =
        "not a BI-RADS category: Shape: irregular. Margin: not circumscribed. Echo pattern: complex";
    assert!(text.contains(expected) && !text.contains(" outline."), "{text}");
}

fn check_complex_masses_are_raised(directory: &Path, model: &Model) {
    // The detector must act by itself, as it does where echo pattern is not shown.
    let mut detector_only = model.clone();
    detector_only.descriptors.as_mut().unwrap().heads.clear();
    write_permissive_model(detector_only, &directory.join("with.agatha"));
    write_permissive_model(Model { descriptors: None, ..model.clone() }, &directory.join("without.agatha"));
    for (name, age_option, expected_call) in
        [("with", "", "uncertain"), ("with", " --age 25", "uncertain"), ("without", "", "likely-benign")]
    {
        let arguments = format!("diagnose --model {name}.agatha secret-scan-101-0.png{age_option}");
        let finding = &run_cli_json(directory, &arguments)[0];
        assert_eq!([&finding["call"], &finding["lesions"][0]["call"]], [expected_call; 2], "{finding}");
        assert_eq!(
            finding["message"].to_string().contains(COMPLEX_MASS_SENTENCE),
            name == "with",
            "{finding}"
        );
        assert_eq!(list_codes(finding), json!([]));
    }
    for box_option in ["", " --no-box"] {
        let [with, without] = ["with", "without"].map(|name| {
            run_cli_json(directory, &format!("evaluate {name}.agatha b.csv{box_option}")).remove(0)
        });
        assert_eq!(get_number(&with, "cancers_missed"), 0.0, "{with}");
        assert!(get_number(&without, "cancers_missed") > 0.5, "{without}");
        assert!(get_number(&with, "benign_likely_benign") > 0.5, "{with}");
    }
}

#[test]
fn descriptors_are_trained_measured_and_suggested() {
    let workspace =
        create_workspace(&create_lesion_recipe().replace("mammography", "ultrasound"), PATIENT_COUNT);
    let directory = workspace.path();
    add_descriptor_columns(directory);
    check_card(&run_cli(directory, "train recipe.toml a.csv --out own.agatha").unwrap());
    check_suggestions(directory);

    let mut model = Model::from_bytes(&std::fs::read(directory.join("own.agatha")).unwrap()).unwrap();
    check_complex_masses_are_raised(directory, &model);

    let detector = model.descriptors.as_mut().unwrap().complex_mass.as_mut().unwrap();
    detector.rates[0].complex_masses_flagged.low = 0.0;
    let limits = ModelCard::from_model(&model).limits;
    assert!(limits.iter().any(|limit| limit.to_string().contains("not clearly better than chance")));

    let descriptors = model.descriptors.as_mut().unwrap();
    let hidden_head = descriptors.heads.last().unwrap();
    assert!(hidden_head.descriptor == Descriptor::PosteriorFeatures && hidden_head.classifier.is_none());
    descriptors.complex_mass.as_mut().unwrap().model.weights.pop();
    assert!(model.finalize().unwrap_err().to_string().contains("damaged"));
}
