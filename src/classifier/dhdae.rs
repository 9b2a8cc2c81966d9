//! A deep hybrid denoising autoencoder (Ororbia et al., arXiv 1511.06964). Its weights are tied, each hidden layer
//! takes input from the layer above as well as the one below, and it trains on reconstruction and the label jointly.

use serde::{Deserialize, Serialize};

use super::adamax::train_with_adamax;
use super::estimator::Estimator;
use super::matrix::Matrix;
use super::training_set::{TrainingSchedule, TrainingSet, apply_masking_noise};
use crate::Result;
use crate::error::check_range;
use crate::random::SeededRng;

/// The serialized names are recipe keys.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Dhdae {
    #[serde(rename = "width")]
    hidden_size: usize,
    #[serde(rename = "depth")]
    layer_count: usize,
    /// The probability that an input or a hidden unit is set to 0 in training.
    #[serde(rename = "noise")]
    masking_probability: f32,
    /// The weight of the mean squared reconstruction error, against the label's cross-entropy.
    #[serde(rename = "reconstruction")]
    reconstruction_weight: f32,
    #[serde(rename = "epochs")]
    epoch_count: usize,
    #[serde(rename = "batch")]
    batch_size: usize,
    #[serde(rename = "rate")]
    learning_rate: f32,
}

impl Default for Dhdae {
    fn default() -> Self {
        Dhdae {
            hidden_size: 32,
            layer_count: 2,
            masking_probability: 0.2,
            reconstruction_weight: 0.1,
            epoch_count: 40,
            batch_size: 32,
            learning_rate: 0.01,
        }
    }
}

/// A view of the stored parameters: the output bias, and then four matrices for each layer.
struct DhdaeNetwork<'a> {
    output_bias: &'a Matrix,
    layers: Vec<TiedLayer<'a>>,
}

struct TiedLayer<'a> {
    /// `[inputs, hidden_size]`. The decoder uses the transpose.
    weights: &'a Matrix,
    encoder_bias: &'a Matrix,
    decoder_bias: &'a Matrix,
    /// `[hidden_size, 1]`.
    output_weights: &'a Matrix,
}

/// The values of one forward pass.
struct Activations {
    /// The inputs and then the bottom-up estimate of each hidden layer, all after corruption.
    corrupted: Vec<Matrix>,
    /// Each hidden layer after the mean-field step.
    hidden: Vec<Matrix>,
}

impl<'a> DhdaeNetwork<'a> {
    fn new(parameters: &'a [Matrix]) -> Self {
        let layers = parameters[1..].as_chunks().0.iter().map(
            |[weights, encoder_bias, decoder_bias, output_weights]| TiedLayer {
                weights,
                encoder_bias,
                decoder_bias,
                output_weights,
            },
        );
        DhdaeNetwork { output_bias: &parameters[0], layers: layers.collect() }
    }

    /// A bottom-up pass gives first estimates, and one mean-field step updates each from both adjacent layers.
    /// `corrupt` is applied to every layer's input.
    fn infer_activations(&self, inputs: &Matrix, mut corrupt: impl FnMut(Matrix) -> Matrix) -> Activations {
        let mut corrupted = vec![corrupt(inputs.clone())];
        let mut sums_by_layer = Vec::new();
        for (index, layer) in self.layers.iter().enumerate() {
            let sums = corrupted[index].apply_linear(layer.weights, layer.encoder_bias);
            corrupted.push(corrupt(sums.clone().apply_sigmoid()));
            sums_by_layer.push(sums);
        }
        for (index, layer_above) in self.layers[1..].iter().enumerate() {
            sums_by_layer[index].add_product(1.0, &corrupted[index + 2], layer_above.weights.as_transposed());
        }
        Activations { corrupted, hidden: sums_by_layer.into_iter().map(Matrix::apply_sigmoid).collect() }
    }

