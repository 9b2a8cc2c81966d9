//! Synthetic data for the classifiers' unit tests.

use super::matrix::Matrix;
use super::training_set::TrainingSet;
use crate::random::create_rng;
use crate::test_support::{assert_all_close, load_reference};

/// Returns 200 rows of 12 inputs, mixed from two latent factors. The first factor determines the label.
pub fn create_training_set() -> TrainingSet {
    let mut rng = create_rng(0, "lesson");
    let factors = Matrix::sample_uniform([200, 2], 200f32.sqrt(), &mut rng);
    let loadings = Matrix::sample_uniform([2, 12], 1.0, &mut rng);
    let noise = Matrix::sample_uniform([200, 12], 1.0, &mut rng);
    let labels: Vec<bool> = factors.values.iter().step_by(2).map(|&factor| factor > 0.5).collect();
    let mut inputs = noise;
    inputs.add_product(1.0, &factors, &loadings);
    TrainingSet::new(inputs, &labels, &[1.0; 200])
}

pub fn compute_mean_squared_error(actual: Matrix, expected: &Matrix) -> f32 {
    actual.zip_with(expected, |a, b| (a - b).powi(2)).values.iter().sum::<f32>()
        / expected.values.len() as f32
}

/// The noise that the PyTorch references use in place of a random mask.
pub fn mask_every_third(mut values: Matrix) -> Matrix {
    values.values.iter_mut().step_by(3).for_each(|value| *value = 0.0);
    values
}

/// Compares `compute_gradients` with autograd, on the batch and the parameters of the reference `name`.
#[track_caller]
pub fn assert_gradients_match(
    name: &str,
    compute_gradients: impl Fn(&[Matrix], &TrainingSet) -> Vec<Matrix>,
) {
    let (inputs, labels, weights): (Matrix, Vec<bool>, Vec<f32>) = load_reference("batch");
    let (parameters, expected): (Vec<Matrix>, Vec<Matrix>) = load_reference(name);
    let actual = compute_gradients(&parameters, &TrainingSet::new(inputs, &labels, &weights));
    assert_eq!(actual.len(), expected.len());
    for (actual, expected) in actual.iter().zip(expected) {
        assert_eq!(actual.shape, expected.shape);
        assert_all_close(&actual.values, &expected.values, 1e-5);
    }
}
