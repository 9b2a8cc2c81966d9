//! Compares every tuner at an equal budget over 20 seeds, on test functions and on real tuning jobs, and measures what
//! tuning gains on held-out patients. Prints the tables of `docs/tuners.md`.
//!
//! The arguments `functions`, `jobs` and `gains` select tables. `RECIPE:DATASET` replaces the real jobs, and
//! tuners' names select those that race random search.

#[path = "../contexts.rs"]
mod contexts;
mod gains;
#[path = "../landscapes.rs"]
mod landscapes;
mod tpe;

use agatha::training::{TrainingContext, TrainingOptions, compute_tuning_loss};
use agatha::tuning::{Search, SearchSpace, Tuner};
use contexts::{get_directory, load_context_with_features, load_recipe};
use landscapes::{DIMENSION_COUNT, EVALUATION_COUNT, MINIMUM};
use rayon::prelude::*;
use statrs::stats_tests::Alternative;
use statrs::stats_tests::mannwhitneyu::{MannWhitneyUMethod, mannwhitneyu};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Each is a built-in recipe, and datasets in `AGATHA_DATA`.
const REAL_JOBS: [&str; 4] = [
    "table:wdbc/wdbc.csv",
    "ultrasound-quick:busi,bus-uclm",
    "mammography-quick:cbis-ddsm",
    "histology-quick:breakhis",
];
const SEED_COUNT: u64 = 20;
/// A sign test reaches this many wins of 20 by chance with p = 0.0013, which is within 0.05 shared among eleven tuners.
const SIGNIFICANT_WIN_COUNT: usize = 17;

struct ProblemResults {
    title: String,
    /// The best loss, `[tuner][seed]`, in the order of [`list_tuners`].
    losses: Vec<Vec<f64>>,
}

/// Returns random search, and then the tuners that the arguments name, or all of them.
fn list_tuners() -> Vec<Tuner> {
    let named: Vec<Tuner> = std::env::args().filter_map(|argument| argument.parse().ok()).collect();
    let is_selected = |tuner: &Tuner| named.is_empty() || named.contains(tuner) || *tuner == Tuner::Random;
    landscapes::list_tuners().into_iter().filter(is_selected).collect()
}

fn compare_tuners(
    name: &str,
    space: &SearchSpace,
    evaluation_count: usize,
    compute_loss: impl Fn(&[f64]) -> f64 + Sync,
) -> ProblemResults {
    let find_best_loss = |tuner: Tuner, seed: u64| {
        let search = Search::new(tuner, space, evaluation_count, seed);
        let best = search.minimize(|batch| Ok(batch.iter().map(|point| compute_loss(point)).collect()));
        best.unwrap().expect("evaluation_count is above 0").loss
    };
    let run_seeds =
        |tuner: Tuner| (0..SEED_COUNT).into_par_iter().map(|seed| find_best_loss(tuner, seed)).collect();
    ProblemResults {
        title: format!("{name}, {evaluation_count} evaluations"),
        losses: list_tuners().into_iter().map(run_seeds).collect(),
    }
}

/// The tuners on one recipe's own search, as its final fit runs it.
struct JobResults {
    problem: ProblemResults,
    untuned_loss: f64,
    default_tuner: Tuner,
    /// One for each seed.
    tpe_losses: Option<Vec<f64>>,
}

fn compare_on_recipe(title: &str, context: &TrainingContext) -> JobResults {
    let experiment = &context.experiment;
    let indices = experiment.dataset.list_labelled_indices();
    let compute_loss = |point: Option<&[f64]>| {
        compute_tuning_loss(&experiment.create_candidate_recipe(point).unwrap(), context, &indices).unwrap()
    };
    let tuning = &experiment.recipe.tuning;
    let (tpe_losses, problem) = rayon::join(
        || tpe::run_tpe(&tuning.space, tuning.budget, SEED_COUNT, |point| compute_loss(Some(point))),
        || compare_tuners(title, &tuning.space, tuning.budget, |point| compute_loss(Some(point))),
    );
    JobResults { problem, untuned_loss: compute_loss(None), default_tuner: tuning.tuner, tpe_losses }
}

fn format_median(losses: &[f64]) -> String {
    let mut sorted = losses.to_vec();
    sorted.sort_by(f64::total_cmp);
    let median = (sorted[(sorted.len() - 1) / 2] + sorted[sorted.len() / 2]) / 2.0;
    format!("{median:.*}", if median < 1.0 { 5 } else { 1 })
}

