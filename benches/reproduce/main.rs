//! Runs each published pipeline on its paper's dataset, and prints the tables of `docs/recipes.md` and their timings.
//!
//! An argument selects the rows with that recipe or dataset path, and `parts` selects the ablations. The quantisation
//! table of `docs/performance.md` is printed only for the argument `precision`.

mod ablations;
#[path = "../contexts.rs"]
mod contexts;
mod job_log;
mod papers;
mod precision;
mod shipped;
mod whole_films;

use agatha::dataset::Fold;
use agatha::dataset::split::Split;
use agatha::metrics::{Estimate, Metric, PerClassMetrics, PredictionRecord, Report};
use agatha::recipe::Recipe;
use agatha::training::{Experiment, TrainingOptions};
use agatha::tuning::Tuner;
use contexts::{derive_context, load_context_with_features, load_recipe};
use job_log::JobLog;
use papers::{PAPER_RESULTS, PaperResult};
use shipped::{create_untuned_options, load_shipped_recipe};
use whole_films::{FilmResults, scan_films};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// The rows that one paper's result adds to the tables after the first.
struct FurtherRows {
    whole_films: Option<String>,
    timing: String,
}

fn list_test_folds(experiment: &Experiment) -> Vec<Vec<usize>> {
    let folds = experiment.create_folds(&experiment.dataset.list_labelled_indices(), Split::Patient, 5);
    folds.into_iter().map(|fold| fold.test).collect()
}

/// Makes each image its own group, so that the inner folds and the bootstrap are by image too, as in the papers.
fn ungroup_patients(experiment: &mut Experiment) {
    for (index, example) in experiment.dataset.examples.iter_mut().enumerate() {
        example.patient_group = index;
        example.split_group = index;
    }
}

/// Multiplies `estimate` by `scale`. The bounds get one decimal place fewer than the value.
fn format_estimate(estimate: Estimate, scale: f32, decimals: usize) -> String {
    let [value, low, high] = [estimate.value, estimate.low, estimate.high].map(|fraction| fraction * scale);
    let bound_decimals = decimals - 1;
    format!("{value:.decimals$} ({low:.bound_decimals$} to {high:.bound_decimals$})")
}

fn format_dataset_size(experiment: &Experiment) -> String {
    let mut indices = experiment.dataset.list_labelled_indices();
    indices.retain(|&index| experiment.has_crops(index));
    let patient_count = experiment.dataset.count_patients(indices.iter().copied());
    format!("{} samples, {patient_count} patients", indices.len())
}

/// Prints the rows of one paper's result: its accuracy, the AUC and, where boxes can be normal, the AUC for that.
/// `columns` are the predictions behind each figure of ours.
fn print_rows(paper: &PaperResult, experiment: &Experiment, columns: &[Vec<PredictionRecord>]) {
    let classes = experiment.get_classes();
    let (mut accuracy_cells, mut auc_cells, mut abnormal_cells) = (Vec::new(), Vec::new(), Vec::new());
    for records in columns {
        let per_class = PerClassMetrics::new(records, classes);
        let auc = Report::new(records, classes).all.get_estimate(Metric::Auc);
        accuracy_cells.push(format_estimate(paper.metric.compute_estimate(&per_class), 100.0, 1));
        auc_cells.push(format_estimate(auc.expect("the dataset has both classes"), 1.0, 3));
        let normal_class = per_class.classes.iter().find(|class| class.label == "normal");
        abnormal_cells.extend(normal_class.map(|class| format_estimate(class.metrics[&Metric::Auc], 1.0, 3)));
    }
    let paper_cell = paper.percent.map(|percent| format!("{percent} ")).unwrap_or_default();
    let (title, measure) = (format!("`{}`, {}", paper.recipe, paper.dataset.name), paper.metric.get_name());
    println!("| {title} | {measure} | {paper_cell}| {} |", accuracy_cells.join(" | "));
    println!("| {} | AUC | | {} |", format_dataset_size(experiment), auc_cells.join(" | "));
    if !abnormal_cells.is_empty() {
        println!("| | AUC, abnormal against normal | | {} |", abnormal_cells.join(" | "));
    }
}

