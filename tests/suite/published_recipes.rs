//! The five published pipelines and their parts, on synthetic images.

use std::path::Path;

use agatha::diagnosis::{DiagnosisEngine, DiagnosisRequest};
use agatha::model::Model;
use agatha::recipe::Recipe;

use crate::command::{run_cli, run_cli_json};
use crate::data;
use crate::nn::RUNTIME;
use crate::training::{WHOLE_IMAGE_RECIPE, create_workspace, get_number};

/// Returns the TOML of recipe `name`, with smaller sizes and an out-of-distribution tolerance that accepts synthetic
/// images.
fn create_small_recipe(name: &str) -> String {
    let mut recipe = Recipe::load_built_in(name).unwrap();
    recipe.task = agatha::recipe::Task::Mammography;
    recipe.adapts_to_task = false;
    recipe.ood_tolerance = 10.0;
    recipe.global_view.size = 28;
    recipe.tuning.budget = 4;
    let replacements = [
        ("size = 139", "size = 107"),
        ("sides = [128, 512]", "sides = [256, 512]"),
        ("size = 128", "size = 64"),
    ];
    let mut text = toml::to_string(&recipe).unwrap();
    for (from, to) in replacements {
        text = text.replace(from, to);
    }
    text
}

fn list_intermediate_names(directory: &Path, lesion: Option<agatha::Rect>) -> Vec<String> {
    let model = Model::from_bytes(&std::fs::read(directory.join("own.agatha")).unwrap()).unwrap();
    let image = data::load_image(&directory.join("secret-scan-101-0.png"));
    let request = DiagnosisRequest {
        task: None,
        user_box: lesion,
        with_intermediates: true,
        ..DiagnosisRequest::default()
    };
    let diagnosis =
        pollster::block_on(DiagnosisEngine::new(vec![model]).diagnose_image(&*RUNTIME, &image, request))
            .unwrap();
    for intermediate in &diagnosis.explanation.intermediates {
        let pixels = agatha::imaging::decode_image(&intermediate.png, 0).unwrap().pixels;
        assert!(pixels.pixels().any(|pixel| *pixel != pixels[(0, 0)]), "{} is blank", intermediate.caption);
    }
    let intermediates = diagnosis.explanation.intermediates;
    intermediates.into_iter().map(|intermediate| intermediate.caption.to_string()).collect()
}

#[test]
fn each_pipeline_trains_tunes_and_predicts_with_intermediate_images() {
    for (name, expected) in [
        ("wavelet-network", &["Sigmoid", "Despeckled", "diffusion", "k-means", "c-means", "Level-set"][..]),
        ("resnet-elm", &["SWVD", "screening", "Large patches"]),
        ("squeezenet-dbn", &["Median", "CLAHE", "responds"]),
        ("inception-dhdae", &["Mean-median", "responds"]),
        ("seresnet-bilstm", &["Wiener", "gated"]),
    ] {
        let workspace = create_workspace(&create_small_recipe(name), 30);
        let training_report = &run_cli_json(workspace.path(), "train recipe.toml a.csv --out own.agatha")[0];
        assert_eq!(training_report["tuning"][0]["candidates"].as_array().unwrap().len(), 4, "{name}");
        let test_report = &run_cli_json(workspace.path(), "evaluate own.agatha b.csv")[0];
        assert!(get_number(test_report, "auc") > 0.9, "{name}: {}", test_report["auc"]);
        assert_eq!(
            test_report["dice"].as_f64().map(|dice| dice > 0.8),
            (name == "wavelet-network").then_some(true)
        );

        let names = list_intermediate_names(workspace.path(), Some([30.0, 30.0, 60.0, 60.0].into()));
        let mut remaining_names = names.iter();
        assert!(
            expected.iter().all(|part| remaining_names.any(|intermediate| intermediate.contains(part))),
            "{name}: {names:?}"
        );
        let file = String::from_utf8_lossy(&std::fs::read(workspace.path().join("own.agatha")).unwrap())
            .into_owned();
        assert!(!file.contains("secret"), "{name}");
    }
}