/// Returns a tuner's median loss, and the seeds on which it beat random search.
fn format_cell(problem: &ProblemResults, losses: &[f64]) -> String {
    let baseline_losses = &problem.losses[0];
    let median = format_median(losses);
    let win_count = losses.iter().zip(baseline_losses).filter(|(loss, baseline)| loss < baseline).count();
    if losses == baseline_losses {
        median
    } else if win_count >= SIGNIFICANT_WIN_COUNT {
        format!("**{median} ({win_count})**")
    } else {
        format!("{median} ({win_count})")
    }
}

fn print_row(title: &str, cells: impl Iterator<Item = String>) {
    println!("| {title} | {} |", Vec::from_iter(cells).join(" | "));
}

fn print_table(problems: &[&ProblemResults]) {
    println!();
    print_row("Tuner", problems.iter().map(|problem| problem.title.clone()));
    println!("{}|", "|---".repeat(problems.len() + 1));
    for (index, tuner) in list_tuners().into_iter().enumerate() {
        print_row(
            &format!("`{tuner}`"),
            problems.iter().map(|problem| format_cell(problem, &problem.losses[index])),
        );
    }
}

fn print_function_table() {
    let space = SearchSpace::unit_cube(DIMENSION_COUNT);
    let problems = landscapes::ALL.map(|(name, landscape)| {
        compare_tuners(name, &space, EVALUATION_COUNT, |point| landscape.compute_loss(point, &MINIMUM))
    });
    print_table(&problems.each_ref());
    for (tuner, losses) in landscapes::load_mealpy_losses() {
        print_row(
            &format!("mealpy's `{tuner}`"),
            landscapes::ALL.iter().map(|(name, _)| format_median(&losses[*name])),
        );
    }
}

/// Returns which of the default tuner and TPE has the lower losses, by a two-sided Mann-Whitney test at 5%.
fn compare_with_tpe(job: &JobResults, tpe_losses: &[f64]) -> String {
    let index =
        list_tuners().iter().position(|&tuner| tuner == job.default_tuner).expect("the recipe has a tuner");
    let method = MannWhitneyUMethod::AsymptoticInclContinuityCorrection;
    let (statistic, p_value) =
        mannwhitneyu(&job.problem.losses[index], tpe_losses, method, Alternative::TwoSided)
            .expect("the losses are comparable");
    let verdict = match (p_value < 0.05, 2.0 * statistic < SEED_COUNT.pow(2) as f64) {
        (false, _) => "Level",
        (true, true) => "Better",
        (true, false) => "Worse",
    };
    format!("{verdict} (p = {p_value:.3})")
}

fn print_job_table(jobs: &[JobResults]) {
    print_table(&Vec::from_iter(jobs.iter().map(|job| &job.problem)));
    print_row("Untuned", jobs.iter().map(|job| format!("{:.5}", job.untuned_loss)));
    let Some(tpe_losses): Option<Vec<&[f64]>> = jobs.iter().map(|job| job.tpe_losses.as_deref()).collect()
    else {
        return println!("Skipped TPE: `make bench` has not installed Optuna.");
    };
    let pairs = || jobs.iter().zip(&tpe_losses);
    print_row("Optuna's TPE", pairs().map(|(job, losses)| format_cell(&job.problem, losses)));
    print_row("The default against TPE", pairs().map(|(job, losses)| compare_with_tpe(job, losses)));
}

fn main() {
    let arguments = std::env::args()
        .skip(1)
        .filter(|argument| !argument.starts_with('-') && argument.parse::<Tuner>().is_err());
    let (mut job_names, tables): (Vec<String>, Vec<String>) =
        arguments.partition(|argument| argument.contains(':'));
    let is_selected = |name: &str| tables.is_empty() || tables.iter().any(|table| table == name);
    if is_selected("functions") {
        print_function_table();
    }
    if !get_directory("AGATHA_DATA", "../shared/data").is_dir() {
        return println!("Skipped the real jobs: AGATHA_DATA is not a directory.");
    }
    if job_names.is_empty() && (is_selected("jobs") || is_selected("gains")) {
        job_names = REAL_JOBS.map(String::from).into();
    }
    let (mut jobs, mut gain_rows) = (Vec::new(), Vec::new());
    for (recipe, paths) in job_names.iter().filter_map(|name| name.split_once(':')) {
        let paths: Vec<&str> = paths.split(',').collect();
        let context = load_context_with_features(load_recipe(recipe), &paths, "", TrainingOptions::default());
        let title = format!("`{recipe}` on {}", context.experiment.dataset.source_names.join(" and "));
        jobs.extend(is_selected("jobs").then(|| compare_on_recipe(&title, &context)));
        gain_rows.extend(is_selected("gains").then(|| gains::format_row(&title, &context)));
    }
    if !jobs.is_empty() {
        print_job_table(&jobs);
    }
    if !gain_rows.is_empty() {
        println!("\n{}\n{}", gains::HEADER, gain_rows.join("\n"));
    }
}
