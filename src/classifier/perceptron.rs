//! A multilayer perceptron with one output. Its parameters are the weights and the bias of each layer.

use super::adamax::train_with_adamax;
use super::matrix::Matrix;
use super::training_set::{TrainingSchedule, TrainingSet, apply_dropout};
use crate::random::SeededRng;

#[derive(Clone, Copy)]
pub enum HiddenActivation {
    Sigmoid,
    Relu,
}

#[derive(Clone, Copy)]
pub struct Perceptron {
    pub activation: HiddenActivation,
    /// Applied to each hidden layer in training.
    pub dropout: f32,
}

impl Perceptron {
    pub fn apply_hidden_layer(self, inputs: &Matrix, weights: &Matrix, bias: &Matrix) -> Matrix {
        let sums = inputs.apply_linear(weights, bias);
        match self.activation {
            HiddenActivation::Sigmoid => sums.apply_sigmoid(),
            HiddenActivation::Relu => sums.map(|sum| sum.max(0.0)),
        }
    }

    pub fn predict_logits(self, parameters: &[Matrix], inputs: &Matrix) -> Vec<f32> {
        self.forward(parameters, inputs, |hidden| hidden).pop().expect("there is an output layer").values
    }

    pub fn fit(
        self,
        initial_parameters: Vec<Matrix>,
        training_set: &TrainingSet,
        schedule: TrainingSchedule,
        rng: &mut SeededRng,
    ) -> Vec<Matrix> {
        train_with_adamax(initial_parameters, training_set, schedule, rng, |parameters, batch, rng| {
            self.compute_gradients(parameters, batch, |hidden| apply_dropout(hidden, self.dropout, rng))
        })
    }

    /// Returns the output of each layer, the logits last. `regularize` is applied to each hidden layer's.
    fn forward(
        self,
        parameters: &[Matrix],
        inputs: &Matrix,
        mut regularize: impl FnMut(Matrix) -> Matrix,
    ) -> Vec<Matrix> {
        let ([output_weights, output_bias], hidden_layers) =
            parameters.as_chunks().0.split_last().expect("there is an output layer");
        let mut outputs = Vec::new();
        for [weights, bias] in hidden_layers {
            outputs.push(regularize(self.apply_hidden_layer(
                outputs.last().unwrap_or(inputs),
                weights,
                bias,
            )));
        }
        outputs.push(outputs.last().unwrap_or(inputs).apply_linear(output_weights, output_bias));
        outputs
    }

    /// `drop_out` must be inverted dropout with this perceptron's probability.
    fn compute_gradients(
        self,
        parameters: &[Matrix],
        batch: &TrainingSet,
        drop_out: impl FnMut(Matrix) -> Matrix,
    ) -> Vec<Matrix> {
        let mut outputs = self.forward(parameters, &batch.inputs, drop_out);
        let mut gradient = batch.compute_logit_gradient(outputs.pop().expect("there is an output layer"));
        let keep_probability = 1.0 - self.dropout;
        let mut gradients_by_layer = Vec::new();
        for (index, hidden) in outputs.iter().enumerate().rev() {
            gradients_by_layer.push(hidden.compute_linear_gradients(&gradient));
            let hidden_gradient = Matrix::from_product(&gradient, parameters[2 * index + 2].as_transposed());
            // Each derivative is written in terms of the output after dropout, which is 0 for a dropped unit.
            gradient = hidden_gradient.zip_with(hidden, |gradient, output| match self.activation {
                HiddenActivation::Sigmoid => gradient * output * (1.0 - keep_probability * output),
                HiddenActivation::Relu => gradient * f32::from(output > 0.0) / keep_probability,
            });
        }
        gradients_by_layer.push(batch.inputs.compute_linear_gradients(&gradient));
        gradients_by_layer.into_iter().rev().flatten().collect()
    }
}

#[test]
fn gradients_match_pytorch() {
    use super::test_data::{assert_gradients_match, mask_every_third};
    for (activation, name) in [(HiddenActivation::Sigmoid, "sigmoid"), (HiddenActivation::Relu, "relu")] {
        assert_gradients_match(&format!("{name}-perceptron"), |parameters, batch| {
            let drop_out = |hidden| mask_every_third(hidden).map(|value| value / 0.75);
            Perceptron { activation, dropout: 0.25 }.compute_gradients(parameters, batch, drop_out)
        });
    }
}
