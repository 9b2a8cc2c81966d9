//! A one-hidden-layer perceptron over a backbone, trained to predict the label of each patch's image. Its hidden
//! activations are the patch embeddings.

use super::estimator::Estimator;
use super::matrix::Matrix;
use super::network::FittedNetwork;
use super::perceptron::{HiddenActivation, Perceptron};
use super::training_set::{TrainingRow, TrainingSchedule, TrainingSet};
use crate::random::SeededRng;

const PERCEPTRON: Perceptron = Perceptron { activation: HiddenActivation::Relu, dropout: 0.5 };

#[derive(Clone, Copy)]
pub struct PatchHead {
    pub hidden_size: usize,
    pub epochs: usize,
}

impl PatchHead {
    pub fn fit(self, rows: Vec<TrainingRow>, seed: u64) -> FittedNetwork {
        FittedNetwork::fit(&self, rows, seed)
    }

    pub fn predict_logits(self, network: &FittedNetwork, rows: &[&[f32]]) -> Vec<f32> {
        network.predict_logits(&self, rows)
    }

    /// Returns the hidden activations, `[row][hidden_size]`, which are non-negative. `rows` must not be empty.
    pub fn compute_embeddings(self, network: &FittedNetwork, rows: &[&[f32]]) -> Vec<f32> {
        PERCEPTRON
            .apply_hidden_layer(&network.standardize(rows), &network.parameters[0], &network.parameters[1])
            .values
    }

    /// Whether `network` has this head's shapes for `feature_count` features, and finite parameters.
    pub fn is_compatible(self, network: &FittedNetwork, feature_count: usize) -> bool {
        network.is_compatible(&self, feature_count)
    }
}

impl Estimator for PatchHead {
    fn list_parameter_shapes(&self, input_count: usize) -> Vec<[usize; 2]> {
        vec![[input_count, self.hidden_size], [1, self.hidden_size], [self.hidden_size, 1], [1, 1]]
    }

    fn fit(&self, training_set: &TrainingSet, rng: &mut SeededRng) -> Vec<Matrix> {
        let shapes = self.list_parameter_shapes(training_set.get_input_count());
        let initial_parameters =
            shapes.into_iter().map(|shape| Matrix::sample_uniform(shape, 0.3, rng)).collect();
        let schedule = TrainingSchedule { epoch_count: self.epochs, batch_size: 64, learning_rate: 0.002 };
        PERCEPTRON.fit(initial_parameters, training_set, schedule, rng)
    }

    fn predict_logits(&self, parameters: &[Matrix], inputs: &Matrix) -> Vec<f32> {
        PERCEPTRON.predict_logits(parameters, inputs)
    }
}
