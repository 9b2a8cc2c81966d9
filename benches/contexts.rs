//! Training contexts for the public datasets.

use std::path::PathBuf;

use agatha::cli::datasets::load_source;
use agatha::cli::training_arguments::{Subject, TrainingArguments};
use agatha::recipe::Recipe;
use agatha::training::{Experiment, TrainingContext, TrainingOptions};

/// Returns the path in the environment variable `variable`, or `default` if it is unset.
pub fn get_directory(variable: &str, default: &str) -> PathBuf {
    std::env::var_os(variable).map_or_else(|| default.into(), PathBuf::from)
}

/// Loads the samples whose file name contains `file_filter`. `dataset_paths` are relative to `AGATHA_DATA`.
pub fn load_context(
    recipe: Recipe,
    dataset_paths: &[&str],
    file_filter: &str,
    options: TrainingOptions,
) -> TrainingContext {
    let data_directory = get_directory("AGATHA_DATA", "../shared/data");
    let datasets: Vec<PathBuf> = dataset_paths.iter().map(|path| data_directory.join(path)).collect();
    let mut sources: Vec<_> =
        datasets.iter().map(|path| load_source(path).expect("AGATHA_DATA holds the dataset")).collect();
    for source in &mut sources {
        source.samples.retain(|sample| sample.file.contains(file_filter));
    }
    let cache_directory = Some(get_directory("AGATHA_FEATURES", "target/features"));
    let arguments = TrainingArguments { datasets, options, cache_directory, json: false };
    let prepared = arguments.prepare_sources(Subject::Recipe(recipe.into()), sources, None);
    prepared.expect("the dataset is usable").context
}

pub fn load_context_with_features(
    recipe: Recipe,
    dataset_paths: &[&str],
    file_filter: &str,
    options: TrainingOptions,
) -> TrainingContext {
    let mut context = load_context(recipe, dataset_paths, file_filter, options);
    context.extract_features().expect("the images can be encoded");
    context
}

pub fn load_recipe(name_or_path: &str) -> Recipe {
    agatha::cli::models::load_recipe(name_or_path.as_ref()).expect("name_or_path is a recipe")
}

/// Returns a context with the same features, whose experiment `edit` has changed.
pub fn derive_context(context: &TrainingContext, edit: impl FnOnce(&mut Experiment)) -> TrainingContext {
    let mut experiment = Experiment::clone(&context.experiment);
    edit(&mut experiment);
    let mut derived = TrainingContext::new(experiment, context.host.clone());
    derived.extract_features().expect("the features are cached");
    derived
}
