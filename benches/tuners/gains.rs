//! What a recipe's default tuning gains on held-out patients.

use agatha::dataset::split::Split;
use agatha::experiment::{Assessment, EvaluationOptions, NestedCrossValidation, Run};
use agatha::training::TrainingContext;

use crate::contexts::derive_context;

const SEED_COUNT: u64 = 5;

pub const HEADER: &str = "| Recipe and data | Untuned | Tuned | Mean gain | Gain by seed | Interval on seed 0 | Folds that kept tuned settings |
|---|---|---|---|---|---|---|";

/// Returns a table row of AUCs from nested cross-validation by patient, once for each seed.
pub fn format_row(title: &str, context: &TrainingContext) -> String {
    let (mut untuned_sum, mut tuned_sum, mut gains) = (0.0, 0.0, Vec::new());
    let (mut tuned_fold_count, mut fold_count) = (0, 0);
    for seed in 0..SEED_COUNT {
        let context = derive_context(context, |experiment| experiment.seed = seed);
        let mut run =
            NestedCrossValidation::new(&context.experiment, Split::Patient, EvaluationOptions::new(true))
                .expect("the dataset has enough patients");
        run.run_to_completion(&context).expect("every job succeeds");
        let summary = run.summarize(&context.experiment);
        let get_auc = |assessment: Option<Assessment>| {
            assessment.and_then(|it| it.auc).expect("the run is complete").value
        };
        untuned_sum += get_auc(summary.untuned);
        tuned_sum += get_auc(summary.result);
        gains.push(summary.auc_gain.expect("the recipe has a tuner"));
        tuned_fold_count += summary.searches.iter().filter(|search| search.chosen_index.is_some()).count();
        fold_count += summary.searches.len();
    }
    let [untuned, tuned] = [untuned_sum, tuned_sum].map(|sum| sum / SEED_COUNT as f32);
    let gain_cells: Vec<String> = gains.iter().map(|gain| format!("{:+.3}", gain.value)).collect();
    format!(
        "| {title} | {untuned:.3} | {tuned:.3} | {:+.4} | {} | {:+.3} to {:+.3} | {tuned_fold_count} of {fold_count} |",
        tuned - untuned,
        gain_cells.join(", "),
        gains[0].low,
        gains[0].high,
    )
}
