//! A deep belief network (Hinton et al., 2006). Restricted Boltzmann machines (RBMs), the first with Gaussian inputs,
//! are pretrained greedily by contrastive divergence, refined by the up-down algorithm, and fine-tuned on the labels.

use serde::{Deserialize, Serialize};

use super::estimator::Estimator;
use super::matrix::Matrix;
use super::perceptron::{HiddenActivation, Perceptron};
use super::rbm::{Rbm, propagate_up};
use super::training_set::{TrainingSchedule, TrainingSet};
use crate::Result;
use crate::error::check_range;
use crate::random::SeededRng;

/// The serialized names are recipe keys.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Dbn {
    #[serde(rename = "width")]
    hidden_size: usize,
    #[serde(rename = "depth")]
    layer_count: usize,
    /// Epochs of contrastive divergence for each layer.
    #[serde(rename = "pretraining")]
    pretraining_epoch_count: usize,
    #[serde(rename = "up_down")]
    up_down_epoch_count: usize,
    /// The learning rate of contrastive divergence and of the up-down algorithm.
    pretraining_rate: f32,
    dropout: f32,
    #[serde(rename = "epochs")]
    epoch_count: usize,
    #[serde(rename = "batch")]
    batch_size: usize,
    #[serde(rename = "rate")]
    learning_rate: f32,
}

impl Default for Dbn {
    fn default() -> Self {
        Dbn {
            hidden_size: 32,
            layer_count: 2,
            pretraining_epoch_count: 10,
            up_down_epoch_count: 2,
            pretraining_rate: 0.01,
            dropout: 0.5,
            epoch_count: 50,
            batch_size: 5,
            learning_rate: 0.01,
        }
    }
}

impl Dbn {
    pub(super) fn validate(&self) -> Result<()> {
        check_range("classifier.width", self.hidden_size as f32, 1.0, 1024.0)?;
        check_range("classifier.depth", self.layer_count as f32, 1.0, 5.0)?;
        check_range("classifier.pretraining", self.pretraining_epoch_count as f32, 0.0, 1000.0)?;
        check_range("classifier.up_down", self.up_down_epoch_count as f32, 0.0, 1000.0)?;
        check_range("classifier.pretraining_rate", self.pretraining_rate, 1e-6, 0.1)?;
        check_range("classifier.dropout", self.dropout, 0.0, 0.9)?;
        self.get_schedule().validate()
    }

    fn get_schedule(&self) -> TrainingSchedule {
        TrainingSchedule {
            epoch_count: self.epoch_count,
            batch_size: self.batch_size,
            learning_rate: self.learning_rate,
        }
    }

    /// Trains each RBM on the activations of those below it.
    fn pretrain(&self, training_set: &TrainingSet, rng: &mut SeededRng) -> Vec<Rbm> {
        let mut stack = Vec::new();
        for layer_index in 0..self.layer_count {
            let is_first = layer_index == 0;
            let visible_size = if is_first { training_set.get_input_count() } else { self.hidden_size };
            let mut rbm = Rbm::new(visible_size, self.hidden_size, is_first, rng);
            let layer_set = training_set.with_inputs(propagate_up(&stack, training_set.inputs.clone()));
            for batch in layer_set.iterate_batches(self.pretraining_epoch_count, self.batch_size, rng) {
                rbm.step_contrastive_divergence(batch.inputs, self.pretraining_rate, rng);
            }
            stack.push(rbm);
        }
        stack
    }

    /// The wake phase trains the generative weights on the data. The sleep phase trains the recognition weights on
    /// samples from the top RBM.
    fn run_up_down(&self, stack: &mut [Rbm], training_set: &TrainingSet, rng: &mut SeededRng) {
        let (top_rbm, lower_rbms) = stack.split_last_mut().expect("layer_count is at least 1");
        for batch in training_set.iterate_batches(self.up_down_epoch_count, self.batch_size, rng) {
            let mut units = batch.inputs;
            for rbm in lower_rbms.iter_mut() {
                units = rbm.step_wake_phase(units, self.pretraining_rate, rng);
            }
            units = top_rbm.step_contrastive_divergence(units, self.pretraining_rate, rng);
            for rbm in lower_rbms.iter_mut().rev() {
                units = rbm.step_sleep_phase(units, self.pretraining_rate, rng);
            }
        }
    }

    fn get_perceptron(&self) -> Perceptron {
        Perceptron { activation: HiddenActivation::Sigmoid, dropout: self.dropout }
    }
}

impl Estimator for Dbn {
    /// Weights and a bias for each layer.
    fn list_parameter_shapes(&self, input_count: usize) -> Vec<[usize; 2]> {
        let sizes = [vec![input_count], vec![self.hidden_size; self.layer_count], vec![1]].concat();
        sizes
            .array_windows()
            .flat_map(|&[input_size, output_size]| [[input_size, output_size], [1, output_size]])
            .collect()
    }

    fn fit(&self, training_set: &TrainingSet, rng: &mut SeededRng) -> Vec<Matrix> {
        let mut stack = self.pretrain(training_set, rng);
        self.run_up_down(&mut stack, training_set, rng);
        let mut parameters: Vec<_> =
            stack.into_iter().flat_map(|rbm| [rbm.weights, rbm.hidden_bias]).collect();
        parameters.extend([Matrix::sample_uniform([self.hidden_size, 1], 0.1, rng), Matrix::zeros([1, 1])]);
        self.get_perceptron().fit(parameters, training_set, self.get_schedule(), rng)
    }

    fn predict_logits(&self, parameters: &[Matrix], inputs: &Matrix) -> Vec<f32> {
        self.get_perceptron().predict_logits(parameters, inputs)
    }
}

#[test]
fn pretraining_and_up_down_each_lower_the_reconstruction_error() {
    use super::test_data::{compute_mean_squared_error, create_training_set};
    let training_set = create_training_set();
    let mut rng = crate::random::create_rng(0, "");
    let compute_error = |stack: &[Rbm]| {
        let top_activations = propagate_up(stack, training_set.inputs.clone());
        let reconstruction =
            stack.iter().rev().fold(top_activations, |units, rbm| rbm.compute_visible_mean(&units));
        compute_mean_squared_error(reconstruction, &training_set.inputs)
    };
    for layer_count in [1, 2] {
        let [before, after] = [0, 30].map(|pretraining_epoch_count| {
            let dbn = Dbn { layer_count, pretraining_epoch_count, ..Dbn::default() };
            compute_error(&dbn.pretrain(&training_set, &mut rng))
        });
        assert!(after < before / 2.0, "{layer_count} layers: {before} {after}");
    }
    let dbn = Dbn { pretraining_epoch_count: 2, up_down_epoch_count: 20, ..Dbn::default() };
    let mut stack = dbn.pretrain(&training_set, &mut rng);
    let before = compute_error(&stack);
    dbn.run_up_down(&mut stack, &training_set, &mut rng);
    let after = compute_error(&stack);
    assert!(after < 0.8 * before, "{before} {after}");
    assert_ne!(
        stack[0].generative_weights.as_ref().unwrap(),
        &stack[0].weights,
        "the weights are still tied"
    );
}
