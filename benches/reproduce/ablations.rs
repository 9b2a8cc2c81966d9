//! Measures whether a part of a published pipeline improves a shipped recipe.

use agatha::classifier::Classifier;
use agatha::metrics::{Estimate, PredictionRecord, compute_paired_auc_difference};
use agatha::recipe::Recipe;
use agatha::transform::filters::Filter;

use crate::contexts::{load_context_with_features, load_recipe};
use crate::job_log::JobLog;
use crate::shipped::{SHIPPED_RECIPES, create_untuned_options, load_shipped_recipe};

/// For each of `SHIPPED_RECIPES`, the pipelines that were published for its kind of image.
const PIPELINES: [&[&str]; 4] = [
    &["wavelet-network"],
    &["resnet-elm", "inception-dhdae"],
    &["resnet-elm", "squeezenet-dbn", "seresnet-bilstm"],
    &["seresnet-bilstm"],
];

/// The networks take fewer and larger steps than by default, because each sample has thousands of features.
const CLASSIFIERS: [&str; 5] = [
    "kind = 'elm'",
    "kind = 'wavelet-network'",
    "kind = 'dbn'\nbatch = 64\npretraining = 2\nup_down = 1\nepochs = 10\nrate = 0.003",
    "kind = 'dhdae'\nbatch = 64\nepochs = 10\nrate = 0.003",
    "kind = 'bilstm'\nbatch = 64\npiece = 384\nepochs = 6",
];

/// The pipelines that need no large download. Only these could be added to the page's first visit.
const SMALL_PIPELINES: [&str; 2] = ["wavelet-network", "squeezenet-dbn"];

/// Returns `baseline` with each probability of malignancy averaged with that in `other`.
fn average_probabilities(baseline: &[PredictionRecord], other: &[PredictionRecord]) -> Vec<PredictionRecord> {
    let mut averaged = Vec::new();
    for (record, other_record) in baseline.iter().zip(other) {
        assert_eq!(record.sample_index, other_record.sample_index, "both runs must have the same folds");
        let prediction = match (record.prediction, other_record.prediction) {
            (Some((probability, decision)), Some((other_probability, _))) => {
                Some(((probability + other_probability) / 2.0, decision))
            }
            _ => None,
        };
        averaged.push(PredictionRecord { prediction, ..record.clone() });
    }
    averaged
}

fn list_filters(pipeline: &str) -> Vec<Filter> {
    load_recipe(pipeline).crops.remove(0).filters
}

/// Returns the shipped recipe `name` without any filter that it adopted from `pipelines`.
fn create_baseline(name: &str, pipelines: &[&str]) -> Recipe {
    let mut baseline = load_shipped_recipe(name);
    let pipeline_filters: Vec<Filter> =
        pipelines.iter().flat_map(|pipeline| list_filters(pipeline)).collect();
    for crop in &mut baseline.crops {
        crop.filters.retain(|filter| !pipeline_filters.contains(filter));
    }
    baseline
}

fn print_rows(name: &str, dataset_paths: &[&str], pipelines: &[&str]) {
    let cross_validate = |recipe: Recipe| {
        let context = load_context_with_features(recipe, dataset_paths, "", create_untuned_options());
        let records = JobLog::open(&context).cross_validate(&context, None).records;
        (records, context.experiment.get_classes().to_vec())
    };
    let baseline = create_baseline(name, pipelines);
    let (baseline_records, classes) = cross_validate(baseline.clone());
    let print_row = |change: String, records: &[PredictionRecord]| {
        let Estimate { value, low, high } =
            compute_paired_auc_difference(&baseline_records, records, &classes)
                .expect("the dataset has both classes");
        println!("| `{name}` | {change} | {value:+.3} ({low:+.3} to {high:+.3}) |");
    };
    for config in CLASSIFIERS {
        let classifier: Classifier = toml::from_str(config).expect("CLASSIFIERS holds valid TOML");
        let kind = config.split('\'').nth(1).unwrap_or_default();
        let (records, _) = cross_validate(Recipe { classifier, ..baseline.clone() });
        print_row(format!("Classifier `{kind}`"), &records);
    }
    for &pipeline in pipelines {
        let mut filtered = baseline.clone();
        for crop in &mut filtered.crops {
            crop.filters.extend(list_filters(pipeline));
        }
        let (records, _) = cross_validate(filtered);
        print_row(format!("Filters of `{pipeline}`"), &records);
        if SMALL_PIPELINES.contains(&pipeline) {
            let (records, _) = cross_validate(Recipe {
                sample_weighting: baseline.sample_weighting,
                ..load_recipe(&format!("recipes/{pipeline}.toml"))
            });
            print_row(
                format!("Averaged with `{pipeline}`"),
                &average_probabilities(&baseline_records, &records),
            );
        }
    }
}

pub fn print_table() {
    println!("\n| Shipped recipe | Change | Gain in AUC |\n|---|---|---|");
    for ((name, dataset_paths), pipelines) in SHIPPED_RECIPES.into_iter().zip(PIPELINES) {
        print_rows(name, dataset_paths, pipelines);
    }
}
