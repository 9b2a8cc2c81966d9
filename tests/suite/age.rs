//! The patient's age: its sources, its effect, and the two `likely-benign` thresholds. `aggregation.rs` covers panes
//! and frames.

use std::fmt::Write;
use std::path::Path;

use agatha::Age;
use agatha::dataset::readers::manifest;
use agatha::imaging::decode_image;
use agatha::labels::{Class, ClassKind};
use agatha::metrics::Decision::{LikelyBenign, NoLesionFound, Suspicious, Uncertain};
use agatha::metrics::{
    AgeEffect, LabelledScore, Metric, PlattCalibrator, PredictionRecord, Report, SampleWeighting, Thresholds,
};
use agatha::model::{DecisionRule, Model, ModelCard};
use dicom_dictionary_std::tags;
use serde_json::Value;

use crate::command::{run_cli, run_cli_json};
use crate::dicom_file::DataSet;
use crate::experiment::generate_table;
use crate::thresholds::{create_directory, find_card_metric, load_model};
use crate::training::{WHOLE_IMAGE_RECIPE, create_workspace, get_number, write_dataset};

/// Written by `tests/reference/age_effect.py`.
#[derive(serde::Deserialize)]
struct Reference {
    /// Patient, probability, age and label.
    samples: Vec<(usize, f32, Age, bool)>,
    slope: f32,
    centre: f32,
    auc_without_age: f32,
    auc_with_age: f32,
}

fn load_reference() -> (Reference, Vec<LabelledScore>) {
    let reference: Reference = serde_json::from_str(include_str!("../fixtures/age-effect.json")).unwrap();
    let to_score =
        |&(patient, score, age, is_positive)| LabelledScore { score, is_positive, patient, age: Some(age) };
    let scores = reference.samples.iter().map(to_score).collect();
    (reference, scores)
}

pub fn create_age(years: u8) -> Age {
    Age::try_from(f64::from(years)).unwrap()
}

fn get_thresholds(model: &Model) -> [Option<f32>; 2] {
    let thresholds = &model.rules.user_box.as_ref().unwrap().thresholds;
    [thresholds.likely_benign, thresholds.likely_benign_under_40]
}

#[test]
fn dicom_gives_patients_age_or_else_the_completed_years_between_its_dates() {
    for (age_string, birth_date, study_date, is_deidentified, expected) in [
        ("057Y", "19900101", "20200101", false, Some(57)),
        ("057Y", "", "", true, Some(57)),
        ("479M", "", "", false, Some(39)),
        ("480M", "", "", false, Some(40)),
        ("600W", "", "", false, Some(11)),
        ("", "19800615", "20200614", false, Some(39)),
        ("", "19800615", "20200615", false, Some(40)),
        ("", "1980.02.29", "2020.02.28", false, Some(39)),
        ("57", "19630101", "20200101", false, Some(57)),
        ("000Y", "19630101", "20200101", false, Some(57)),
        ("000Y", "", "", false, None),
        ("001D", "", "", false, None),
        ("999Y", "", "", false, None),
        ("+35Y", "", "", false, None),
        ("", "19900101", "20200101", true, None),
        ("", "19000101", "20100101", false, None),
        ("", "20200101", "20200101", false, None),
        ("", "20500101", "20200101", false, None),
        ("", "19901301", "20200101", false, None),
        ("", "19900101", "", false, None),
    ] {
        let file = DataSet::from_row(&[0, 1])
            .with_text(tags::PATIENT_AGE, age_string)
            .with_text(tags::PATIENT_BIRTH_DATE, birth_date)
            .with_text(tags::STUDY_DATE, study_date)
            .with_text(tags::PATIENT_IDENTITY_REMOVED, if is_deidentified { "YES" } else { "NO" });
        let age = decode_image(&file.encode_explicit(), 0).unwrap().metadata.age;
        assert_eq!(age.map(Age::get_years), expected, "{age_string} {birth_date} {study_date}");
    }
}

#[test]
fn a_manifest_age_may_be_blank_and_a_bad_one_names_its_line() {
    let rows = manifest::read_rows("file,Age\na,57\nb,\nc,39.0\nd,NA\ne,0").unwrap();
    let ages: Vec<_> =
        rows[..4].iter().map(|row| row.sample.as_ref().unwrap().age.map(Age::get_years)).collect();
    assert_eq!(ages, [Some(57), None, Some(39), None]);
    let error = rows[4].sample.as_ref().unwrap_err().to_string();
    assert!(error.starts_with("Line 6: The age must be") && error.contains("\"0\""), "{error}");
}

