//! The network's layers in one training step.

use std::cell::RefCell;
use std::collections::HashMap;

use burn::tensor::{Device, Tensor, TensorData};
use rand::RngExt;

use super::architecture::{Dropout, LayerSpec, Layers};
use super::parameters::{TensorSpec, TensorValues};
use crate::nn::kernels::{Activation, BatchStatistics};
use crate::nn::layers::FeatureMaps;
use crate::nn::operations::{apply_gates, average_pixels, convolve_depthwise, normalize_batch};
use crate::random::SeededRng;

/// The probability of dropping the last block's residual branch. Earlier blocks get proportionally less.
const STOCHASTIC_DEPTH_RATE: f32 = 0.1;
const FEATURE_DROPOUT_RATE: f32 = 0.2;

pub struct TrainableLayers<'a> {
    specs: HashMap<&'a str, &'a LayerSpec>,
    /// Each tensor that has a gradient, by name. Vectors are `[1, 1, 1, length]`.
    pub parameters: HashMap<String, Tensor<4>>,
    /// What each batch normalization has measured, by its name.
    pub statistics: RefCell<Vec<(&'a str, BatchStatistics)>>,
    /// `None` disables dropout.
    rng: Option<RefCell<SeededRng>>,
}

pub fn create_tensor<const D: usize>(values: Vec<f32>, shape: [usize; D]) -> Tensor<D> {
    Tensor::from_data(TensorData::new(values, shape), &Device::flex().autodiff())
}

impl<'a> TrainableLayers<'a> {
    pub fn new(specs: &'a [LayerSpec], tensors: &TensorValues, rng: Option<SeededRng>) -> Self {
        let mut parameters = HashMap::new();
        for TensorSpec { name, shape, kind } in specs.iter().flat_map(LayerSpec::list_tensors) {
            if kind.has_gradient() {
                let shape = shape.as_slice().try_into().unwrap_or([1, 1, 1, shape[0]]);
                let parameter = create_tensor(tensors[&name].clone(), shape).require_grad();
                parameters.insert(name, parameter);
            }
        }
        TrainableLayers {
            specs: specs.iter().map(|spec| (&*spec.name, spec)).collect(),
            parameters,
            statistics: RefCell::default(),
            rng: rng.map(RefCell::new),
        }
    }

    fn get_parameter(&self, owner: &str, suffix: &str) -> Tensor<4> {
        self.parameters[&format!("{owner}.{suffix}")].clone()
    }

    /// Applies the batch normalization or the bias of layer `name` to its `output`, and then `activation`.
    fn finish_layer(&self, name: &str, output: FeatureMaps, activation: Activation) -> FeatureMaps {
        let Some(norm_name) = self.specs[name].norm_name.as_deref() else {
            return activation.apply_to_tensor(output + self.get_parameter(name, "bias"));
        };
        let has_silu = activation == Activation::Silu;
        let affine = ["weight", "bias"].map(|suffix| self.get_parameter(norm_name, suffix));
        let (normalized, statistics) = normalize_batch(output, affine, has_silu);
        self.statistics.borrow_mut().push((norm_name, statistics));
        if has_silu { normalized } else { activation.apply_to_tensor(normalized) }
    }
}

impl Layers for TrainableLayers<'_> {
    fn apply_pointwise(
        &self,
        name: &str,
        input: FeatureMaps,
        gates: Option<FeatureMaps>,
        activation: Activation,
    ) -> FeatureMaps {
        let input = gates.into_iter().fold(input, apply_gates);
        let [image_count, height, width, input_count] = input.dims();
        let output_count = self.specs[name].shape[0];
        let weight = self.get_parameter(name, "weight").reshape([output_count, input_count]);
        let output = input.reshape([image_count * height * width, input_count]).matmul(weight.transpose());
        self.finish_layer(name, output.reshape([image_count, height, width, output_count]), activation)
    }

    fn apply_depthwise(&self, name: &str, input: FeatureMaps, stride: usize) -> FeatureMaps {
        let weight = self.get_parameter(name, "weight").permute([1, 2, 3, 0]);
        self.finish_layer(name, convolve_depthwise(input, weight, stride), Activation::Silu)
    }

    fn average_pixels(&self, input: FeatureMaps) -> FeatureMaps {
        average_pixels(input)
    }

    fn apply_dropout(&self, input: FeatureMaps, dropout: Dropout) -> FeatureMaps {
        let Some(rng) = &self.rng else { return input };
        let [image_count, .., channel_count] = input.dims();
        let (rate, group_length) = match dropout {
            Dropout::StochasticDepth { depth } => (STOCHASTIC_DEPTH_RATE * depth, channel_count),
            Dropout::Features => (FEATURE_DROPOUT_RATE, 1),
        };
        let mut gates = vec![0.0; image_count * channel_count];
        for group in gates.chunks_exact_mut(group_length) {
            group.fill(f32::from(rng.borrow_mut().random::<f32>() >= rate) / (1.0 - rate));
        }
        apply_gates(input, create_tensor(gates, [image_count, 1, 1, channel_count]))
    }
}
