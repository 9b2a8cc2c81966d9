//! The layers that dominate inference time, on each [`KernelBackend`].

use burn::backend::Flex;
use burn::tensor::ops::{AvgPoolOptions, ConvOptions, MaxPoolOptions};
use burn::tensor::{Device, Tensor, TensorData, activation, module};

use super::kernels::{
    Activation, ActivationKernel, AttentionKernel, ConvKernel, DenseKernel, PackKernel, PackedConv,
    PackedRhs, PoolKernel, PoolMode, Window, run_kernel,
};
#[cfg(feature = "webgpu")]
use super::shaders;
use super::weights::{LayerWeights, WeightValues};
use crate::math::tensor_to_vec;

/// Images or a layer's output, `[image, y, x, channel]`.
pub type FeatureMaps = Tensor<4>;

#[derive(Clone)]
pub enum KernelBackend {
    /// burn's own operations, for float weights and for training.
    Burn(Device),
    /// The integer kernels, for quantized weights.
    Int16Cpu,
    /// Custom shaders. Convolutions and pooling use burn's operations.
    #[cfg(feature = "webgpu")]
    Wgsl(Device),
}

#[allow(clippy::large_enum_variant, reason = "a backbone holds a few dozen, beside megabytes of weights")]
pub enum LinearLayer {
    /// `weight` is `[input, output]`.
    Burn {
        weight: Tensor<2>,
        bias: Tensor<1>,
    },
    Int16Cpu(PackedRhs),
    #[cfg(feature = "webgpu")]
    Wgsl {
        weight: Tensor<2>,
        bias: Tensor<1>,
    },
}

#[allow(clippy::large_enum_variant, reason = "a backbone holds a few dozen, beside megabytes of weights")]
pub enum ConvLayer {
    /// `weight` is `[output, input, y, x]`.
    Burn {
        weight: Tensor<4>,
        bias: Tensor<1>,
    },
    Int16Cpu(PackedConv),
}

#[derive(Clone, Copy)]
pub struct ConvParams {
    pub stride: usize,
    /// Whether the input is padded by half the kernel size on each side.
    pub is_padded: bool,
}

impl ConvParams {
    pub fn to_window(self, kernel_size: [usize; 2]) -> Window {
        Window { size: kernel_size, stride: self.stride, is_padded: self.is_padded }
    }
}

impl KernelBackend {
    /// Returns the channels of an input image. The integer kernels take channels in pairs, so they get a fourth of 0.
    pub fn get_input_channel_count(&self) -> usize {
        if let KernelBackend::Int16Cpu = self { 4 } else { 3 }
    }

    pub fn get_device(&self) -> Device {
        match self {
            KernelBackend::Burn(device) => device.clone(),
            KernelBackend::Int16Cpu => Device::flex(),
            #[cfg(feature = "webgpu")]
            KernelBackend::Wgsl(device) => device.clone(),
        }
    }

    pub fn create_linear(&self, layer: LayerWeights) -> LinearLayer {
        if let (KernelBackend::Int16Cpu, WeightValues::Quantized(weights)) = (self, &layer.values) {
            return LinearLayer::Int16Cpu(run_kernel(PackKernel {
                weights,
                scales: &layer.scales,
                bias: &layer.bias,
            }));
        }
        let device = self.get_device();
        let values = layer.dequantize_transposed();
        let shape = [values.len() / layer.bias.len(), layer.bias.len()];
        let weight = Tensor::from_data(TensorData::new(values, shape), &device);
        let bias = Tensor::from_floats(layer.bias.as_slice(), &device);
        match self {
            #[cfg(feature = "webgpu")]
            KernelBackend::Wgsl(_) if shape.iter().all(|side| side.is_multiple_of(4)) => {
                LinearLayer::Wgsl { weight, bias }
            }
            _ => LinearLayer::Burn { weight, bias },
        }
    }

