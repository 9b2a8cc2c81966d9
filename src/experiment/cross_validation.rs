//! Nested cross-validation: each outer fold is tuned on inner folds of its own, and is tested tuned and untuned.

use super::fold_search::{FoldSearch, MAX_PLOTTED_AXES, SearchStatus};
use super::job_state::JobState;
use super::learning_curve::{FoldCurve, average_curves};
use super::measurements::{Measurements, RecordLists};
use super::summary::TestSetting;
use super::warnings::{describe_tuned_settings, describe_tuning_gain, list_data_warnings};
use super::{Assessment, EvaluationOptions, Job, JobResult, Run, Summary};
use crate::dataset::Fold;
use crate::dataset::split::Split;
use crate::metrics::{Report, is_threshold_supported};
use crate::model::{Model, ModelCardMetadata, ReportPair, ValidationResults};
use crate::training::Experiment;
use crate::{Message, Result};

pub const OUTER_FOLD_COUNT: usize = 5;

pub struct NestedCrossValidation {
    /// The first split with the first setting gives the headline result.
    splits: Vec<Split>,
    settings: Vec<EvaluationOptions>,
    outer_folds: Vec<OuterFold>,
    final_fit: Option<FinalFit>,
    untuned: JobState<Box<Measurements>>,
    tuned: JobState<Box<Measurements>>,
}

struct OuterFold {
    split: Split,
    fold: Fold,
    search: FoldSearch,
    /// One list for each setting.
    untuned_records: JobState<RecordLists>,
    tuned_records: JobState<RecordLists>,
    learning_curve: JobState<FoldCurve>,
}

/// The fit on every trainable example, which gives the model.
struct FinalFit {
    train_indices: Vec<usize>,
    search: FoldSearch,
    model: JobState<Box<Model>>,
}

impl NestedCrossValidation {
    /// Measures the recipe by patient and, if there are several sources, by source. It also fits a final model,
    /// which stores those results.
    pub fn with_final_fit(experiment: &Experiment) -> Result<Self> {
        let settings =
            experiment.recipe.list_box_modes().iter().copied().map(EvaluationOptions::new).collect();
        let train_indices = experiment.dataset.list_trainable_indices();
        let splits = if experiment.holds_out_sources_only(&train_indices) {
            vec![Split::Source]
        } else {
            [Split::Patient, Split::Source].into_iter().take(experiment.dataset.source_names.len()).collect()
        };
        let final_fit =
            FinalFit { train_indices, search: FoldSearch::new(experiment), model: JobState::Pending };
        Self::plan(experiment, splits, settings, Some(final_fit))
    }

    /// Measures the recipe, and produces no model.
    pub fn new(experiment: &Experiment, split: Split, options: EvaluationOptions) -> Result<Self> {
        options.validate(&experiment.recipe, Some(split), experiment.dataset.source_names.len())?;
        Self::plan(experiment, vec![split], vec![options], None)
    }

    fn plan(
        experiment: &Experiment,
        splits: Vec<Split>,
        settings: Vec<EvaluationOptions>,
        final_fit: Option<FinalFit>,
    ) -> Result<Self> {
        let indices = experiment.dataset.list_labelled_indices();
        let mut outer_folds = Vec::new();
        for &split in &splits {
            experiment
                .check_class_counts(&indices, if split == Split::Source { 1 } else { OUTER_FOLD_COUNT })?;
            for fold in experiment.create_folds(&indices, split, OUTER_FOLD_COUNT) {
                experiment.check_class_counts(&fold.train, 1)?;
                outer_folds.push(OuterFold {
                    split,
                    fold,
                    search: FoldSearch::new(experiment),
                    untuned_records: JobState::Pending,
                    tuned_records: JobState::Pending,
                    learning_curve: JobState::Pending,
                });
            }
        }
        Ok(Self {
            splits,
            settings,
            outer_folds,
            final_fit,
            untuned: JobState::Pending,
            tuned: JobState::Pending,
        })
    }

    pub fn get_headline_split(&self) -> Split {
        self.splits[0]
    }

    /// `fit_index` counts the outer folds, and then the final fit.
    fn get_search(&mut self, fit_index: usize) -> &mut FoldSearch {
        match self.outer_folds.get_mut(fit_index) {
            Some(outer) => &mut outer.search,
            None => &mut self.final_fit.as_mut().expect("the run has a final fit").search,
        }
    }

    fn has_tuner(&self) -> bool {
        self.outer_folds[0].search.count_jobs() > 0
    }

    fn are_folds_tested(&self, is_tuned: bool) -> bool {
        self.outer_folds.iter().all(|outer| outer.get_records(is_tuned).is_some())
    }

    /// Concatenates the tested folds' records into one list for each setting of each split.
    fn collect_records(&self, is_tuned: bool) -> RecordLists {
        let mut lists = Vec::new();
        for &split in &self.splits {
            for setting_index in 0..self.settings.len() {
                let folds = self.outer_folds.iter().filter(|outer| outer.split == split);
                let fold_lists = folds.filter_map(|outer| outer.get_records(is_tuned));
                lists.push(fold_lists.flat_map(|lists| lists[setting_index].clone()).collect());
            }
        }
        lists
    }

