//! Everything that a run's results depend on: the recipe or the model, the dataset and the seed.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::TrainingOptions;
use crate::Result;
use crate::dataset::readers::table::find_column_indices;
use crate::dataset::split::Split;
use crate::dataset::{
    ColumnRanges, Dataset, DatasetOptions, Example, Fold, SampleSummary, Source, build_dataset,
};
use crate::labels::{Class, ClassKind, normalize_label};
use crate::model::Model;
use crate::recipe::{Recipe, Region, Task};
use crate::transform::CropConfig;

#[derive(Clone, Serialize, Deserialize)]
pub struct Experiment {
    /// Adapted to the dataset.
    pub recipe: Recipe,
    pub dataset: Dataset,
    pub seed: u64,
    /// The trained model under evaluation. `None` where a recipe is trained.
    pub model: Option<Model>,
    /// The recipe's crops, followed by the others that its tuner can choose.
    pub(super) candidate_crops: Vec<CropConfig>,
}

impl Experiment {
    /// Sets up the training of `recipe`. `summaries` has one entry for each image of `sources`.
    pub fn from_recipe(
        mut recipe: Recipe,
        options: &TrainingOptions,
        sources: Vec<Source>,
        summaries: Vec<Result<SampleSummary>>,
    ) -> Result<Self> {
        if let Some(tuner) = options.tuner {
            recipe.tuning.set_tuner(tuner);
        }
        recipe.tuning.budget = options.budget.unwrap_or(recipe.tuning.budget);
        if recipe.adapts_to_task
            && let Some(task) = SampleSummary::guess_majority_task(&summaries)
        {
            recipe = recipe.adapt_to_task(task);
        }
        check_cancer_labels(&options.cancer_labels, &sources)?;
        let mut samples = sources.iter().flat_map(|source| &source.samples);
        if options.whole_image || samples.all(|sample| sample.lesion.is_none() && sample.mask.is_none()) {
            recipe = recipe.adapt_to_whole_images();
        }
        let dataset = build_dataset(sources, summaries, &create_dataset_options(&recipe, options, None))?;
        if !dataset.columns.is_empty() {
            recipe = recipe.adapt_to_table(&dataset.columns);
        } else if recipe.task == Task::Table {
            return Err(engine_error!("dataset-needs-table"));
        }
        // The detection rules are calibrated on cancers.
        if recipe.detects_lesions() && !dataset.is_clinical() {
            recipe.region = Region::Box;
        }
        // A network learns cancer and outlines, and nothing else.
        if !recipe.has_lesions() && !dataset.is_clinical() {
            recipe.network = None;
        }
        recipe.validate()?;
        let candidate_crops = recipe.list_candidate_crops()?;
        Ok(Experiment { recipe, dataset, seed: options.seed, model: None, candidate_crops })
    }

    /// Sets up the evaluation of a trained `model`.
    pub fn from_model(
        model: Model,
        options: &TrainingOptions,
        sources: Vec<Source>,
        summaries: Vec<Result<SampleSummary>>,
    ) -> Result<Self> {
        let recipe = model.recipe.clone();
        let dataset = build_dataset(
            sources,
            summaries,
            &create_dataset_options(&recipe, options, Some(&model.classes)),
        )?;
        match (recipe.task == Task::Table, dataset.columns.is_empty()) {
            (true, true) => return Err(engine_error!("dataset-needs-table")),
            (false, false) => return Err(engine_error!("dataset-needs-images")),
            _ => {}
        }
        let candidate_crops = recipe.crops.clone();
        Ok(Experiment { recipe, dataset, seed: options.seed, model: Some(model), candidate_crops })
    }

    pub fn get_example(&self, index: usize) -> &Example {
        self.dataset.get_example(index)
    }

    /// Returns the classes that get a probability. To a recipe that scores lesions alone, `normal` is not one.
    pub fn get_classes(&self) -> &[Class] {
        match (&self.model, &self.dataset.classes[..]) {
            (Some(model), _) => &model.classes,
            (None, [lesion_classes @ .., Class { kind: ClassKind::Normal, .. }])
                if self.recipe.has_lesions() && !self.recipe.samples_normal_boxes =>
            {
                lesion_classes
            }
            (None, classes) => classes,
        }
    }

    /// Returns the recipe with the settings at `point` of its search space, or as it is for `None`.
    pub fn create_candidate_recipe(&self, point: Option<&[f64]>) -> Result<Recipe> {
        let Some(point) = point else { return Ok(self.recipe.clone()) };
        let candidate = self.recipe.with_overrides(&self.recipe.tuning.space, point)?;
        find_column_indices(&candidate.columns, &self.recipe.columns)?;
        Ok(candidate)
    }