    /// `kernel_size` is `[height, width]`.
    pub fn create_convolution(&self, layer: LayerWeights, kernel_size: [usize; 2]) -> ConvLayer {
        let output_count = layer.bias.len();
        let kernel_area = kernel_size[0] * kernel_size[1];
        if let (KernelBackend::Int16Cpu, WeightValues::Quantized(values)) = (self, &layer.values) {
            // From `[output][channel][y][x]` to `[output][y][x][channel]`, padded to an even channel count.
            let mut weights = Vec::with_capacity(values.len());
            for filter in values.chunks_exact(values.len() / output_count) {
                for position in 0..kernel_area {
                    weights.extend(filter[position..].iter().step_by(kernel_area));
                    weights.resize(weights.len().next_multiple_of(2), 0);
                }
            }
            let pack = PackKernel { weights: &weights, scales: &layer.scales, bias: &layer.bias };
            return ConvLayer::Int16Cpu(PackedConv::new(pack, kernel_size));
        }
        let device = self.get_device();
        let values = layer.dequantize();
        let shape = [output_count, values.len() / output_count / kernel_area, kernel_size[0], kernel_size[1]];
        ConvLayer::Burn {
            weight: Tensor::from_data(TensorData::new(values, shape), &device),
            bias: Tensor::from_floats(layer.bias.as_slice(), &device),
        }
    }

    pub fn apply_activation(&self, input: FeatureMaps, activation: Activation) -> FeatureMaps {
        let KernelBackend::Int16Cpu = self else { return activation.apply_to_tensor(input) };
        let shape = input.dims();
        let values = run_kernel(ActivationKernel { values: tensor_to_vec(input), activation });
        Tensor::from_data(TensorData::new(values, shape), &self.get_device())
    }

    /// An average excludes the padding.
    pub fn pool(&self, input: FeatureMaps, window: Window, mode: PoolMode) -> FeatureMaps {
        if let KernelBackend::Int16Cpu = self {
            let [.., channel_count] = input.dims();
            return apply_window_kernel(input, window, channel_count, |maps, shape| {
                run_kernel(PoolKernel { maps, shape, window, mode })
            });
        }
        let input = input.permute([0, 3, 1, 2]);
        let (kernel_size, stride) = (window.size, [window.stride; 2]);
        let padding = window.get_padding().map(|padding| (padding, padding));
        let pooled = match mode {
            PoolMode::Max => module::max_pool2d(
                input,
                MaxPoolOptions { stride, padding, ..MaxPoolOptions::new(kernel_size) },
            ),
            PoolMode::Average => module::avg_pool2d(
                input,
                AvgPoolOptions { kernel_size, stride, padding, count_include_pad: false, ceil_mode: false },
            ),
        };
        pooled.permute([0, 2, 3, 1])
    }

    /// Normalizes each token of `input`, `[image, token, channel]`.
    pub fn layer_norm(&self, input: Tensor<3>, weight: &Tensor<1>, bias: &Tensor<1>) -> Tensor<3> {
        match self {
            #[cfg(feature = "webgpu")]
            KernelBackend::Wgsl(_) => shaders::run_layer_norm(input, weight, bias),
            _ => module::layer_norm(input, weight.clone(), Some(bias.clone()), 1e-6),
        }
    }

    /// Multi-head self-attention, from `[image, token, 3 * width]` (queries, keys, values) to `[image, token, width]`.
    pub fn attention(&self, input: Tensor<3>, head_count: usize) -> Tensor<3> {
        #[cfg(feature = "webgpu")]
        if let KernelBackend::Wgsl(_) = self {
            return shaders::run_attention(input, head_count);
        }
        let [image_count, token_count, input_width] = input.dims();
        let width = input_width / 3;
        let head_dim = width / head_count;
        if let KernelBackend::Int16Cpu = self {
            return apply_token_kernel(input, width, |input| {
                run_kernel(AttentionKernel { input, token_count, head_count, head_dim })
            });
        }
        let [query, key, value] = [0, 1, 2].map(|index| {
            let projection = input.clone().narrow(2, index * width, width);
            projection.reshape([image_count, token_count, head_count, head_dim]).swap_dims(1, 2)
        });
        let scores = query.matmul(key.transpose()) / (head_dim as f32).sqrt();
        activation::softmax(scores, 3).matmul(value).swap_dims(1, 2).reshape([
            image_count,
            token_count,
            width,
        ])
    }
}

