//! The loss that a tuner minimizes, and the confirmation of its best candidate.

use std::path::Path;

use agatha::cli::training_arguments::{Subject, TrainingArguments};
use agatha::recipe::Recipe;
use agatha::training::{TrainingContext, TrainingOptions, compute_tuning_loss, confirm_candidate};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::command::run_cli_json;
use crate::training::{WHOLE_IMAGE_RECIPE, create_workspace, get_number, write_dataset};

pub fn load_context(recipe: &str, dataset_path: &Path) -> TrainingContext {
    let datasets = vec![dataset_path.into()];
    let arguments = TrainingArguments {
        datasets,
        options: TrainingOptions::default(),
        cache_directory: None,
        json: true,
    };
    let mut context =
        arguments.prepare(Subject::Recipe(Recipe::parse(recipe).unwrap().into()), None).unwrap().context;
    context.extract_features().unwrap();
    context
}

/// Writes `table.csv`, in which the label shifts column `c0` by `signal` standard deviations and the others are noise.
fn write_table(directory: &Path, signal: f32) {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut text = format!("label,{}\n", Vec::from_iter((0..20).map(|index| format!("c{index}"))).join(","));
    for (label, shift) in [("benign", 0.0), ("malignant", signal)].repeat(50) {
        let values =
            (0..20).map(|index| rng.random_range(-1.73..1.73f32) + if index == 0 { shift } else { 0.0 });
        text += &format!("{label},{}\n", Vec::from_iter(values.map(|value| value.to_string())).join(","));
    }
    std::fs::write(directory.join("table.csv"), text).unwrap();
}

#[test]
fn the_best_candidate_is_kept_only_if_it_wins_by_more_than_its_standard_error() {
    let directory = tempfile::tempdir().unwrap();
    let (mut chosen_count, mut rejected_count) = (0, 0);
    for (signal, budget) in [(0.0, 5), (1.5, 5), (1.5, 60)] {
        write_table(directory.path(), signal);
        let arguments = format!("train table table.csv --budget {budget} --out model.agatha");
        for search in run_cli_json(directory.path(), &arguments)[0]["tuning"].as_array().unwrap() {
            let best_loss = get_number(search["candidates"].as_array().unwrap().last().unwrap(), "best");
            let confirmation = search.get("confirmation");
            assert_eq!(confirmation.is_some(), best_loss < get_number(search, "untuned"));
            let is_confirmed =
                confirmation.is_some_and(|it| get_number(it, "mean") > get_number(it, "standard_error"));
            assert_eq!(!search["chosen"].is_null(), is_confirmed, "{confirmation:?}");
            chosen_count += usize::from(is_confirmed);
            rejected_count += usize::from(confirmation.is_some() && !is_confirmed);
        }
    }
    assert!(chosen_count > 0 && rejected_count > 0, "{chosen_count} {rejected_count}");
}

#[test]
fn a_candidate_that_stops_early_still_ranks_below_the_untuned_recipe() {
    let directory = tempfile::tempdir().unwrap();
    write_table(directory.path(), 3.0);
    let context =
        load_context(Recipe::get_built_in_toml("table").unwrap(), &directory.path().join("table.csv"));
    let (untuned, indices) = (&context.experiment.recipe, context.experiment.dataset.list_labelled_indices());
    let [untuned_loss, noise_loss, signal_loss] =
        [untuned.columns.clone(), vec!["c1".into()], vec!["c0".into()]].map(|columns| {
            compute_tuning_loss(&Recipe { columns, ..untuned.clone() }, &context, &indices).unwrap()
        });
    assert!(
        signal_loss < untuned_loss && noise_loss > untuned_loss + 0.3,
        "{signal_loss} {untuned_loss} {noise_loss}"
    );
    let reduction = confirm_candidate(untuned, &context, &indices).unwrap();
    assert_eq!((reduction.mean, reduction.is_significant()), (0.0, false));
}

#[test]
fn interpolating_along_the_ridge_path_gives_nearly_the_loss_of_exact_fits() {
    let workspace = create_workspace("", 0);
    write_dataset(workspace.path(), "a.csv", 0..40, 1, |patient| (patient % 2 == 1) != (patient % 5 == 0));
    let recipe = format!("{}overview_vote = 0.3\n", WHOLE_IMAGE_RECIPE.replace("0.001", "0.0018"));
    let [interpolated, exact] = ["log = [1e-4, 0.1]", "choice = [0.01]"].map(|range| {
        let recipe = format!("{recipe}tuning.space.'classifier.ridge' = {{ {range} }}");
        let context = load_context(&recipe, &workspace.path().join("a.csv"));
        let indices = context.experiment.dataset.list_labelled_indices();
        compute_tuning_loss(&context.experiment.recipe, &context, &indices).unwrap()
    });
    assert!(interpolated != exact && (interpolated - exact).abs() < 0.005, "{interpolated} {exact}");
}

/// Adapters that had seen an inner fold's labels would make them look predictable.
#[test]
fn fine_tuning_does_not_leak_random_labels_into_the_inner_folds() {
    let workspace = create_workspace("", 0);
    write_dataset(workspace.path(), "a.csv", 0..48, 2, |patient| {
        ChaCha8Rng::seed_from_u64(!patient).random()
    });
    let extractor = "{ kind = 'pooled', backbone = 'squeezenet', taps = [8], pools = ['mean'], fine_tuning = { stages = 3, rate = 0.02 } }";
    let context = load_context(
        &format!("{WHOLE_IMAGE_RECIPE}extractor = {extractor}"),
        &workspace.path().join("a.csv"),
    );
    let indices = context.experiment.dataset.list_labelled_indices();
    let loss = compute_tuning_loss(&context.experiment.recipe, &context, &indices).unwrap();
    assert!(loss > 0.62, "{loss}");
}