    /// Whether an example has the box that the recipe's crops need, if they need one.
    pub fn has_crops(&self, index: usize) -> bool {
        !self.recipe.has_lesions() || self.get_example(index).lesion_box.is_some()
    }

    pub fn create_folds(&self, indices: &[usize], split: Split, fold_count: usize) -> Vec<Fold> {
        self.dataset.create_folds(indices, split, fold_count, self.seed)
    }

    /// Whether folds by source take the place of folds by patient, for the examples at `indices`. Each fold trains a
    /// network, so a recipe that has one uses only the harder split, if there are enough patients for it.
    pub fn holds_out_sources_only(&self, indices: &[usize]) -> bool {
        /// Of each class, on both sides of every fold.
        const MIN_PATIENT_COUNT: usize = 10;
        let is_large_enough = |fold: &Fold| {
            [&fold.train, &fold.test]
                .iter()
                .all(|side| self.check_class_counts(side, MIN_PATIENT_COUNT).is_ok())
        };
        self.recipe.network.is_some()
            && self.create_folds(indices, Split::Source, 0).iter().all(is_large_enough)
    }

    /// Fails unless there are two classes, and each but `normal` has `min_patient_count` patients with crops among
    /// `indices`.
    pub fn check_class_counts(&self, indices: &[usize], min_patient_count: usize) -> Result<()> {
        let classes = self.get_classes();
        if classes.len() < 2 {
            return Err(engine_error!("fit-one-class"));
        }
        for (class_index, class) in
            classes.iter().enumerate().filter(|(_, class)| class.kind != ClassKind::Normal)
        {
            let is_member = |example: &Example| example.class_index == class_index && example.is_trainable();
            let members: Vec<usize> =
                indices.iter().copied().filter(|&index| is_member(self.get_example(index))).collect();
            let patient_count =
                self.dataset.count_patients(members.iter().copied().filter(|&index| self.has_crops(index)));
            if patient_count == 0 && !members.is_empty() {
                return Err(engine_error!("fit-no-boxes", label = class.label));
            } else if patient_count < min_patient_count {
                return Err(engine_error!(
                    "fit-too-few",
                    label = class.label,
                    patients = patient_count,
                    min = min_patient_count
                ));
            }
        }
        Ok(())
    }

    /// Returns a function from an example index to its values in `recipe.columns`, a subset of the dataset's.
    pub fn create_row_selector(&self, recipe: &Recipe) -> impl Fn(usize) -> Vec<f32> + Sync {
        let columns = find_column_indices(&recipe.columns, &self.dataset.columns)
            .expect("the recipe's columns are the dataset's");
        move |index| columns.iter().map(|&column| self.get_example(index).sample.values[column]).collect()
    }

    /// Like [`Experiment::create_row_selector`], with each column clipped to its inlier range in `train_indices`.
    pub(super) fn create_clipped_row_selector(
        &self,
        recipe: &Recipe,
        train_indices: &[usize],
    ) -> impl Fn(usize) -> Vec<f32> {
        let select_row = self.create_row_selector(recipe);
        let rows: Vec<_> = train_indices
            .iter()
            .map(|&index| (self.get_example(index).class_index, select_row(index)))
            .collect();
        let ranges = ColumnRanges::fit(&rows);
        move |index| ranges.clip(&select_row(index))
    }
}

fn create_dataset_options<'a>(
    recipe: &'a Recipe,
    options: &'a TrainingOptions,
    model_classes: Option<&'a [Class]>,
) -> DatasetOptions<'a> {
    DatasetOptions {
        recipe,
        cancer_labels: &options.cancer_labels,
        excluded_samples: &options.excluded_samples,
        model_classes,
    }
}

/// Fails if one of `cancer_labels` is no sample's label.
fn check_cancer_labels(cancer_labels: &[String], sources: &[Source]) -> Result<()> {
    let labels: BTreeSet<&str> =
        sources.iter().flat_map(|source| &source.samples).map(|sample| &*sample.label).collect();
    match cancer_labels
        .iter()
        .map(|label| normalize_label(label))
        .find(|label| !labels.contains(label.as_str()))
    {
        Some(label) => {
            let known: Vec<&str> = labels.into_iter().take(10).collect();
            Err(engine_error!("dataset-no-such-label", label = label, known = known.join(", ")))
        }
        None => Ok(()),
    }
}