impl Activation {
    /// With burn's own operations.
    pub fn apply_to_tensor<const D: usize>(self, input: Tensor<D>) -> Tensor<D> {
        match self {
            Activation::Identity => input,
            Activation::Gelu => activation::gelu(input),
            Activation::Silu => activation::silu(input),
            Activation::Sigmoid => activation::sigmoid(input),
        }
    }
}

impl LinearLayer {
    pub fn forward(&self, input: Tensor<3>) -> Tensor<3> {
        self.forward_with_activation(input, Activation::Identity)
    }

    pub fn forward_with_activation(&self, input: Tensor<3>, activation: Activation) -> Tensor<3> {
        match self {
            LinearLayer::Burn { weight, bias } => {
                activation.apply_to_tensor(module::linear(input, weight.clone(), Some(bias.clone())))
            }
            LinearLayer::Int16Cpu(weights) => apply_token_kernel(input, weights.column_count, |input| {
                run_kernel(DenseKernel { input, weights, activation })
            }),
            #[cfg(feature = "webgpu")]
            LinearLayer::Wgsl { weight, bias } => shaders::run_dense(input, weight, bias, activation),
        }
    }
}

impl ConvLayer {
    pub fn count_outputs(&self) -> usize {
        match self {
            ConvLayer::Burn { bias, .. } => bias.dims()[0],
            ConvLayer::Int16Cpu(packed) => packed.direct.column_count,
        }
    }

    /// Applies each of `layers` to `input`, and concatenates their channels. They must share one backend.
    pub fn forward_concatenated(
        layers: &[&Self],
        input: FeatureMaps,
        params: ConvParams,
        has_relu: bool,
    ) -> FeatureMaps {
        let mut burn_outputs = Vec::new();
        let mut packed_layers = Vec::new();
        for layer in layers {
            match layer {
                ConvLayer::Burn { weight, bias } => {
                    let [.., height, width] = weight.dims();
                    let padding = params.to_window([height, width]).get_padding();
                    let options = ConvOptions::new([params.stride; 2], padding, [1; 2], 1);
                    let output = module::conv2d(
                        input.clone().permute([0, 3, 1, 2]),
                        weight.clone(),
                        Some(bias.clone()),
                        options,
                    );
                    let output = if has_relu { activation::relu(output) } else { output };
                    burn_outputs.push(output.permute([0, 2, 3, 1]));
                }
                ConvLayer::Int16Cpu(packed) => {
                    packed_layers.push((params.to_window(packed.kernel_size), packed))
                }
            }
        }
        let Some(&(window, _)) = packed_layers.first() else {
            return burn_outputs
                .into_iter()
                .reduce(|left, right| Tensor::cat(vec![left, right], 3))
                .expect("layers is not empty");
        };
        let channel_count = packed_layers.iter().map(|(_, packed)| packed.direct.column_count).sum();
        apply_window_kernel(input, window, channel_count, |maps, shape| {
            run_kernel(ConvKernel { maps, shape, layers: &packed_layers, has_relu })
        })
    }
}

/// Calls `kernel` with the values of a CPU tensor and `[height, width, channels]`. It returns `output_channel_count`
/// values for each position of `window`.
pub(super) fn apply_window_kernel(
    input: FeatureMaps,
    window: Window,
    output_channel_count: usize,
    kernel: impl FnOnce(&[f32], [usize; 3]) -> Vec<f32>,
) -> FeatureMaps {
    let [image_count, height, width, channel_count] = input.dims();
    let [output_height, output_width] = window.compute_output_size([height, width]);
    let device = input.device();
    let values = borrow_values(input, |maps| kernel(maps, [height, width, channel_count]));
    Tensor::from_data(
        TensorData::new(values, [image_count, output_height, output_width, output_channel_count]),
        &device,
    )
}

/// Calls `kernel` with the values of a CPU tensor. It returns `output_width` values for each token.
fn apply_token_kernel(
    input: Tensor<3>,
    output_width: usize,
    kernel: impl FnOnce(&[f32]) -> Vec<f32>,
) -> Tensor<3> {
    let [image_count, token_count, _] = input.dims();
    let device = input.device();
    Tensor::from_data(
        TensorData::new(borrow_values(input, kernel), [image_count, token_count, output_width]),
        &device,
    )
}