#[test]
fn the_age_effect_matches_statsmodels_and_is_clamped_to_the_ages_seen() {
    let (reference, scores) = load_reference();
    let without_age = scores.iter().map(|score| LabelledScore { age: None, is_positive: true, ..*score });
    let effect = AgeEffect::fit(&[scores.clone(), without_age.collect()].concat()).unwrap();
    assert!((effect.slope - reference.slope).abs() < 1e-4, "{effect:?} {}", reference.slope);
    assert!((effect.centre - reference.centre).abs() < 1e-3, "{effect:?} {}", reference.centre);

    let adjust = |age| effect.adjust_probability(0.3, age);
    assert_eq!([1, 120].map(create_age).map(adjust), effect.range.map(adjust));
    assert!((adjust(create_age(effect.centre.round() as u8)) - 0.3).abs() < 0.01);
}

#[test]
fn an_age_effect_needs_enough_patients_and_a_risk_that_rises_with_age() {
    let fit_slope = |patient_count: usize, get_years: fn(bool) -> u8| {
        let create_score = |index: usize| {
            let is_positive = index % 2 == 1;
            let age = Some(create_age(get_years(is_positive)));
            LabelledScore { score: 0.5, is_positive, patient: index % patient_count, age }
        };
        AgeEffect::fit(&(0..200).map(create_score).collect::<Vec<_>>()).map(|effect| effect.slope)
    };
    let get_separating_age = |is_positive| if is_positive { 60 } else { 40 };
    assert_eq!(fit_slope(40, get_separating_age), Some(0.15));
    assert_eq!(fit_slope(38, get_separating_age), None);
    assert_eq!(fit_slope(200, |is_positive| if is_positive { 40 } else { 60 }), None);
    assert_eq!(fit_slope(200, |_| 50), None);
}

#[test]
fn the_auc_with_age_is_cross_validated_and_no_other_metric_depends_on_age() {
    let (reference, scores) = load_reference();
    let classes = [(ClassKind::Benign, "benign"), (ClassKind::Cancer, "malignant")]
        .map(|(kind, label)| Class { kind, label: label.into() });
    let compute_metrics = |has_age: fn(usize) -> bool| {
        let create_record = |score: &LabelledScore| PredictionRecord {
            patient: score.patient,
            age: score.age.filter(|_| has_age(score.patient)),
            class_kind: classes[usize::from(score.is_positive)].kind,
            class_index: Some(score.is_positive.into()),
            prediction: Some((score.score, Uncertain)),
            ..PredictionRecord::default()
        };
        Report::new(&scores.iter().map(create_record).collect::<Vec<_>>(), &classes).all
    };
    let mut metrics = compute_metrics(|_| true);
    for (metric, expected) in [
        (Metric::AucWithoutAge, reference.auc_without_age),
        (Metric::AucWithAge, reference.auc_with_age),
        (Metric::AucAgeGain, reference.auc_with_age - reference.auc_without_age),
    ] {
        let estimate = metrics.get_estimate(metric).unwrap();
        assert!((estimate.value - expected).abs() < 3e-4, "{metric} {estimate} {expected}");
        assert!(estimate.low < estimate.value && estimate.value < estimate.high);
        metrics.values.remove(&metric);
    }
    assert_eq!(metrics.values, compute_metrics(|_| false).values);
    assert_eq!(metrics.values, compute_metrics(|patient| patient < 30).values);
}

