//! The Adamax optimizer (Kingma and Ba, 2015), and the training loop that uses it.

use super::matrix::Matrix;
use super::training_set::{TrainingSchedule, TrainingSet};
use crate::random::SeededRng;

/// The decay rates of the first moment and of the infinity norm.
const BETA_1: f32 = 0.9;
const BETA_2: f32 = 0.999;
const EPSILON: f32 = 1e-8;

/// Returns the trained parameters. `compute_gradients` takes the parameters, a batch, and a generator for dropout.
pub fn train_with_adamax(
    mut parameters: Vec<Matrix>,
    training_set: &TrainingSet,
    schedule: TrainingSchedule,
    rng: &mut SeededRng,
    compute_gradients: impl Fn(&[Matrix], &TrainingSet, &mut SeededRng) -> Vec<Matrix>,
) -> Vec<Matrix> {
    let mut optimizer = Adamax::new(&parameters);
    for batch in training_set.iterate_batches(schedule.epoch_count, schedule.batch_size, rng) {
        let gradients = compute_gradients(&parameters, &batch, rng);
        optimizer.step(&mut parameters, &gradients, schedule.learning_rate);
    }
    parameters
}

pub struct Adamax {
    first_moments: Vec<Matrix>,
    infinity_norms: Vec<Matrix>,
    step_count: i32,
}

impl Adamax {
    pub fn new(parameters: &[Matrix]) -> Self {
        let zeros: Vec<Matrix> = parameters.iter().map(|parameter| Matrix::zeros(parameter.shape)).collect();
        Adamax { first_moments: zeros.clone(), infinity_norms: zeros, step_count: 0 }
    }

    pub fn step(&mut self, parameters: &mut [Matrix], gradients: &[Matrix], learning_rate: f32) {
        self.step_count += 1;
        let step_size = learning_rate / (1.0 - BETA_1.powi(self.step_count));
        for (index, parameter) in parameters.iter_mut().enumerate() {
            let states =
                self.first_moments[index].values.iter_mut().zip(&mut self.infinity_norms[index].values);
            for ((value, gradient), (moment, norm)) in
                parameter.values.iter_mut().zip(&gradients[index].values).zip(states)
            {
                *moment = BETA_1 * *moment + (1.0 - BETA_1) * gradient;
                // `f32::max` treats NaN specially, which would keep this loop from vectorizing well.
                let (decayed_norm, magnitude) = (BETA_2 * *norm, gradient.abs() + EPSILON);
                *norm = if decayed_norm > magnitude { decayed_norm } else { magnitude };
                *value -= step_size * *moment / *norm;
            }
        }
    }
}

#[test]
fn weighted_training_matches_pytorch() {
    use crate::test_support::{assert_all_close, load_reference};
    let (inputs, labels, weights, expected): (Matrix, Vec<bool>, Vec<f32>, Vec<f32>) =
        load_reference("adamax");
    let training_set = TrainingSet::new(inputs, &labels, &weights).balance_classes();
    let schedule = TrainingSchedule { epoch_count: 25, batch_size: 1000, learning_rate: 0.05 };
    let initial_parameters = vec![Matrix::from_fn([training_set.get_input_count(), 1], || 0.1)];
    let mut rng = crate::random::create_rng(0, "");
    let parameters =
        train_with_adamax(initial_parameters, &training_set, schedule, &mut rng, |parameters, batch, _| {
            let gradient = batch.compute_logit_gradient(Matrix::from_product(&batch.inputs, &parameters[0]));
            vec![Matrix::from_product(batch.inputs.as_transposed(), &gradient)]
        });
    assert_all_close(&parameters[0].values, &expected, 1e-4);
}
