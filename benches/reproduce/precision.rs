//! Compares each shipped recipe's AUC with the 8-bit encoder and with the published 32-bit one.

use std::sync::Arc;

use agatha::Result;
use agatha::cli::weights;
use agatha::dataset::split::Split;
use agatha::experiment::{EvaluationOptions, NestedCrossValidation, Run};
use agatha::metrics::Metric;
use agatha::nn::LocalRuntime;
use agatha::training::{Experiment, Host, TrainingContext};

use crate::contexts::load_context;
use crate::shipped::{SHIPPED_RECIPES, create_untuned_options, load_shipped_recipe};

const MAX_AUC_LOSS: f32 = 0.005;

fn measure_auc(experiment: &Experiment, host: Host) -> Result<f32> {
    let mut context = TrainingContext::new(experiment.clone(), host);
    context.extract_features()?;
    let mut run = NestedCrossValidation::new(experiment, Split::Patient, EvaluationOptions::new(true))?;
    run.run_to_completion(&context)?;
    Ok(run.get_report().expect("the run is complete").all.values[&Metric::Auc])
}

/// Each recipe is cross-validated, because a model ranks its own training images almost perfectly at any precision.
/// To save time, it uses every third image and no augmentation.
pub fn print_table() {
    println!("\n| Recipe | Images | AUC at 8 bits | At 32 bits |\n|---|---|---|---|");
    let mut auc_losses = Vec::new();
    for (name, dataset_paths) in SHIPPED_RECIPES {
        let mut recipe = load_shipped_recipe(name);
        recipe.augmentation.copy_count = 0;
        let context = load_context(recipe, dataset_paths, "", create_untuned_options());
        let mut experiment = Experiment::clone(&context.experiment);
        experiment.dataset.examples.retain(|example| example.sample_index % 3 == 0);
        let runtime = Arc::new(LocalRuntime::from_bytes_loader(weights::load_published_weights));
        // The cache is disabled, because its keys assume the 8-bit encoder.
        let f32_host = Host { cache: None, runtime, ..context.host.clone() };
        let [quantized_auc, f32_auc] = [context.host, f32_host]
            .map(|host| measure_auc(&experiment, host).expect("the recipe can be fitted"));
        println!("| `{name}` | {} | {quantized_auc:.4} | {f32_auc:.4} |", experiment.dataset.examples.len());
        auc_losses.push(f32_auc - quantized_auc);
    }
    assert!(
        auc_losses.iter().all(|&loss| loss <= MAX_AUC_LOSS),
        "AUC losses must be at most {MAX_AUC_LOSS}, got {auc_losses:?}"
    );
}