#[test]
fn age_raises_a_decision_and_never_clears_an_image_past_its_threshold() {
    let rule = DecisionRule {
        calibrator: PlattCalibrator::fit(&load_reference().1, SampleWeighting::default()),
        thresholds: Thresholds {
            likely_benign: Some(0.05),
            likely_benign_under_40: Some(0.2),
            suspicious: 0.4,
        },
        age_effect: Some(AgeEffect { slope: 0.1, centre: 50.0, range: [20, 80].map(create_age) }),
    };
    // The image's probability, its decision, whether it passes the under-40 threshold, the age and the result.
    for (probability, decision, is_benign_under_40, years, expected) in [
        (0.15, Uncertain, true, 39, LikelyBenign),
        (0.15, Uncertain, false, 39, Uncertain),
        (0.21, Uncertain, false, 20, Uncertain),
        (0.06, Uncertain, true, 40, Uncertain),
        (0.41, Suspicious, false, 20, Suspicious),
        (0.04, LikelyBenign, true, 45, LikelyBenign),
        (0.04, LikelyBenign, true, 60, Uncertain),
        (0.04, LikelyBenign, true, 80, Suspicious),
        (0.3, Uncertain, false, 60, Suspicious),
        (0.1, NoLesionFound, false, 55, NoLesionFound),
        (0.1, NoLesionFound, false, 80, Uncertain),
    ] {
        let prediction = rule.apply_age(probability, decision, is_benign_under_40, create_age(years));
        assert_eq!(prediction.decision, expected, "{probability} at {years}");
        assert_eq!(prediction.probability > probability, years > 50);
    }
}

#[test]
fn hard_cases_lower_only_the_strict_threshold_and_the_other_needs_an_age_under_40() {
    let directory = create_directory(&[
        ("home.csv", generate_table(800, 3.0, 0.0, 1, 0)),
        ("alike.csv", generate_table(400, 3.0, 0.3, 1, 1)),
        ("hard.csv", generate_table(800, 1.0, 0.0, 1, 2)),
    ]);
    let directory = directory.path();
    let run = |arguments: &str| run_cli_json(directory, arguments);
    run("train recipe.toml home.csv --out trained");
    run("validate trained hard.csv --out ordinary");
    run("validate trained --hard-cases hard.csv --out alone");
    run("validate trained alike.csv --hard-cases hard.csv --out m");
    let [trained, ordinary, alone, model] =
        ["trained", "ordinary", "alone", "m"].map(|name| load_model(directory, name));
    let ([high, _], [low, _]) = (get_thresholds(&trained), get_thresholds(&ordinary));
    assert!(low.is_some() && low < high);
    assert_eq!(
        [&trained, &ordinary, &alone, &model].map(get_thresholds),
        [[high, high], [low, low], [low, high], [low, high]]
    );
    assert!(ModelCard::from_model(&model).takes_age && !ModelCard::from_model(&ordinary).takes_age);

    let under_40_misses = "At the under-40 threshold: cancers";
    assert!(find_card_metric(&model, "Unseen patients", under_40_misses).unwrap() <= 0.05);
    assert!(find_card_metric(&model, "hard", under_40_misses).unwrap() > 0.1);
    assert!(find_card_metric(&model, "hard", "Cancers called likely benign").unwrap() <= 0.05);
    assert_eq!(find_card_metric(&ordinary, "Unseen patients", under_40_misses), None);
    assert!(find_card_metric(&ordinary, "hard", under_40_misses).unwrap() <= 0.05);

    let report = &run("evaluate m alike.csv")[0];
    let mut predictive_values = Vec::new();
    for (option, metric) in [
        ("", "benign_likely_benign"),
        (" --age 40", "benign_likely_benign"),
        (" --age 39", "benign_likely_benign_under_40"),
    ] {
        let lines = run(&format!("diagnose --model m alike.csv{option}"));
        let cleared: Vec<&Value> =
            lines.iter().step_by(2).filter(|line| line["call"] == "likely-benign").collect();
        assert!((cleared.len() as f64 / 200.0 - get_number(report, metric)).abs() < 1e-6, "{option}");
        let highest = cleared
            .iter()
            .max_by(|a, b| get_number(a, "probability").total_cmp(&get_number(b, "probability")));
        predictive_values.push(highest.unwrap()["advice"]["of_100"].clone());
    }
    assert!(
        get_number(report, "benign_likely_benign_under_40")
            > get_number(report, "benign_likely_benign") + 0.2
    );
    assert!(predictive_values[0] == predictive_values[1] && predictive_values[0] != predictive_values[2]);

    // At a clinic with such cases, the under-40 threshold must hold too.
    let recalibrated = &run("evaluate m hard.csv --recalibrate clinic")[0];
    let clinic = load_model(directory, "clinic");
    let [strict, under_40] = get_thresholds(&clinic);
    assert!(under_40.is_none() || strict <= under_40, "{strict:?} {under_40:?}");
    assert!(get_number(recalibrated, "cancers_missed_under_40") > 0.1);
    assert!(find_card_metric(&clinic, "At the clinic", under_40_misses).unwrap() <= 0.05);
    assert!(get_number(&run("evaluate clinic alike.csv")[0], "cancers_missed_under_40") <= 0.05);
}

