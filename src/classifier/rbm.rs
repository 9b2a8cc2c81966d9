//! A restricted Boltzmann machine (RBM) with binary hidden units, and the updates that a deep belief network needs.

use rand::RngExt;

use super::matrix::Matrix;
use crate::math::add_scaled;
use crate::random::SeededRng;

pub struct Rbm {
    /// `[visible, hidden]`. The recognition weights, and the generative ones while those are tied.
    pub weights: Matrix,
    /// `[visible, hidden]`. `None` until the up-down algorithm unties them.
    pub generative_weights: Option<Matrix>,
    pub hidden_bias: Matrix,
    visible_bias: Matrix,
    /// Whether the visible units are Gaussian, and not binary.
    is_gaussian: bool,
}

fn sample_bernoulli(mut probabilities: Matrix, rng: &mut SeededRng) -> Matrix {
    for value in &mut probabilities.values {
        *value = f32::from(rng.random::<f32>() < *value);
    }
    probabilities
}

fn subtract_matrices(minuend: Matrix, subtrahend: &Matrix) -> Matrix {
    minuend.zip_with(subtrahend, |a, b| a - b)
}

impl Rbm {
    pub fn new(visible_size: usize, hidden_size: usize, is_gaussian: bool, rng: &mut SeededRng) -> Self {
        Rbm {
            weights: Matrix::sample_uniform([visible_size, hidden_size], 0.5, rng),
            generative_weights: None,
            hidden_bias: Matrix::zeros([1, hidden_size]),
            visible_bias: Matrix::zeros([1, visible_size]),
            is_gaussian,
        }
    }

    fn compute_hidden_mean(&self, visible: &Matrix) -> Matrix {
        visible.apply_linear(&self.weights, &self.hidden_bias).apply_sigmoid()
    }

    pub fn compute_visible_mean(&self, hidden: &Matrix) -> Matrix {
        let weights = self.generative_weights.as_ref().unwrap_or(&self.weights);
        let sums = hidden.apply_linear(weights.as_transposed(), &self.visible_bias);
        if self.is_gaussian { sums } else { sums.apply_sigmoid() }
    }

    /// Gaussian units are left at their mean, since unit-variance noise would only slow the training.
    fn sample_visible(&self, hidden: &Matrix, rng: &mut SeededRng) -> Matrix {
        let mean = self.compute_visible_mean(hidden);
        if self.is_gaussian { mean } else { sample_bernoulli(mean, rng) }
    }

    /// Takes one CD-1 step on a batch of `visible` units, and returns their sampled reconstruction.
    pub fn step_contrastive_divergence(
        &mut self,
        visible: Matrix,
        learning_rate: f32,
        rng: &mut SeededRng,
    ) -> Matrix {
        let positive_hidden = self.compute_hidden_mean(&visible);
        let reconstruction = self.sample_visible(&sample_bernoulli(positive_hidden.clone(), rng), rng);
        let negative_hidden = self.compute_hidden_mean(&reconstruction);
        let step_size = learning_rate / visible.shape[0] as f32;
        self.weights.add_product(step_size, visible.as_transposed(), &positive_hidden);
        self.weights.add_product(-step_size, reconstruction.as_transposed(), &negative_hidden);
        let hidden_gradient = subtract_matrices(positive_hidden, &negative_hidden).sum_rows();
        add_scaled(&mut self.hidden_bias.values, step_size, &hidden_gradient.values);
        add_scaled(
            &mut self.visible_bias.values,
            step_size,
            &subtract_matrices(visible, &reconstruction).sum_rows().values,
        );
        reconstruction
    }

    /// Samples hidden units for `visible`, and returns them. The generative weights learn to give `visible` back.
    pub fn step_wake_phase(&mut self, visible: Matrix, learning_rate: f32, rng: &mut SeededRng) -> Matrix {
        let hidden = sample_bernoulli(self.compute_hidden_mean(&visible), rng);
        let errors = subtract_matrices(visible, &self.compute_visible_mean(&hidden));
        let step_size = learning_rate / errors.shape[0] as f32;
        let generative_weights = self.generative_weights.get_or_insert_with(|| self.weights.clone());
        generative_weights.add_product(step_size, errors.as_transposed(), &hidden);
        add_scaled(&mut self.visible_bias.values, step_size, &errors.sum_rows().values);
        hidden
    }

    /// Samples visible units for `hidden`, and returns them. The recognition weights learn to give `hidden` back.
    pub fn step_sleep_phase(&mut self, hidden: Matrix, learning_rate: f32, rng: &mut SeededRng) -> Matrix {
        let visible = self.sample_visible(&hidden, rng);
        let errors = subtract_matrices(hidden, &self.compute_hidden_mean(&visible));
        // A hidden unit's input changes in proportion to the number of visible units.
        let step_size = learning_rate / visible.values.len() as f32;
        self.weights.add_product(step_size, visible.as_transposed(), &errors);
        add_scaled(&mut self.hidden_bias.values, step_size, &errors.sum_rows().values);
        visible
    }
}

/// Returns the mean activations of the top of `stack`, or `inputs` if it is empty.
pub fn propagate_up(stack: &[Rbm], inputs: Matrix) -> Matrix {
    stack.iter().fold(inputs, |units, rbm| rbm.compute_hidden_mean(&units))
}