fn run_comparison(paper: &PaperResult) -> FurtherRows {
    let PaperResult { recipe, dataset, .. } = paper;
    let load_context =
        |recipe, options| load_context_with_features(recipe, &[dataset.path], dataset.file_filter, options);
    let context = load_context(load_recipe(&format!("recipes/{recipe}.toml")), TrainingOptions::default());
    let samples_normal_boxes = context.experiment.recipe.samples_normal_boxes;
    let shipped_recipe = Recipe { samples_normal_boxes, ..load_shipped_recipe(dataset.shipped_recipe) };
    let shipped_context = load_context(shipped_recipe, create_untuned_options());
    assert!(
        list_test_folds(&context.experiment) == list_test_folds(&shipped_context.experiment),
        "{recipe} and {} must have the same folds",
        dataset.shipped_recipe
    );
    let by_image_context = derive_context(&context, ungroup_patients);

    let (log, by_image_log) = (JobLog::open(&context), JobLog::open(&by_image_context));
    let by_patient = log.cross_validate(&context, None);
    let random_search = log.cross_validate(&context, Some(Tuner::Random));
    let by_image = by_image_log.cross_validate(&by_image_context, None);
    let (first_fold, point) = by_image.folds[&0].clone();
    let all_images = Fold { test: context.experiment.dataset.list_labelled_indices(), ..first_fold };
    let columns = [
        by_image_log.test_fold(&by_image_context, all_images, point),
        by_image.records,
        by_patient.records.clone(),
        by_patient.untuned_records.clone(),
        random_search.records,
        JobLog::open(&shipped_context).cross_validate(&shipped_context, None).records,
    ];
    print_rows(paper, &context.experiment, &columns);

    let format_film_row = || {
        let FilmResults { auc, mean_tile_count, hit_rate, chance_hit_rate } =
            scan_films(&context, &by_patient);
        let [hits, chance] = [hit_rate, chance_hit_rate].map(|rate| 100.0 * rate);
        format!(
            "| `{recipe}` | {mean_tile_count:.1} | {} | {hits:.0}% | {chance:.0}% |",
            format_estimate(auc, 1.0, 3)
        )
    };
    let cpu_minutes = log.read_cpu_minutes() + by_image_log.read_cpu_minutes();
    FurtherRows {
        whole_films: samples_normal_boxes.then(format_film_row),
        timing: format!("| `{recipe}` | {} | {cpu_minutes:.1} |", dataset.name),
    }
}

fn print_comparisons(papers: &[&PaperResult]) {
    println!(
        "| Recipe and data | Measure | Paper | All images, training ones included | By image | By patient | Untuned | Random search | Shipped recipe |"
    );
    println!("{}|", "|---".repeat(9));
    let further_rows: Vec<FurtherRows> = papers.iter().copied().map(run_comparison).collect();
    println!(
        "\n| Recipe | Tiles in a film | AUC, abnormal against normal films | Top tile holds the lesion | A random tile does |"
    );
    println!("{}|", "|---".repeat(5));
    further_rows.iter().flat_map(|rows| &rows.whole_films).for_each(|row| println!("{row}"));
    println!("\n| Recipe | Data | CPU minutes |\n|---|---|---|");
    further_rows.iter().for_each(|rows| println!("{}", rows.timing));
}

fn main() {
    let filters: Vec<String> =
        std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let is_named = |name: &str| filters.iter().any(|filter| filter == name);
    let is_selected = |name: &str| filters.is_empty() || is_named(name);
    let papers: Vec<&PaperResult> = PAPER_RESULTS
        .iter()
        .filter(|paper| is_selected(paper.recipe) || is_selected(paper.dataset.path))
        .collect();
    if !papers.is_empty() {
        print_comparisons(&papers);
    }
    if is_selected("parts") {
        ablations::print_table();
    }
    if is_named("precision") {
        precision::print_table();
    }
}
