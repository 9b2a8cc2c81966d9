//! A run's results, for the page to draw and the command to print.
//!
//! The serialized names are public: `agatha evaluate --json` prints them, and Lab projects store them.

use serde::Serialize;

use super::learning_curve::LearningCurvePoint;
use super::measurements::Measurements;
use crate::Message;
use crate::metrics::{Estimate, Metric, PerClassMetrics};
use crate::model::{CardMetric, list_card_metrics};
use crate::training::{Experiment, LossReduction};

#[derive(Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(hashmap_as_object))]
pub struct Summary {
    /// Of the recipe, tuned if it has a tuner, or of the model as it is.
    pub result: Option<Assessment>,
    /// Of the untuned recipe on the same folds, if it has a tuner.
    pub untuned: Option<Assessment>,
    /// Of the recalibrated model, cross-validated by patient.
    pub recalibrated: Option<Assessment>,
    /// The tuned AUC minus the untuned.
    #[serde(rename = "gain")]
    pub auc_gain: Option<Estimate>,
    /// What qualifies the results.
    #[serde(rename = "remarks")]
    pub warnings: Vec<Message>,
    /// The tuned recipe keys, in the order of a candidate's `settings`.
    pub parameters: Vec<String>,
    /// The name of each coordinate of a candidate's `point`.
    pub axes: Vec<String>,
    /// The final fit's search, if there is one, followed by each outer fold's.
    #[serde(rename = "tuning")]
    pub searches: Vec<SearchHistory>,
    #[serde(rename = "learning")]
    pub learning_curve: Vec<LearningCurvePoint>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Assessment {
    /// Benign against malignant or, with other classes, the mean of one-vs-rest.
    pub auc: Option<Estimate>,
    /// Those that a model card shows.
    #[serde(rename = "figures")]
    pub metrics: Vec<CardMetric>,
    #[serde(rename = "breakdown")]
    pub per_class: PerClassMetrics,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SearchHistory {
    pub name: Message,
    #[serde(rename = "untuned")]
    pub untuned_loss: Option<f64>,
    pub candidates: Vec<Candidate>,
    /// Absent while the search runs, and if no candidate was confirmed to beat the untuned recipe.
    #[serde(rename = "chosen")]
    pub chosen_index: Option<usize>,
    /// The best candidate against the untuned recipe, on folds that the search did not use. Absent if it lost the search.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub confirmation: Option<LossReduction>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Candidate {
    /// From 1.
    #[serde(rename = "round")]
    pub iteration: usize,
    /// In the unit cube.
    pub point: Vec<f32>,
    pub settings: Vec<Message>,
    /// Log loss on inner folds.
    pub loss: f64,
    /// The lowest up to and including this candidate.
    #[serde(rename = "best")]
    pub best_loss: f64,
}

/// What one report was measured on.
pub struct TestSetting {
    pub test_set: Message,
    pub is_boxed: bool,
}

impl Assessment {
    /// `settings` has one entry for each report of `measurements`.
    pub(super) fn new(
        experiment: &Experiment,
        measurements: &Measurements,
        settings: &[TestSetting],
    ) -> Self {
        let (recipe, classes) = (&experiment.recipe, experiment.get_classes());
        let mut metrics = Vec::new();
        for (setting, report) in settings.iter().zip(&measurements.reports) {
            metrics.extend(list_card_metrics(
                recipe,
                classes,
                setting.test_set.clone(),
                setting.is_boxed,
                &report.all,
            ));
        }
        let auc = measurements.reports[0].all.get_estimate(Metric::Auc);
        Assessment { auc, metrics, per_class: measurements.per_class.clone() }
    }
}