    fn get_measurements(&self) -> Option<&Measurements> {
        let state = if self.has_tuner() { &self.tuned } else { &self.untuned };
        state.get_result().map(Box::as_ref)
    }

    fn list_test_settings(&self) -> Vec<TestSetting> {
        let mut test_settings = Vec::new();
        for split in &self.splits {
            let test_set = match split {
                Split::Patient => message!("card-by-patient"),
                Split::Image => message!("report-by-image"),
                Split::Source => message!("report-by-source"),
            };
            test_settings.extend(
                self.settings
                    .iter()
                    .map(|options| TestSetting { test_set: test_set.clone(), is_boxed: options.is_boxed }),
            );
        }
        test_settings
    }

    fn list_warnings(&self, experiment: &Experiment, measurements: &Measurements) -> Vec<Message> {
        let tuning_gain =
            self.untuned.get_result().and_then(|untuned| describe_tuning_gain(untuned, measurements));
        tuning_gain.into_iter().chain(list_data_warnings(experiment, measurements)).collect()
    }

    /// Removes from `model` each `likely-benign` threshold that the outer folds do not support. Returns the
    /// measurements without those thresholds, if any fold had one.
    fn remove_unsupported_thresholds(
        &self,
        experiment: &Experiment,
        model: &mut Model,
    ) -> Option<Box<Measurements>> {
        let mut lists = self.collect_records(self.has_tuner());
        let setting_count = self.settings.len();
        let source_split_index = self.splits.iter().position(|&split| split == Split::Source);
        let mut has_changed = false;
        for (setting_index, options) in self.settings.iter().enumerate() {
            let by_source =
                source_split_index.map_or(&[][..], |index| &lists[index * setting_count + setting_index]);
            if model.rules.has_likely_benign(options.is_boxed)
                && is_threshold_supported(&lists[setting_index], by_source)
            {
                continue;
            }
            model.rules.remove_likely_benign(options.is_boxed);
            for record in lists.iter_mut().skip(setting_index).step_by(setting_count).flatten() {
                has_changed |= record.had_threshold;
                *record = std::mem::take(record).without_threshold();
            }
        }
        let mut measurements =
            has_changed.then(|| Measurements::compute(&lists, None, experiment.get_classes()))?;
        measurements.auc_gain = self.get_measurements()?.auc_gain;
        Some(measurements)
    }
}

impl OuterFold {
    fn get_records(&self, is_tuned: bool) -> Option<&RecordLists> {
        if is_tuned { &self.tuned_records } else { &self.untuned_records }.get_result()
    }

    fn ask(
        &mut self,
        fit_index: usize,
        settings: &[EvaluationOptions],
        has_learning_curve: bool,
    ) -> Vec<Job> {
        let create_test_job =
            |point| Job::TestFold { fit_index, fold: self.fold.clone(), point, settings: settings.to_vec() };
        let mut jobs = Vec::new();
        if self.untuned_records.try_start() {
            jobs.push(create_test_job(None));
        }
        jobs.extend(self.search.ask(fit_index, &self.fold.train));
        if has_learning_curve && self.learning_curve.try_start() {
            jobs.push(Job::LearningCurve { fit_index, fold: self.fold.clone() });
        }
        match (self.search.get_status(), self.untuned_records.get_result()) {
            (SearchStatus::Improved(point), _) if self.tuned_records.try_start() => {
                jobs.push(create_test_job(Some(point.clone())))
            }
            (SearchStatus::KeptUntuned, Some(records))
                if self.search.count_jobs() > 0 && self.tuned_records.try_start() =>
            {
                self.tuned_records = JobState::Finished(records.clone());
            }
            _ => {}
        }
        jobs
    }
}

impl Run for NestedCrossValidation {
    fn ask(&mut self) -> Vec<Job> {
        let mut jobs = Vec::new();
        for (fit_index, outer) in self.outer_folds.iter_mut().enumerate() {
            jobs.extend(outer.ask(fit_index, &self.settings, outer.split == self.splits[0]));
        }
        if let Some(FinalFit { train_indices, search, model }) = &mut self.final_fit {
            jobs.extend(search.ask(self.outer_folds.len(), train_indices));
            if search.get_status() != SearchStatus::Running && model.try_start() {
                jobs.push(Job::FinalFit { point: search.get_chosen_point().cloned() });
            }
        }
        if self.are_folds_tested(false) {
            if self.untuned.try_start() {
                jobs.push(Job::Measure { lists: self.collect_records(false), baseline: None });
            }
            if self.are_folds_tested(true) && self.tuned.try_start() {
                let baseline = self.collect_records(false).swap_remove(0);
                jobs.push(Job::Measure { lists: self.collect_records(true), baseline: Some(baseline) });
            }
        }
        jobs
    }