#[test]
fn parts_of_different_pipelines_combine_and_a_tuner_selects_among_crops() {
    let recipe = format!(
        "{}overview_vote = 0.2\naugment.copies = 1\nextractor = {{ kind = 'pooled', backbone = 'resnet18', taps = [1, 2], pools = ['max'] }}
        [tuning]\ntuner = 'random'\nbudget = 6
        space.'looks.0.filters.0.swvd.strength' = {{ choice = [0, 1] }}",
        WHOLE_IMAGE_RECIPE.replace("size = 56", "size = 64, filters = [{ swvd = { strength = 0.5 } }]")
    );
    let workspace = create_workspace(&recipe, 20);
    let training_report = &run_cli_json(workspace.path(), "train recipe.toml a.csv --out own.agatha")[0];
    let candidates = training_report["tuning"][0]["candidates"].as_array().unwrap();
    let losses: std::collections::BTreeSet<_> = candidates
        .iter()
        .map(|candidate| (candidate["settings"].to_string(), candidate["loss"].to_string()))
        .collect();
    let [first, second] = &Vec::from_iter(losses)[..] else { panic!("{candidates:?}") };
    assert_ne!(first.1, second.1);
    assert!(get_number(&run_cli_json(workspace.path(), "evaluate own.agatha b.csv")[0], "auc") > 0.9);
}

#[test]
fn a_recipe_with_incompatible_parts_is_rejected_with_the_cause() {
    let workspace = create_workspace("", 10);
    let pooled = "extractor = { kind = 'pooled', backbone = 'inception-v4', taps = [1], pools = ['mean'] }\n";
    let large_crop_recipe = WHOLE_IMAGE_RECIPE.replace("size = 56", "size = 84");
    for (recipe, cause) in [
        (format!("{WHOLE_IMAGE_RECIPE}{pooled}"), "looks.0.size must be in 75..=518, got 56"),
        (format!("{large_crop_recipe}{}", pooled.replace("[1]", "[5]")), "must be in 1..=4, got 5"),
        (
            format!("{large_crop_recipe}{}", pooled.replace("inception-v4", "dinov2")),
            "backbone must be resnet18",
        ),
        (
            format!("{large_crop_recipe}extractor = {{ kind = 'patches', sides = [600, 512] }}"),
            "sides.0 must be in 16..=512, got 600",
        ),
        (format!("{large_crop_recipe}extractor = {{ kind = 'gated', depth = 1 }}"), "depth"),
        (
            format!("{large_crop_recipe}extractor = {{ kind = 'gated', stages = 5 }}"),
            "extractor.stages must be in 1..=4, got 5",
        ),
        (
            format!("{large_crop_recipe}{}", pooled.replace("taps", "fine_tuning = {}, taps")),
            "fine_tuning needs extractor.backbone",
        ),
        (format!("{large_crop_recipe}normal_boxes = true"), "normal_boxes needs region"),
        (
            format!(
                "{}extractor.kind = 'measurements'",
                WHOLE_IMAGE_RECIPE.replace("size = 56", "tiles = 2")
            ),
            "takes a single view",
        ),
        (
            format!(
                "{WHOLE_IMAGE_RECIPE}tuning = {{ tuner = 'random', space.'looks.0.margin' = {{ linear = [0, 1] }} }}"
            ),
            "must be a choice",
        ),
        (
            format!(
                "{large_crop_recipe}{pooled}tuning.space.'extractor.backbone' = {{ choice = ['resnet18'] }}"
            ),
            "cannot tune",
        ),
    ] {
        std::fs::write(workspace.path().join("recipe.toml"), &recipe).unwrap();
        let error = run_cli(workspace.path(), "evaluate recipe.toml a.csv").unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_published_recipe_adapts_its_task_to_the_dataset() {
    let (Some(idc), Some(wdbc)) = (data::find_dataset("idc"), data::find_dataset("wdbc")) else { return };
    let directory = tempfile::tempdir().unwrap();
    let manifest = std::fs::read_to_string(idc.join("manifest.csv")).unwrap();
    let rows: String =
        manifest.lines().skip(1).step_by(80).map(|row| format!("{}/{row}\n", idc.display())).collect();
    std::fs::write(directory.path().join("some.csv"), format!("file,label,patient\n{rows}")).unwrap();
    for (path, version) in [("some.csv".into(), "# idc-"), (wdbc.join("wdbc.csv"), "# table-")] {
        let arguments = format!("train squeezenet-dbn {} --budget 1 --out own.agatha", path.display());
        assert!(run_cli(directory.path(), &arguments).unwrap().starts_with(version));
    }
}