/// Copies nothing, even from a shared tensor, unless it is not contiguous.
pub(super) fn borrow_values<const D: usize, T>(tensor: Tensor<D>, kernel: impl FnOnce(&[f32]) -> T) -> T {
    let tensor =
        tensor.try_into_primitive::<Flex>().expect("Int16Cpu tensors are on the CPU").to_contiguous();
    kernel(tensor.as_slice().expect("the tensor is contiguous f32"))
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::random::create_rng;

    fn sample_tensor<const D: usize>(shape: [usize; D], seed: u64) -> Tensor<D> {
        let mut rng = create_rng(seed, &shape[..]);
        let values: Vec<f32> = (0..shape.iter().product()).map(|_| rng.random_range(-3.0..3.0)).collect();
        Tensor::from_data(TensorData::new(values, shape), &Device::flex())
    }

    fn sample_weights(input_count: usize, output_count: usize) -> LayerWeights {
        let mut rng = create_rng(2, input_count);
        LayerWeights {
            values: WeightValues::Quantized(
                (0..input_count * output_count).map(|_| rng.random_range(-128..128)).collect(),
            ),
            scales: (0..output_count).map(|_| rng.random_range(-0.002..0.002)).collect(),
            bias: (0..output_count).map(|_| rng.random()).collect(),
        }
    }

    #[track_caller]
    fn assert_backends_agree<const D: usize>(compute: impl Fn(KernelBackend) -> Tensor<D>) {
        let actual = compute(KernelBackend::Int16Cpu);
        let expected = compute(KernelBackend::Burn(Device::flex()));
        assert_eq!(actual.dims(), expected.dims());
        let max_error: f32 = (actual - expected).abs().max().into_scalar();
        assert!(max_error < 5e-3, "{max_error}");
    }

    #[test]
    fn int16_linear_matches_burn_on_partial_tiles() {
        for (row_count, input_count, output_count) in
            [(1, 1, 1), (7, 33, 5), (26, 384, 70), (9, 1536, 32), (5, 999, 75)]
        {
            let weights = sample_weights(input_count, output_count);
            let input = sample_tensor([2, row_count, input_count], 3);
            assert_backends_agree(|backend| backend.create_linear(weights.clone()).forward(input.clone()));
            assert_backends_agree(|backend| {
                backend
                    .create_linear(weights.clone())
                    .forward_with_activation(input.clone(), Activation::Gelu)
            });
        }
    }

    #[test]
    fn int16_convolution_and_pooling_match_burn_for_each_window() {
        for (kernel_size, input_count, output_count) in [
            ([1, 1], 2, 1),
            ([7, 7], 4, 9),
            ([3, 3], 34, 70),
            ([3, 3], 24, 37),
            ([1, 7], 6, 33),
            ([7, 1], 8, 2),
        ] {
            let input = sample_tensor([2, 9, 12, input_count], 5);
            let weights = [output_count, 3]
                .map(|count| sample_weights(input_count * kernel_size[0] * kernel_size[1], count));
            for (stride, is_padded) in [(1, true), (1, false), (2, true), (2, false)] {
                let params = ConvParams { stride, is_padded };
                assert_backends_agree(|backend| {
                    let layers =
                        weights.clone().map(|weights| backend.create_convolution(weights, kernel_size));
                    ConvLayer::forward_concatenated(&layers.each_ref(), input.clone(), params, is_padded)
                });
                for mode in [PoolMode::Max, PoolMode::Average] {
                    assert_backends_agree(|backend| {
                        backend.pool(input.clone(), params.to_window(kernel_size), mode)
                    });
                }
            }
        }
    }

    #[test]
    fn int16_attention_matches_burn() {
        for (token_count, head_count, head_dim) in [(1, 1, 2), (26, 3, 7), (257, 6, 64)] {
            let input = sample_tensor([2, token_count, 3 * head_count * head_dim], 4);
            assert_backends_agree(|backend| backend.attention(input.clone(), head_count));
        }
    }
}
