//! The interface of the classifiers that have hidden layers.

use super::matrix::Matrix;
use super::training_set::TrainingSet;
use crate::random::SeededRng;

/// Hyperparameters that can train a network on standardized inputs, and run it.
pub trait Estimator {
    /// Returns the number of principal components that it takes as inputs, or 0 for the features themselves.
    fn get_pca_component_count(&self) -> usize {
        0
    }
    /// Returns the number of channels if it treats a row of `feature_count` values as a feature map.
    fn get_channel_count(&self, _feature_count: usize) -> Option<usize> {
        None
    }
    /// Returns `[rows, columns]` of each parameter, in the order that `fit` returns them.
    fn list_parameter_shapes(&self, input_count: usize) -> Vec<[usize; 2]>;
    fn fit(&self, training_set: &TrainingSet, rng: &mut SeededRng) -> Vec<Matrix>;
    /// Returns a logit for each row of `inputs`.
    fn predict_logits(&self, parameters: &[Matrix], inputs: &Matrix) -> Vec<f32>;
}
