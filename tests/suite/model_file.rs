//! Model files. The fixtures stand for files that users have stored, so they are never regenerated.

use std::collections::BTreeSet;
use std::path::Path;

use agatha::metrics::Decision;
use agatha::model::{Model, ModelCard, RowPrediction};
use rmpv::Value;

use crate::command::run_cli_json;
use crate::data;

#[test]
fn a_model_file_opens_whole_or_says_why_not() {
    let valid = include_bytes!("../../models/ultrasound.agatha");
    let rewritten = Model::from_bytes(valid).unwrap().to_bytes();
    assert!(Model::from_bytes(&rewritten).unwrap().to_bytes() == rewritten);
    let corrupt_byte = |index: usize| [&valid[..index], &[valid[index] + 1], &valid[index + 1..]].concat();
    for (bytes, cause) in [
        (b"PK".to_vec(), "not an Agatha model"),
        (valid[..20].to_vec(), "damaged"),
        (valid[..valid.len() - 1].to_vec(), "damaged"),
        (corrupt_byte(60), "damaged"),
        (corrupt_byte(13), "Update Agatha"),
    ] {
        assert!(Model::from_bytes(&bytes).unwrap_err().to_string().contains(cause), "{cause}");
    }
}

#[test]
fn format_3_files_keep_their_extractors_and_their_predictions() {
    let workspace = crate::training::create_workspace("", 0);
    for (name, expected) in
        [("measurements", 0.8818), ("pooled", 0.7557), ("patches", 0.5389), ("gated", 0.8774)]
    {
        let model =
            Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/fixtures/format-3-{name}.agatha"));
        let arguments = format!("diagnose secret-scan-101-0.png --model {}", model.display());
        let finding = &run_cli_json(workspace.path(), &arguments)[0];
        assert!((finding["probability"].as_f64().unwrap() - expected).abs() < 0.005, "{name}: {finding}");
    }
}

#[test]
fn a_format_2_file_keeps_its_classes_and_its_predictions() {
    let model = Model::from_bytes(include_bytes!("../fixtures/format-2.agatha")).unwrap();
    let RowPrediction { row, is_rejected } = model.predict_row(&[1.8, 2.0]).unwrap();
    assert_eq!(
        (model.get_version(), row.prediction.unwrap().decision, is_rejected),
        ("table-8361e139", Decision::Suspicious, false)
    );
    assert_eq!(
        row.class_probabilities.iter().map(|probability| (probability * 1000.0).round()).collect::<Vec<_>>(),
        [49.0, 71.0, 880.0]
    );
}

#[test]
fn a_format_1_file_keeps_its_card_and_its_predictions() {
    let card =
        ModelCard::from_model(&Model::from_bytes(include_bytes!("../fixtures/format-1.agatha")).unwrap());
    assert_eq!((&*card.version, &*card.terms.to_string()), ("ultrasound-e4337149", "CC BY 4.0."));
    assert!((card.metrics[0].value - 0.836).abs() < 1e-3);

    let Some(busi) = data::find_dataset("busi") else { return };
    let model = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/format-1.agatha");
    for (lesion, expected) in [("", 0.3509), (" --box 100,50,200,150", 0.6377)] {
        let arguments = format!("diagnose images/malignant-10.jpg --model {}{lesion}", model.display());
        let finding = &run_cli_json(&busi, &arguments)[0];
        assert!((finding["probability"].as_f64().unwrap() - expected).abs() < 0.005, "{finding}");
    }
}

#[test]
fn a_format_4_file_keeps_its_external_metrics_its_hashes_and_its_predictions() {
    let workspace = crate::training::create_workspace("", 24);
    let model = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/format-4.agatha");
    let card = ModelCard::from_model(&Model::from_bytes(&std::fs::read(&model).unwrap()).unwrap());
    assert!(
        card.metrics
            .iter()
            .any(|metric| metric.setting.to_string().starts_with("External source b (10 images"))
    );
    assert_eq!(
        run_cli_json(workspace.path(), &format!("evaluate {} a.csv b.csv", model.display()))[0]["left_out"],
        24
    );
    let finding = &run_cli_json(
        workspace.path(),
        &format!("diagnose secret-scan-101-0.png --model {}", model.display()),
    )[0];
    assert!((finding["probability"].as_f64().unwrap() - 0.917).abs() < 0.005, "{finding}");
}

