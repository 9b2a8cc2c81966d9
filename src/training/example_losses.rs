//! The log loss of each out-of-fold example, and the paired comparison of two recipes by it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::TrainingContext;
use super::binary_target::{BinaryTarget, ExampleLogit};
use super::heads::OutOfFoldScores;
use crate::labels::ClassHierarchy;
use crate::metrics::compute_log_loss;

/// `[binary target][example]`, with the same examples for each target.
pub type LogitsByTarget = Vec<Vec<ExampleLogit>>;

/// Each vector has an entry for each example.
#[derive(Default)]
pub struct ExampleLosses {
    true_class_probabilities: Vec<f32>,
    /// Their mean is 1.
    weights: Vec<f32>,
    patients: Vec<usize>,
}

/// How much lower one recipe's log loss is than another's, on the same examples.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct LossReduction {
    pub mean: f64,
    /// With the patient as the independent unit.
    pub standard_error: f64,
}

impl LossReduction {
    pub fn is_significant(self) -> bool {
        self.mean > self.standard_error
    }
}

impl ExampleLosses {
    /// Calibrates each target's logits on themselves, since a tuner must not be rewarded for their scale.
    pub fn from_logits(context: &TrainingContext, logits: LogitsByTarget) -> Self {
        let experiment = &context.experiment;
        let targets_and_logits = BinaryTarget::list_all(experiment).into_iter().zip(logits);
        let scores_by_target: Vec<OutOfFoldScores> = targets_and_logits
            .map(|(target, logits)| OutOfFoldScores::new(target, context, logits))
            .collect();
        let (hierarchy, is_clinical) =
            (ClassHierarchy(experiment.get_classes()), experiment.dataset.is_clinical());
        let (mut true_class_probabilities, mut patients_and_classes) = (Vec::new(), Vec::new());
        for (position, &ExampleLogit { index, .. }) in scores_by_target[0].logits.iter().enumerate() {
            let get_probability = |scores: &OutOfFoldScores| {
                scores.calibrator.predict_probability(scores.logits[position].logit)
            };
            let probabilities: Vec<f32> = scores_by_target.iter().map(get_probability).collect();
            let (cancer, one_vs_rest) = probabilities.split_at(usize::from(is_clinical));
            let example = experiment.get_example(index);
            true_class_probabilities.push(
                hierarchy.combine_probabilities(cancer.first().copied(), one_vs_rest)[example.class_index],
            );
            patients_and_classes.push((example.patient_group, example.class_index));
        }
        ExampleLosses {
            true_class_probabilities,
            weights: experiment.recipe.sample_weighting.compute_weights(&patients_and_classes),
            patients: patients_and_classes.into_iter().map(|(patient, _)| patient).collect(),
        }
    }

    /// Appends another repeat of a cross-validation.
    pub fn append(&mut self, other: ExampleLosses) {
        self.true_class_probabilities.extend(other.true_class_probabilities);
        self.weights.extend(other.weights);
        self.patients.extend(other.patients);
    }

    pub fn compute_mean(&self) -> f64 {
        compute_log_loss(&self.true_class_probabilities, &self.weights)
    }

    /// `baseline` must hold the same examples in the same order. All the examples of a patient, in every repeat, form
    /// one cluster, so repeats do not shrink the standard error as new patients would.
    pub fn compute_reduction_from(&self, baseline: &ExampleLosses) -> LossReduction {
        let mean = baseline.compute_mean() - self.compute_mean();
        let mut residual_by_patient: BTreeMap<usize, f64> = BTreeMap::new();
        for (index, &patient) in self.patients.iter().enumerate() {
            let [baseline_loss, loss] = [baseline, self]
                .map(|losses| compute_log_loss(&losses.true_class_probabilities[index..=index], &[1.0]));
            *residual_by_patient.entry(patient).or_default() +=
                f64::from(self.weights[index]) * (baseline_loss - loss - mean);
        }
        let patient_count = residual_by_patient.len() as f64;
        let squared_sum: f64 = residual_by_patient.values().map(|residual| residual * residual).sum();
        let standard_error =
            (squared_sum * patient_count / (patient_count - 1.0)).sqrt() / self.weights.len() as f64;
        LossReduction { mean, standard_error }
    }
}

#[test]
fn standard_error_is_that_of_a_paired_test_and_repeats_do_not_shrink_it() {
    let create_losses = |losses: [f32; 4], repeat_count: usize| ExampleLosses {
        true_class_probabilities: losses.map(|loss| (-loss).exp()).repeat(repeat_count),
        weights: vec![1.0; 4 * repeat_count],
        patients: [0, 1, 2, 3].repeat(repeat_count),
    };
    for repeat_count in [1, 3] {
        let reduction = create_losses([0.1, 0.5, 0.9, 0.2], repeat_count)
            .compute_reduction_from(&create_losses([0.3, 0.4, 1.5, 0.3], repeat_count));
        // `scipy.stats.sem([0.2, -0.1, 0.6, 0.1])` is 0.147196.
        assert!((reduction.mean - 0.2).abs() < 1e-6 && (reduction.standard_error - 0.147_196).abs() < 1e-6);
        assert!(reduction.is_significant());
    }
}
