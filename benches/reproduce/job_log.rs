//! Cross-validation that writes each job's result to disk, so that an interrupted run can resume.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use agatha::dataset::Fold;
use agatha::dataset::split::Split;
use agatha::experiment::{EvaluationOptions, Job, JobResult, NestedCrossValidation, Run};
use agatha::metrics::PredictionRecord;
use agatha::training::{Experiment, TrainingContext};
use agatha::tuning::{Point, Tuner};
use cpu_time::ProcessTime;
use rayon::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use sha2::{Digest, Sha256};

use crate::contexts::get_directory;

const CPU_MINUTES_FILE: &str = "minutes";

pub struct JobLog {
    directory: PathBuf,
}

#[derive(Default)]
pub struct CrossValidationResult {
    /// The out-of-fold predictions, tuned if there is a tuner.
    pub records: Vec<PredictionRecord>,
    pub untuned_records: Vec<PredictionRecord>,
    /// Each outer fold by its index, with the point that replaced the recipe's settings there.
    pub folds: BTreeMap<usize, (Fold, Option<Point>)>,
}

fn compute_file_name(key: &impl Serialize) -> String {
    let bytes = rmp_serde::to_vec(key).expect("key is serializable");
    hex::encode(&Sha256::digest(bytes)[..12])
}

fn read_entry<T: DeserializeOwned>(path: &Path) -> Option<T> {
    rmp_serde::from_slice(&std::fs::read(path).ok()?).ok()
}

fn write_entry(path: &Path, value: &impl Serialize) {
    let bytes = rmp_serde::to_vec_named(value).expect("value is serializable");
    std::fs::write(path, bytes).expect("AGATHA_JOURNALS is writable");
}

impl JobLog {
    /// The log is keyed by the experiment and by this executable's hash, so a code change invalidates it.
    pub fn open(context: &TrainingContext) -> Self {
        let executable = std::env::current_exe().and_then(std::fs::read).expect("the executable is readable");
        let key = (Sha256::digest(executable).to_vec(), &*context.experiment);
        let directory = get_directory("AGATHA_JOURNALS", "target/journals").join(compute_file_name(&key));
        std::fs::create_dir_all(&directory).expect("AGATHA_JOURNALS is writable");
        JobLog { directory }
    }

    /// Cross-validates the recipe of `context` by patient. `tuner` overrides the recipe's.
    pub fn cross_validate(&self, context: &TrainingContext, tuner: Option<Tuner>) -> CrossValidationResult {
        let mut experiment = Experiment::clone(&context.experiment);
        if let Some(tuner) = tuner {
            experiment.recipe.tuning.set_tuner(tuner);
        }
        let mut run = NestedCrossValidation::new(&experiment, Split::Patient, EvaluationOptions::new(true))
            .expect("the dataset has enough patients");
        let mut outcome = CrossValidationResult::default();
        loop {
            let mut jobs = Vec::new();
            let start_time = ProcessTime::now();
            for job in run.ask() {
                if let Job::TestFold { fit_index, fold, point, .. } = &job {
                    outcome.folds.insert(*fit_index, (fold.clone(), point.clone()));
                }
                match job {
                    Job::LearningCurve { .. } => {}
                    Job::Measure { mut lists, baseline } => {
                        outcome.records = lists.swap_remove(0);
                        outcome.untuned_records = baseline.unwrap_or_default();
                    }
                    job => jobs.push(job),
                }
            }
            if jobs.is_empty() {
                return outcome;
            }
            let (results, was_executed): (Vec<JobResult>, Vec<bool>) =
                jobs.par_iter().with_max_len(1).map(|job| self.load_or_execute(job, context)).unzip();
            for result in results {
                run.tell(result);
            }
            if was_executed.contains(&true) {
                let cpu_minutes = self.read_cpu_minutes() + start_time.elapsed().as_secs_f32() / 60.0;
                write_entry(&self.directory.join(CPU_MINUTES_FILE), &cpu_minutes);
            }
        }
    }

    /// Fits on `fold.train` with the settings at `point`, and returns the predictions for `fold.test`.
    pub fn test_fold(
        &self,
        context: &TrainingContext,
        fold: Fold,
        point: Option<Point>,
    ) -> Vec<PredictionRecord> {
        let job = Job::TestFold { fit_index: 0, fold, point, settings: vec![EvaluationOptions::new(true)] };
        let JobResult::TestFold { mut lists, .. } = self.load_or_execute(&job, context).0 else {
            unreachable!("a job's result has its variant")
        };
        lists.swap_remove(0)
    }

    /// Returns the result of `job`, and whether it had to be executed.
    fn load_or_execute(&self, job: &Job, context: &TrainingContext) -> (JobResult, bool) {
        let path = self.directory.join(compute_file_name(job));
        if let Some(result) = read_entry(&path) {
            return (result, false);
        }
        let result = job.execute(context).expect("the job succeeds");
        write_entry(&path, &result);
        (result, true)
    }

    /// Returns the CPU time of the logged jobs, summed over all cores.
    pub fn read_cpu_minutes(&self) -> f32 {
        read_entry(&self.directory.join(CPU_MINUTES_FILE)).unwrap_or_default()
    }
}