    /// Returns `[batch_size, 1]`. Every hidden layer contributes.
    fn compute_logits(&self, hidden: &[Matrix]) -> Matrix {
        let mut logits = Matrix::from_fn([hidden[0].shape[0], 1], || self.output_bias.values[0]);
        for (layer, hidden) in self.layers.iter().zip(hidden) {
            logits.add_product(1.0, hidden, layer.output_weights);
        }
        logits
    }

    /// Returns the reconstruction of the input of the layer at `index`, from `hidden[index]`.
    fn reconstruct_input(&self, hidden: &[Matrix], index: usize) -> Matrix {
        let layer = &self.layers[index];
        let sums = hidden[index].apply_linear(layer.weights.as_transposed(), layer.decoder_bias);
        if index == 0 { sums } else { sums.apply_sigmoid() }
    }

    /// Returns the gradient of the label's cross-entropy plus `reconstruction_weight` times each layer's mean squared
    /// error, in the order of the stored parameters. `mask` may only set values to 0.
    fn compute_gradients(
        &self,
        batch: &TrainingSet,
        reconstruction_weight: f32,
        mask: impl FnMut(Matrix) -> Matrix,
    ) -> Vec<Matrix> {
        let Activations { corrupted, hidden } = self.infer_activations(&batch.inputs, mask);
        let logit_gradient = batch.compute_logit_gradient(self.compute_logits(&hidden));
        let (mut gradients_by_layer, mut sum_gradients) = (Vec::new(), Vec::new());
        for (index, layer) in self.layers.iter().enumerate() {
            // The target gets no gradient, or a layer would learn to be easy to reconstruct.
            let target = if index == 0 { &batch.inputs } else { &hidden[index - 1] };
            let scale = 2.0 * reconstruction_weight / target.values.len() as f32;
            let decoder_gradient =
                self.reconstruct_input(&hidden, index).zip_with(target, |output, target| {
                    scale * (output - target) * if index == 0 { 1.0 } else { output * (1.0 - output) }
                });
            let mut hidden_gradient = Matrix::from_product(&decoder_gradient, layer.weights);
            hidden_gradient.add_product(1.0, &logit_gradient, layer.output_weights.as_transposed());
            sum_gradients.push(hidden_gradient.backpropagate_sigmoid(&hidden[index]));
            gradients_by_layer.push([
                Matrix::from_product(decoder_gradient.as_transposed(), &hidden[index]),
                Matrix::zeros(layer.encoder_bias.shape),
                decoder_gradient.sum_rows(),
                Matrix::from_product(hidden[index].as_transposed(), &logit_gradient),
            ]);
        }
        // A bottom-up estimate feeds the sums of the layer above, and the mean-field step of the layer below.
        let mut estimate_gradient = Matrix::zeros(hidden[0].shape);
        for (index, layer) in self.layers.iter().enumerate().rev() {
            let [weight_gradient, bias_gradient, ..] = &mut gradients_by_layer[index];
            let estimate = &corrupted[index + 1];
            if let Some(gradient_below) = sum_gradients[..index].last() {
                estimate_gradient.add_product(1.0, gradient_below, layer.weights);
                weight_gradient.add_product(1.0, gradient_below.as_transposed(), estimate);
            }
            let gradient = estimate_gradient
                .backpropagate_sigmoid(estimate)
                .zip_with(&sum_gradients[index], |a, b| a + b);
            weight_gradient.add_product(1.0, corrupted[index].as_transposed(), &gradient);
            *bias_gradient = gradient.sum_rows();
            if index == 0 {
                break;
            }
            estimate_gradient = Matrix::from_product(&gradient, layer.weights.as_transposed());
        }
        [logit_gradient.sum_rows()].into_iter().chain(gradients_by_layer.into_iter().flatten()).collect()
    }
}

impl Dhdae {
    pub(super) fn validate(&self) -> Result<()> {
        check_range("classifier.width", self.hidden_size as f32, 1.0, 1024.0)?;
        check_range("classifier.depth", self.layer_count as f32, 1.0, 5.0)?;
        check_range("classifier.noise", self.masking_probability, 0.0, 0.9)?;
        check_range("classifier.reconstruction", self.reconstruction_weight, 0.0, 100.0)?;
        self.get_schedule().validate()
    }