#[test]
fn a_format_5_file_keeps_its_network_its_age_effect_and_its_descriptors() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/format-5.agatha");
    let model = Model::from_bytes(&std::fs::read(&path).unwrap()).unwrap();
    assert!(model.get_network().is_some() && model.uses_age() && model.descriptors.is_some());

    let Some(directory) = data::find_dataset("bus-uc") else { return };
    for (option, expected) in [("", 0.1371), (" --box 20,68,222,117", 0.1262), (" --age 70", 0.2948)] {
        let arguments = format!("diagnose images/benign-30.jpg --model {}{option}", path.display());
        let finding = &run_cli_json(&directory, &arguments)[0];
        assert!((finding["probability"].as_f64().unwrap() - expected).abs() < 0.005, "{finding}");
    }
}

#[test]
fn format_6_adds_a_minimum_confidence_and_a_box_prior_that_format_5_files_do_not_get() {
    let directory = data::find_dataset("bus-uc");
    for (format, expected_confidence, expected_depth) in [(5, None, 122.4), (6, Some(0.9), 118.2)] {
        let path =
            Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/fixtures/format-{format}.agatha"));
        let model = Model::from_bytes(&std::fs::read(&path).unwrap()).unwrap();
        assert_eq!(model.rules.detection.unwrap().min_benign_confidence, expected_confidence);

        let Some(directory) = &directory else { continue };
        let arguments =
            format!("diagnose images/benign-30.jpg --box 20,68,222,117 --model {}", path.display());
        let lesion = &run_cli_json(directory, &arguments)[0]["lesions"][0];
        assert!((lesion["probability"].as_f64().unwrap() - 0.1262).abs() < 0.005, "{lesion}");
        assert!((lesion["dimensions"]["depth"].as_f64().unwrap() - expected_depth).abs() < 1.0, "{lesion}");
    }
}

#[test]
fn a_format_7_file_keeps_its_metrics_on_photographs() {
    let card =
        ModelCard::from_model(&Model::from_bytes(include_bytes!("../fixtures/format-7.agatha")).unwrap());
    let settings: BTreeSet<String> = card.metrics.iter().map(|metric| metric.setting.to_string()).collect();
    assert!(
        settings.iter().any(|setting| setting.starts_with("Photographs, simulated (12 images")),
        "{settings:?}"
    );
}

#[test]
fn a_format_8_file_keeps_its_adapters_and_its_predictions() {
    let workspace = crate::training::create_workspace("", 0);
    let model = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/format-8.agatha");
    for (lesion, expected) in [("36,42,56,44", 0.9455), ("10,10,60,60", 0.9555)] {
        let arguments = format!("diagnose secret-scan-101-0.png --box {lesion} --model {}", model.display());
        let finding = &run_cli_json(workspace.path(), &arguments)[0];
        assert!((finding["probability"].as_f64().unwrap() - expected).abs() < 0.002, "{finding}");
    }
}

/// Appends the path of each key in `value` that holds something.
fn collect_key_paths(value: &Value, path: &str, paths: &mut BTreeSet<String>) {
    match value {
        Value::Map(entries) => {
            entries.iter().for_each(|(key, value)| collect_key_paths(value, &format!("{path}.{key}"), paths))
        }
        Value::Array(items) => items.iter().for_each(|item| collect_key_paths(item, path, paths)),
        Value::Nil => {}
        _ => drop(paths.insert(path.into())),
    }
}

/// A renamed optional field would load as `None`, with no error.
#[test]
fn no_stored_key_is_lost_on_loading() {
    const HEADER_LENGTH: usize = 12 + 4 + 32;
    let list_key_paths = |bytes: &[u8]| {
        let mut paths = BTreeSet::new();
        collect_key_paths(&rmpv::decode::read_value(&mut &bytes[HEADER_LENGTH..]).unwrap(), "", &mut paths);
        paths
    };
    let mut file_count = 0;
    for directory in ["models", "tests/fixtures"] {
        for entry in Path::new(env!("CARGO_MANIFEST_DIR")).join(directory).read_dir().unwrap() {
            let path = entry.unwrap().path();
            if path.extension().is_some_and(|extension| extension == "agatha") {
                let stored = std::fs::read(&path).unwrap();
                let rewritten = Model::from_bytes(&stored).unwrap().to_bytes();
                let lost: Vec<String> =
                    list_key_paths(&stored).difference(&list_key_paths(&rewritten)).cloned().collect();
                assert_eq!(lost, [""; 0], "{}", path.display());
                file_count += 1;
            }
        }
    }
    assert!(file_count >= 11, "{file_count}");
}
