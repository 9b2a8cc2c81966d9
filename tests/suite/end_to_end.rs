//! Recipes with a `[network]`, on synthetic images.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use agatha::cli::training_arguments::{Subject, TrainingArguments};
use agatha::model::Model;
use agatha::recipe::Recipe;
use agatha::training::{FeatureCache, TrainingOptions, fit};

use crate::command::{run_cli, run_cli_json};
use crate::training::{WHOLE_IMAGE_RECIPE, create_workspace, get_number, write_dataset};

const FINDER: &str = "finder = { blocks = [3], channels = 8, steps = 60 }";

/// The network alone decides, so that a good score is its own.
fn create_recipe(region: &str, epoch_count: usize) -> String {
    let network = format!("network = {{ size = 64, epochs = {epoch_count}, frozen_stages = 5, vote = 1 }}");
    format!("{}augment.jitter = 0.1\n{network}\n", WHOLE_IMAGE_RECIPE.replace("field", region))
}

#[test]
fn a_network_learns_to_outline_and_classify_and_is_tested_by_source() {
    let workspace = create_workspace(
        &format!(
            "{}{FINDER}",
            create_recipe("lesion", 40).replace("overview.size = 28", "overview.size = 84")
        ),
        22,
    );
    write_dataset(workspace.path(), "c.csv", 200..222, 1, |patient| patient % 2 == 1);
    let card = run_cli(workspace.path(), "train recipe.toml a.csv c.csv --out own.agatha").unwrap();
    assert!(card.contains("without the source being tested") && card.contains("Unseen source c,"), "{card}");
    assert!(!card.contains("Unseen patients"), "{card}");
    for box_option in ["", " --no-box"] {
        let report = &run_cli_json(workspace.path(), &format!("evaluate own.agatha b.csv{box_option}"))[0];
        assert!(get_number(report, "auc") > 0.95 && get_number(report, "dice") > 0.7, "{report}");
    }
    let finding = &run_cli_json(workspace.path(), "diagnose --model own.agatha secret-scan-101-0.png")[0];
    assert!(get_number(finding, "probability") > 0.5 && finding["outline"].is_array(), "{finding}");
}

#[test]
fn a_network_also_scores_whole_images_and_proposes_boxes() {
    for (region, expected_status) in [("field", "ok"), ("box", "needs-box")] {
        let workspace = create_workspace(&create_recipe(region, 30), 22);
        write_dataset(workspace.path(), "c.csv", 200..222, 1, |patient| patient % 2 == 1);
        run_cli(workspace.path(), "train recipe.toml a.csv c.csv --out own.agatha").unwrap();
        let report = &run_cli_json(workspace.path(), "evaluate own.agatha b.csv")[0];
        assert!(get_number(report, "auc") > 0.9, "{region}: {report}");
        let finding = &run_cli_json(workspace.path(), "diagnose --model own.agatha secret-scan-101-0.png")[0];
        assert_eq!(finding["status"], expected_status);
        assert_eq!(finding["candidates"].as_array().is_some_and(|boxes| !boxes.is_empty()), region == "box");
    }
}

/// Keeps checkpoints alone, as if every run were killed just before its end. It counts those that it is given.
#[derive(Default)]
struct CheckpointCache {
    entries: Mutex<HashMap<String, Vec<u8>>>,
    insert_count: Mutex<usize>,
}

impl FeatureCache for CheckpointCache {
    fn get(&self, key: &str) -> Option<Vec<u8>> {
        self.entries.lock().unwrap().get(key).cloned()
    }

    fn insert(&self, key: &str, bytes: &[u8]) {
        if key.ends_with("checkpoint") && !bytes.is_empty() {
            self.entries.lock().unwrap().insert(key.into(), bytes.into());
            *self.insert_count.lock().unwrap() += 1;
        }
    }
}

#[test]
fn an_interrupted_fit_resumes_from_its_checkpoint_and_gives_the_same_model() {
    // The final network takes 105 steps, and so has one checkpoint. Those of the inner folds have none.
    let recipe_text = create_recipe("field", 140).replace("frozen_stages = 5", "frozen_stages = 7");
    let workspace = create_workspace("", 12);
    let cache = Arc::new(CheckpointCache::default());
    let fit_model = || -> Model {
        let recipe = Recipe::parse(&recipe_text).unwrap();
        let arguments = TrainingArguments {
            datasets: vec![workspace.path().join("a.csv")],
            options: TrainingOptions::default(),
            cache_directory: None,
            json: false,
        };
        let mut context = arguments.prepare(Subject::Recipe(recipe.clone().into()), None).unwrap().context;
        context.host.cache = Some(cache.clone());
        context.extract_features().unwrap();
        fit(&recipe, &context, &context.experiment.dataset.list_trainable_indices()).unwrap()
    };
    let [unbroken, resumed] = [fit_model(), fit_model()];
    assert_eq!(*cache.insert_count.lock().unwrap(), 1, "the second fit must start after the checkpoint");
    assert!(unbroken.to_bytes() == resumed.to_bytes());
}

#[test]
fn invalid_network_settings_are_named() {
    let recipe = create_recipe("lesion", 1);
    for (text, expected) in [
        (recipe.replace("size = 64", "size = 100"), "network.size must be a multiple of 32, got 100"),
        (recipe.replace("epochs = 1", "epochs = 0"), "network.epochs must be in 1..=1000, got 0"),
        (recipe.replace("frozen_stages = 5", "frozen_stages = 8"), "network.frozen_stages must be in 0..=7"),
        (format!("{recipe}tracer = {{ blocks = [3], channels = 8, steps = 1 }}"), "cannot be combined"),
        (
            format!("{recipe}tuning.space.'network.vote' = {{ linear = [0, 1] }}"),
            "cannot tune \"network.vote\"",
        ),
    ] {
        let message = Recipe::parse(&text).unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
    }
}