/// Writes the manifest `name`, in which one label in four contradicts the image and the cancers are older.
fn write_aged_dataset(directory: &Path, name: &str, patients: std::ops::Range<u64>) {
    let is_cancer = |patient: u64| (patient % 2 == 1) != (patient % 8 < 2);
    write_dataset(directory, name, patients.clone(), 1, is_cancer);
    let mut manifest = "file,label,patient,age\n".to_owned();
    for patient in patients {
        let (label, min_age) = if is_cancer(patient) { ("malignant", 45) } else { ("benign", 25) };
        writeln!(manifest, "secret-scan-{patient}-0.png,{label},{patient},{}", min_age + patient * 7 % 37)
            .unwrap();
    }
    std::fs::write(directory.join(name), manifest).unwrap();
}

#[test]
fn training_fits_the_age_effect_and_a_source_with_ages_is_evaluated_with_them() {
    let workspace = create_workspace(WHOLE_IMAGE_RECIPE, 24);
    let directory = workspace.path();
    write_aged_dataset(directory, "aged.csv", 200..264);
    let card = run_cli(directory, "train recipe.toml a.csv aged.csv --out m").unwrap();
    assert!(card.contains("A given age adjusts the probability") && card.contains("with the age"), "{card}");

    std::fs::write(directory.join("one.csv"), "file,age\nsecret-scan-100-0.png,30\nsecret-scan-100-0.png,")
        .unwrap();
    let [young, unknown] = &run_cli_json(directory, "diagnose --model m one.csv")[..] else { panic!() };
    let [listed, old] = &run_cli_json(directory, "diagnose --model m one.csv --age 80")[..] else { panic!() };
    assert_eq!((young, &unknown["age"], &old["age"]), (listed, &Value::Null, &80.into()));
    assert!([young, unknown, old].map(|line| get_number(line, "probability")).is_sorted_by(|a, b| a < b));
    assert_eq!(old["image_only"]["probability"], unknown["probability"]);
    assert_eq!([&young["call"], &unknown["call"], &old["call"]], ["uncertain", "uncertain", "suspicious"]);
    assert!(old["message"].as_str().unwrap().contains("adjusted for age 80"), "{old}");
    assert!(old["advice"]["of_100"].as_str().unwrap().contains("no measured figure"), "{old}");

    // When `aged` is left out, no training patient has an age.
    let report = &run_cli_json(directory, "evaluate recipe.toml a.csv aged.csv --split source")[0];
    let (sources, mean) = (&report["sources"], &report["source_mean"]);
    assert!(get_number(&sources["aged"], "auc_age_gain") > 0.03 && sources["a"]["auc_with_age"].is_null());
    let expected_mean = f64::midpoint(get_number(&sources["a"], "auc"), get_number(&sources["aged"], "auc"));
    assert!((get_number(mean, "auc") - expected_mean).abs() < 1e-6 && mean["auc_with_age"].is_null());
    let text = run_cli(directory, "evaluate recipe.toml a.csv aged.csv --split source").unwrap();
    let (_, mean_text) = text.split_once("Mean of 2 sources").unwrap();
    assert!(mean_text.contains("benign_likely_benign_under_40"), "{text}");
}

#[test]
fn an_earlier_model_ignores_the_age_and_a_bad_age_is_an_error() {
    let workspace = create_workspace("", 0);
    let model = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/format-4.agatha");
    let diagnose = |option: &str| {
        run_cli(
            workspace.path(),
            &format!("diagnose secret-scan-100-0.png --json --model {}{option}", model.display()),
        )
    };
    let expected = diagnose("").unwrap();
    assert!(expected.contains(r#""status":"ok""#), "{expected}");
    for years in [25, 85] {
        assert_eq!(diagnose(&format!(" --age {years}")).unwrap(), expected);
    }
    for text in ["0", "-3", "130", "old"] {
        assert!(diagnose(&format!(" --age {text}")).unwrap_err().contains("from 1 to 120"), "{text}");
    }
}
