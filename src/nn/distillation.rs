//! Training of SqueezeNet by feature distillation from another network.

use std::collections::HashMap;

use burn::optim::{AdamWConfig, Optimizer};
use burn::tensor::{Device, Tensor, TensorData};
use rand::RngExt;

use super::architectures::convnet::{ConvLayers, Convnet, SAME};
use super::architectures::normalization::InputNormalization;
use super::architectures::squeezenet::{FIRE_CHANNELS, list_layer_shapes};
use super::architectures::stages::StagedArchitecture;
use super::layers::{ConvLayer, KernelBackend};
use super::quantize::{NamedTensor, serialize_quantized};
use super::training::run_gradient_descent;
use crate::math::tensor_to_vec;
use crate::random::create_rng;

const LEARNING_RATE: f64 = 2e-3;
/// A 1x1 convolution from the last feature map to the teacher's features. It is discarded after training.
const PROJECTION_LAYER: &str = "projection";

/// Trains from random weights, and returns the quantized file.
///
/// Each of `batches` is RGB images of `image_size` pixels square, and the teacher's `target_count` features at each
/// position of the last feature map. `on_loss` receives each batch's mean squared error.
pub fn distil_squeezenet(
    batches: impl ExactSizeIterator<Item = (Vec<u8>, Vec<f32>)>,
    image_size: usize,
    target_count: usize,
    mut on_loss: impl FnMut(f32),
) -> Vec<u8> {
    let mut layer_shapes = list_layer_shapes();
    layer_shapes
        .push((PROJECTION_LAYER.into(), [target_count, FIRE_CHANNELS[FIRE_CHANNELS.len() - 1], 1, 1]));

    let compute_loss = |parameters: &[Tensor<4>], (pixels, targets): (Vec<u8>, Vec<f32>)| {
        let device = parameters[0].device();
        let mut network = Convnet { backend: KernelBackend::Burn(device.clone()), layers: HashMap::new() };
        for ((name, _), [weight, bias]) in layer_shapes.iter().zip(parameters.as_chunks().0) {
            network.layers.insert(
                name.clone(),
                ConvLayer::Burn { weight: weight.clone(), bias: bias.clone().flatten(0, 3) }.into(),
            );
        }
        let images = network.normalize_images(&pixels, image_size, InputNormalization::IMAGENET);
        let last_map = StagedArchitecture::Squeezenet
            .compute_taps(&network, images)
            .pop()
            .expect("there is a fire module");
        let predictions = network.conv(PROJECTION_LAYER, last_map, SAME);
        let targets = Tensor::from_data(TensorData::new(targets, predictions.dims()), &device);
        let loss = (predictions - targets).square().mean();
        on_loss(loss.clone().into_scalar());
        loss
    };
    let optimizer = AdamWConfig::new().with_beta_2(0.99).with_epsilon(1e-8).with_weight_decay(0.05).build();
    let step_count = batches.len();
    let update = |step_index: usize, parameter, gradient, state| {
        // Linear warm-up over the first 5% of the steps, times linear decay.
        let progress = (step_index + 1) as f64 / (step_count + 1) as f64;
        optimizer.step(
            LEARNING_RATE * (progress * 20.0).min(1.0) * (1.0 - progress),
            parameter,
            gradient,
            state,
        )
    };
    let parameters =
        run_gradient_descent(initialize_parameters(&layer_shapes), batches, compute_loss, update);

    let mut tensors = Vec::new();
    for ((name, shape), [weight, bias]) in layer_shapes.iter().zip(parameters.as_chunks().0) {
        if name != PROJECTION_LAYER {
            tensors.push(NamedTensor {
                name: format!("{name}.weight"),
                shape: shape.to_vec(),
                values: tensor_to_vec(weight.clone()),
            });
            tensors.push(NamedTensor {
                name: format!("{name}.bias"),
                shape: vec![shape[0]],
                values: tensor_to_vec(bias.clone()),
            });
        }
    }
    serialize_quantized(tensors.into_iter().map(Ok), &[]).expect("each tensor fills its shape")
}

/// Returns He-uniform weights and a zero bias for each layer. The projection's weights start much smaller.
fn initialize_parameters(layer_shapes: &[(String, [usize; 4])]) -> Vec<Tensor<4>> {
    let mut rng = create_rng(0, "squeezenet");
    let mut sample_uniform = |shape: [usize; 4], bound: f32| {
        let values: Vec<f32> =
            (0..shape.iter().product()).map(|_| rng.random_range(-bound..=bound)).collect();
        Tensor::from_data(TensorData::new(values, shape), &Device::flex())
    };
    let mut parameters = Vec::new();
    for (name, shape) in layer_shapes {
        let gain = if name == PROJECTION_LAYER { 0.01 } else { 6.0 };
        let fan_in: usize = shape[1..].iter().product();
        parameters.push(sample_uniform(*shape, (gain / fan_in as f32).sqrt()));
        parameters.push(sample_uniform([shape[0], 1, 1, 1], 0.0));
    }
    parameters
}
