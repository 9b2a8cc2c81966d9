//! The hyperparameter search of one fit. It sees that fit's training examples alone.

use super::Job;
use super::job_state::JobState;
use super::summary::{Candidate, SearchHistory};
use crate::Message;
use crate::training::{Experiment, LossReduction};
use crate::tuning::{Point, SearchSpace, StagedSearch, Trial, format_value};

/// A chart of the population has room for this many coordinates.
pub const MAX_PLOTTED_AXES: usize = 40;
/// A longer list of selected options is shown as its length.
const MAX_LISTED_OPTIONS: usize = 6;

pub struct FoldSearch {
    search: StagedSearch,
    untuned_loss: JobState<f64>,
    /// One for each candidate of the current iteration. Empty once the search has ended.
    batch_losses: Vec<JobState<f64>>,
    iterations: Vec<Vec<Trial>>,
    /// Of the best candidate against the untuned recipe, on folds that the search did not use.
    confirmation: JobState<LossReduction>,
}

#[derive(PartialEq)]
pub enum SearchStatus<'a> {
    Running,
    /// No candidate was confirmed to beat the untuned recipe, or there was nothing to tune.
    KeptUntuned,
    Improved(&'a Point),
}

impl FoldSearch {
    pub fn new(experiment: &Experiment) -> Self {
        let search = experiment.recipe.tuning.create_search(experiment.seed);
        let batch_losses = vec![JobState::Pending; search.ask().len()];
        FoldSearch {
            search,
            untuned_loss: JobState::Pending,
            batch_losses,
            iterations: Vec::new(),
            confirmation: JobState::Pending,
        }
    }

    /// Returns one for each candidate, one for the untuned recipe, and one for the confirmation unless the search
    /// has made that needless. 0 if there is nothing to tune.
    pub fn count_jobs(&self) -> usize {
        match self.search.get_evaluation_count() {
            0 => 0,
            candidate_count => {
                candidate_count + 1 + usize::from(!self.has_ended() || self.find_winner().is_some())
            }
        }
    }

    pub fn ask(&mut self, fit_index: usize, train_indices: &[usize]) -> Vec<Job> {
        let create_job = |candidate_index, point| Job::Objective {
            fit_index,
            candidate_index,
            train_indices: train_indices.to_vec(),
            point,
        };
        let mut jobs = Vec::new();
        if self.count_jobs() > 0 && self.untuned_loss.try_start() {
            jobs.push(create_job(None, None));
        }
        for (candidate_index, (loss, point)) in
            self.batch_losses.iter_mut().zip(self.search.ask()).enumerate()
        {
            if loss.try_start() {
                jobs.push(create_job(Some(candidate_index), Some(point)));
            }
        }
        if let Some(point) = self.find_winner().cloned()
            && self.confirmation.try_start()
        {
            jobs.push(Job::Confirm { fit_index, train_indices: train_indices.to_vec(), point });
        }
        jobs
    }

    /// `candidate_index` is `None` for the untuned recipe.
    pub fn tell(&mut self, candidate_index: Option<usize>, loss: f64) {
        let Some(candidate_index) = candidate_index else {
            self.untuned_loss = JobState::Finished(loss);
            return;
        };
        self.batch_losses[candidate_index] = JobState::Finished(loss);
        let losses: Option<Vec<f64>> =
            self.batch_losses.iter().map(|loss| loss.get_result().copied()).collect();
        if let Some(losses) = losses {
            self.iterations.push(self.search.tell(&losses));
            self.batch_losses = vec![JobState::Pending; self.search.ask().len()];
        }
    }

    pub fn confirm_best(&mut self, reduction: LossReduction) {
        self.confirmation = JobState::Finished(reduction);
    }

    fn has_ended(&self) -> bool {
        self.batch_losses.is_empty() && self.untuned_loss.get_result().is_some()
    }

    /// Returns the best point, once the search has ended and if its loss is below the untuned recipe's.
    fn find_winner(&self) -> Option<&Point> {
        let (best, &untuned_loss) = (self.search.get_best_trial()?, self.untuned_loss.get_result()?);
        (self.has_ended() && best.loss < untuned_loss).then_some(&best.point)
    }

    pub fn get_status(&self) -> SearchStatus<'_> {
        match (self.find_winner(), self.confirmation.get_result()) {
            (Some(point), Some(reduction)) if reduction.is_significant() => SearchStatus::Improved(point),
            (Some(_), Some(_)) => SearchStatus::KeptUntuned,
            (None, _) if self.has_ended() || self.count_jobs() == 0 => SearchStatus::KeptUntuned,
            _ => SearchStatus::Running,
        }
    }

    /// Returns the best point, once it has been confirmed to beat the untuned recipe.
    pub fn get_chosen_point(&self) -> Option<&Point> {
        if let SearchStatus::Improved(point) = self.get_status() { Some(point) } else { None }
    }

    pub fn create_history(&self, name: Message, space: &SearchSpace) -> SearchHistory {
        let mut candidates = Vec::new();
        let mut best_loss = f64::INFINITY;
        for (iteration_index, trials) in self.iterations.iter().enumerate() {
            for Trial { point, loss } in trials {
                best_loss = best_loss.min(*loss);
                candidates.push(Candidate {
                    iteration: iteration_index + 1,
                    point: point.iter().take(MAX_PLOTTED_AXES).map(|&coordinate| coordinate as f32).collect(),
                    settings: space
                        .decode_point(point)
                        .iter()
                        .map(|(_, value)| describe_value(value))
                        .collect(),
                    loss: *loss,
                    best_loss,
                });
            }
        }
        let chosen_index = self
            .get_chosen_point()
            .and_then(|point| self.iterations.iter().flatten().position(|trial| trial.point == *point));
        SearchHistory {
            name,
            untuned_loss: self.untuned_loss.get_result().copied(),
            candidates,
            chosen_index,
            confirmation: self.confirmation.get_result().copied(),
        }
    }
}

fn describe_value(value: &toml::Value) -> Message {
    match value.as_array() {
        Some(options) if options.len() > MAX_LISTED_OPTIONS => {
            message!("report-selected-count", count = options.len())
        }
        _ => Message::from_text(format_value(value)),
    }
}