    fn tell(&mut self, result: JobResult) {
        match result {
            JobResult::Objective { fit_index, candidate_index, loss } => {
                return self.get_search(fit_index).tell(candidate_index, loss);
            }
            JobResult::Confirm { fit_index, reduction } => {
                return self.get_search(fit_index).confirm_best(reduction);
            }
            _ => {}
        }
        let folds = &mut self.outer_folds;
        match (result, &mut self.final_fit) {
            (JobResult::TestFold { fit_index, is_tuned: true, lists }, _) => {
                folds[fit_index].tuned_records = JobState::Finished(lists)
            }
            (JobResult::TestFold { fit_index, lists, .. }, _) => {
                folds[fit_index].untuned_records = JobState::Finished(lists)
            }
            (JobResult::LearningCurve { fit_index, curve }, _) => {
                folds[fit_index].learning_curve = JobState::Finished(curve)
            }
            (JobResult::Measure { is_tuned: true, measurements }, _) => {
                self.tuned = JobState::Finished(measurements)
            }
            (JobResult::Measure { measurements, .. }, _) => self.untuned = JobState::Finished(measurements),
            (JobResult::FinalFit(model), Some(final_fit)) => final_fit.model = JobState::Finished(model),
            _ => unreachable!("a run is told only the results of its own jobs"),
        }
    }

    fn count_jobs(&self) -> usize {
        let measurement_count = 1 + usize::from(self.has_tuner());
        let mut job_count = measurement_count
            + self.final_fit.as_ref().map_or(0, |final_fit| 1 + final_fit.search.count_jobs());
        for outer in &self.outer_folds {
            let test_count = 1 + usize::from(outer.search.get_status() != SearchStatus::KeptUntuned);
            let curve_count = usize::from(outer.split == self.splits[0]);
            job_count += test_count + curve_count + outer.search.count_jobs();
        }
        job_count
    }

    fn summarize(&self, experiment: &Experiment) -> Summary {
        let space = &experiment.recipe.tuning.space;
        let measurements = self.get_measurements();
        let assess = |measurements: &Measurements| {
            Assessment::new(experiment, measurements, &self.list_test_settings())
        };
        let shown_folds: Vec<&OuterFold> =
            self.outer_folds.iter().filter(|outer| outer.split == self.get_headline_split()).collect();
        let final_search = self.final_fit.as_ref().map(|final_fit| &final_fit.search);

        let mut warnings =
            measurements.map(|measurements| self.list_warnings(experiment, measurements)).unwrap_or_default();
        warnings.extend(
            final_search
                .and_then(FoldSearch::get_chosen_point)
                .map(|point| describe_tuned_settings(space, point)),
        );
        let mut searches = Vec::new();
        if self.has_tuner() {
            searches.extend(
                final_search.map(|search| search.create_history(message!("report-final-fit"), space)),
            );
            for (index, outer) in shown_folds.iter().enumerate() {
                searches
                    .push(outer.search.create_history(message!("report-fold", number = index + 1), space));
            }
        }
        let curves: Vec<&FoldCurve> =
            shown_folds.iter().filter_map(|outer| outer.learning_curve.get_result()).collect();
        Summary {
            result: measurements.map(assess),
            untuned: self.untuned.get_result().filter(|_| self.has_tuner()).map(|untuned| assess(untuned)),
            recalibrated: None,
            auc_gain: measurements.and_then(|measurements| measurements.auc_gain),
            warnings,
            parameters: space.paths().map(String::from).collect(),
            axes: space.list_axis_names().into_iter().take(MAX_PLOTTED_AXES).collect(),
            searches,
            learning_curve: average_curves(&curves),
        }
    }

    fn get_report(&self) -> Option<&Report> {
        Some(&self.get_measurements()?.reports[0])
    }

    fn create_model(&self, experiment: &Experiment, metadata: ModelCardMetadata) -> Result<Option<Model>> {
        let fitted_model = self.final_fit.as_ref().and_then(|final_fit| final_fit.model.get_result());
        let (Some(fitted_model), Some(measurements)) = (fitted_model, self.get_measurements()) else {
            return Ok(None);
        };
        let mut model = Model::clone(fitted_model);
        let remeasured = self.remove_unsupported_thresholds(experiment, &mut model);
        let measurements = remeasured.as_deref().unwrap_or(measurements);
        let mut warnings = self.list_warnings(experiment, measurements);
        warnings.extend(remeasured.is_some().then(|| message!("card-threshold-removed")));
        let reports_by_split = measurements.reports.chunks(self.settings.len());
        let report_pairs: Vec<ReportPair> = reports_by_split
            .map(|reports| ReportPair { boxed: reports[0].clone(), unboxed: reports.get(1).cloned() })
            .collect();
        model.provenance.metadata = metadata;
        model.provenance.validation = Some(ValidationResults {
            photographs: None,
            by_patient: report_pairs[0].clone(),
            has_only_source_folds: self.get_headline_split() == Split::Source,
            by_source: report_pairs.last().filter(|_| self.splits.contains(&Split::Source)).cloned(),
            missing_patient_id_count: experiment.dataset.count_missing_patient_ids(),
            seed: experiment.seed,
            warnings,
            recalibrated: Vec::new(),
            external: Default::default(),
        });
        model.finalize().map(Some)
    }
}