    fn get_schedule(&self) -> TrainingSchedule {
        TrainingSchedule {
            epoch_count: self.epoch_count,
            batch_size: self.batch_size,
            learning_rate: self.learning_rate,
        }
    }

    /// Scales each value to its expectation under the masking noise of training.
    fn infer_without_noise(&self, network: &DhdaeNetwork, inputs: &Matrix) -> Vec<Matrix> {
        let keep_probability = 1.0 - self.masking_probability;
        network.infer_activations(inputs, |values| values.map(|value| value * keep_probability)).hidden
    }
}

impl Estimator for Dhdae {
    fn list_parameter_shapes(&self, input_count: usize) -> Vec<[usize; 2]> {
        let mut shapes = vec![[1, 1]];
        for layer_index in 0..self.layer_count {
            let input_size = if layer_index == 0 { input_count } else { self.hidden_size };
            shapes.extend([
                [input_size, self.hidden_size],
                [1, self.hidden_size],
                [1, input_size],
                [self.hidden_size, 1],
            ]);
        }
        shapes
    }

    fn fit(&self, training_set: &TrainingSet, rng: &mut SeededRng) -> Vec<Matrix> {
        let mut initial_parameters = Vec::new();
        for (index, shape) in
            self.list_parameter_shapes(training_set.get_input_count()).into_iter().enumerate()
        {
            // Only the tied weights start away from 0.
            let gain = if index % 4 == 1 { 1.0 } else { 0.0 };
            initial_parameters.push(Matrix::sample_uniform(shape, gain, rng));
        }
        train_with_adamax(
            initial_parameters,
            training_set,
            self.get_schedule(),
            rng,
            |parameters, batch, rng| {
                let mask = |values| apply_masking_noise(values, self.masking_probability, rng);
                DhdaeNetwork::new(parameters).compute_gradients(batch, self.reconstruction_weight, mask)
            },
        )
    }

    fn predict_logits(&self, parameters: &[Matrix], inputs: &Matrix) -> Vec<f32> {
        let network = DhdaeNetwork::new(parameters);
        network.compute_logits(&self.infer_without_noise(&network, inputs)).values
    }
}

#[test]
fn gradients_match_pytorch() {
    use super::test_data::{assert_gradients_match, mask_every_third};
    assert_gradients_match("dhdae", |parameters, batch| {
        DhdaeNetwork::new(parameters).compute_gradients(batch, 0.7, mask_every_third)
    });
}

#[test]
fn training_denoises_and_the_first_layer_depends_on_the_second() {
    use super::test_data::{compute_mean_squared_error, create_training_set};
    let dhdae =
        Dhdae { masking_probability: 0.3, reconstruction_weight: 1.0, epoch_count: 80, ..Dhdae::default() };
    let training_set = create_training_set();
    let mut rng = crate::random::create_rng(0, "");
    let mut parameters = dhdae.fit(&training_set, &mut rng);
    let network = DhdaeNetwork::new(&parameters);

    let clean = &training_set.inputs;
    let noisy = apply_masking_noise(clean.clone(), dhdae.masking_probability, &mut rng);
    let inputs = noisy.clone().map(|value| value / (1.0 - dhdae.masking_probability));
    let hidden = dhdae.infer_without_noise(&network, &inputs);
    let noisy_error = compute_mean_squared_error(noisy, clean);
    let reconstruction_error = compute_mean_squared_error(network.reconstruct_input(&hidden, 0), clean);
    assert!(reconstruction_error < noisy_error / 2.0, "{noisy_error} {reconstruction_error}");

    const SECOND_ENCODER_BIAS: usize = 6;
    parameters[SECOND_ENCODER_BIAS].values.iter_mut().for_each(|bias| *bias += 3.0);
    let shifted = dhdae.infer_without_noise(&DhdaeNetwork::new(&parameters), &inputs);
    assert!(compute_mean_squared_error(shifted[0].clone(), &hidden[0]) > 1e-3);
}
