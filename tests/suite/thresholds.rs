//! A model says `likely-benign` only with a tested threshold, and its card and advice match its thresholds.

use std::path::Path;

use agatha::labels::ClassKind;
use agatha::metrics::{Decision, PredictionRecord, is_threshold_supported};
use agatha::model::{Model, ModelCard};
use tempfile::TempDir;

use crate::command::{run_cli, run_cli_json};
use crate::experiment::generate_table;
use crate::training::{
    WHOLE_IMAGE_RECIPE, create_lesion_recipe, create_workspace, get_number, write_dataset,
};

const RECIPE: &str =
    "task = 'table'\nmay_reassure = true\ntolerance = 10\nclassifier = { kind = 'logistic', ridge = 0.001 }";

pub fn create_directory(files: &[(&str, String)]) -> TempDir {
    let directory = tempfile::tempdir().unwrap();
    for (name, text) in files.iter().chain([&("recipe.toml", RECIPE.into())]) {
        std::fs::write(directory.path().join(name), text).unwrap();
    }
    directory
}

pub fn load_model(directory: &Path, name: &str) -> Model {
    Model::from_bytes(&std::fs::read(directory.join(name)).unwrap()).unwrap()
}

pub fn find_card_metric(model: &Model, setting: &str, name: &str) -> Option<f32> {
    let mut metrics = ModelCard::from_model(model).metrics.into_iter();
    metrics
        .find(|metric| {
            metric.setting.to_string().contains(setting) && metric.name.to_string().starts_with(name)
        })
        .map(|metric| metric.value)
}

#[test]
fn a_threshold_needs_60_cancer_patients_who_tested_it_and_must_hold_on_each_source() {
    let create_cancers = |count: usize, missed_count: usize, had_threshold: bool| -> Vec<PredictionRecord> {
        let create_record = |patient| {
            let decision = if patient < missed_count { Decision::LikelyBenign } else { Decision::Suspicious };
            PredictionRecord {
                patient,
                class_kind: ClassKind::Cancer,
                prediction: Some((0.5, decision)),
                had_threshold,
                ..PredictionRecord::default()
            }
        };
        (0..count).map(create_record).collect()
    };
    assert!(is_threshold_supported(&create_cancers(60, 3, true), &create_cancers(20, 1, true)));
    assert!(!is_threshold_supported(&create_cancers(60, 4, true), &[]));
    assert!(!is_threshold_supported(&create_cancers(60, 0, true), &create_cancers(20, 2, true)));
    assert!(!is_threshold_supported(
        &[create_cancers(59, 0, true), create_cancers(200, 0, false)].concat(),
        &[]
    ));
}

#[test]
fn a_threshold_that_no_fold_tested_does_not_ship() {
    // 66 cancer patients support a threshold in the final fit, and the 53 of an outer fold do not.
    let directory = create_directory(&[("few.csv", generate_table(264, 4.0, 0.0, 1, 0))]);
    let card = run_cli(directory.path(), "train recipe.toml few.csv --out m").unwrap();
    assert!(
        card.contains("66 of them with cancer") && card.contains("never says \"likely benign\""),
        "{card}"
    );
    assert!(!load_model(directory.path(), "m").rules.has_likely_benign(true));
}

#[test]
fn the_card_of_a_model_whose_threshold_was_removed_describes_it_without_one() {
    let directory = create_directory(&[
        ("home.csv", generate_table(800, 2.0, 0.0, 1, 0)),
        ("low.csv", generate_table(400, 2.0, -2.0, 1, 1)),
    ]);
    run_cli(directory.path(), "train recipe.toml home.csv low.csv --out m").unwrap();
    let model = load_model(directory.path(), "m");
    assert!(
        !model.rules.has_likely_benign(true)
            && ModelCard::from_model(&model)
                .limits
                .iter()
                .any(|limit| limit.to_string().contains("without one"))
    );
    assert_eq!(
        find_card_metric(&model, "Unseen patients", "Benign findings called likely benign"),
        Some(0.0)
    );
}

#[test]
fn validation_lowers_the_threshold_where_it_fails_and_advice_quotes_the_worst_source() {
    let directory = create_directory(&[
        ("home.csv", generate_table(800, 3.0, 0.0, 1, 0)),
        ("alike.csv", generate_table(400, 3.0, 0.3, 1, 1)),
        ("hard.csv", generate_table(800, 1.0, 0.0, 1, 2)),
        ("fresh.csv", generate_table(2000, 1.0, 0.0, 1, 3)),
    ]);
    let run = |arguments: &str| run_cli_json(directory.path(), arguments).remove(0);
    run("train recipe.toml home.csv --out m");
    let card = run_cli(directory.path(), "validate m alike.csv hard.csv --out strict").unwrap();
    assert!(card.contains("On hard") && !card.contains("On alike"), "{card}");
    let [before, after] = ["m", "strict"].map(|model| run(&format!("evaluate {model} fresh.csv")));
    assert!(get_number(&before, "cancers_missed") > 0.1 && get_number(&after, "cancers_missed") <= 0.05);
    assert!(get_number(&after, "benign_likely_benign") > 0.0 && after["auc"] == before["auc"]);

    let model = load_model(directory.path(), "strict");
    assert_eq!(find_card_metric(&model, "Unseen patients", "Benign findings called likely benign"), None);
    let sensitivity = 100.0 * find_card_metric(&model, "hard", "Cancers called suspicious").unwrap();
    let advice = &run("diagnose --model strict alike.csv")["advice"];
    assert!(
        advice["reliability"].as_str().unwrap().contains(&format!("that was {sensitivity:.0} (")),
        "{advice}"
    );
    assert!(
        run_cli(directory.path(), "validate strict hard.csv --out again").unwrap_err().contains("already")
    );
}

#[test]
fn a_model_at_chance_calls_nothing_suspicious_and_advises_no_biopsy() {
    let directory = create_directory(&[("noise.csv", generate_table(200, 0.0, 0.0, 1, 0))]);
    assert!(
        run_cli(directory.path(), "train recipe.toml noise.csv --out m")
            .unwrap()
            .contains("no better than chance")
    );
    for line in run_cli_json(directory.path(), "diagnose --model m noise.csv") {
        assert!(
            line["call"] == "uncertain"
                && line["advice"]["next_step"].as_str().unwrap().contains("Do not act"),
            "{line}"
        );
    }
}

#[test]
fn recalibration_without_boxes_also_applies_to_boxed_lesions() {
    let directory = create_workspace(&create_lesion_recipe(), 12);
    write_dataset(directory.path(), "boxed.csv", 300..330, 1, |patient| patient % 2 == 1 && patient < 322);
    let manifest = std::fs::read_to_string(directory.path().join("boxed.csv")).unwrap();
    std::fs::write(directory.path().join("ours.csv"), manifest.replace(",mask", ",unused")).unwrap();
    run_cli(directory.path(), "train recipe.toml a.csv --out m").unwrap();
    run_cli(directory.path(), "evaluate m ours.csv --recalibrate ours").unwrap();
    let [before, after] = ["m", "ours"].map(|model| {
        let arguments = format!("diagnose --model {model} secret-scan-101-0.png --box 36,42,56,44");
        run_cli_json(directory.path(), &arguments).remove(0)
    });
    assert!(
        (get_number(&before, "probability") - get_number(&after, "probability")).abs() > 0.01,
        "{before} {after}"
    );
    assert!(after["advice"]["reliability"].as_str().unwrap().starts_with("On 30 unseen patients"), "{after}");
}

#[test]
fn a_resized_copy_of_a_training_image_is_excluded_from_evaluation() {
    let directory = create_workspace(WHOLE_IMAGE_RECIPE, 12);
    run_cli(directory.path(), "train recipe.toml a.csv --out m").unwrap();
    let mut manifest = "file,label\n".to_owned();
    for patient in 0..12 {
        let original = image::open(directory.path().join(format!("secret-scan-{patient}-0.png"))).unwrap();
        let resized = original.resize(160, 160, image::imageops::FilterType::CatmullRom);
        resized.save(directory.path().join(format!("{patient}.jpg"))).unwrap();
        manifest += &format!("{patient}.jpg,{}\n", ["benign", "malignant"][patient % 2]);
    }
    std::fs::write(directory.path().join("copies.csv"), manifest).unwrap();
    let report = &run_cli_json(directory.path(), "evaluate m copies.csv b.csv")[0];
    assert_eq!((&report["left_out"], &report["images"]), (&12.into(), &10.into()));
}
