//! The layers of a depthwise-separable block at inference, on each [`KernelBackend`].

use burn::tensor::ops::ConvOptions;
use burn::tensor::{Tensor, TensorData, module};

use super::kernels::{
    Activation, DepthwiseGeometry, DepthwiseKernel, MapShape, PixelSumKernel, PointwiseKernel, Window,
    run_kernel,
};
use super::layers::{FeatureMaps, KernelBackend, LinearLayer, apply_window_kernel, borrow_values};
#[cfg(feature = "webgpu")]
use super::shaders;
use super::weights::LayerWeights;
use crate::math::tensor_to_vec;

/// A padded depthwise convolution with its bias and SiLU.
#[allow(clippy::large_enum_variant, reason = "a network holds a few dozen, beside megabytes of weights")]
pub enum DepthwiseLayer {
    /// `weight` is `[channel, 1, y, x]`.
    Burn { weight: Tensor<4>, bias: Tensor<1> },
    /// `weights` are `[y][x][channel]`.
    Cpu { weights: Vec<f32>, bias: Vec<f32> },
    /// `weight` is `[y, x, channel]`.
    #[cfg(feature = "webgpu")]
    Wgsl { weight: Tensor<3>, bias: Tensor<1> },
}

impl KernelBackend {
    pub fn create_depthwise(&self, layer: LayerWeights, kernel_size: usize) -> DepthwiseLayer {
        let channel_count = layer.bias.len();
        match self {
            KernelBackend::Burn(device) => {
                let weights =
                    TensorData::new(layer.dequantize(), [channel_count, 1, kernel_size, kernel_size]);
                DepthwiseLayer::Burn {
                    weight: Tensor::from_data(weights, device),
                    bias: Tensor::from_floats(&layer.bias[..], device),
                }
            }
            KernelBackend::Int16Cpu => {
                DepthwiseLayer::Cpu { weights: layer.dequantize_transposed(), bias: layer.bias }
            }
            #[cfg(feature = "webgpu")]
            KernelBackend::Wgsl(device) => {
                let weights =
                    TensorData::new(layer.dequantize_transposed(), [kernel_size, kernel_size, channel_count]);
                DepthwiseLayer::Wgsl {
                    weight: Tensor::from_data(weights, device),
                    bias: Tensor::from_floats(&layer.bias[..], device),
                }
            }
        }
    }

    /// Returns the mean of each image's pixels, `[image, 1, 1, channel]`.
    pub fn average_pixels(&self, input: FeatureMaps) -> FeatureMaps {
        let [image_count, height, width, channel_count] = input.dims();
        let shape = MapShape { pixel_count: height * width, channel_count };
        match self {
            KernelBackend::Burn(_) => {
                input.reshape([image_count, 1, shape.pixel_count, channel_count]).mean_dim(2)
            }
            KernelBackend::Int16Cpu => {
                let window = Window { size: [height, width], stride: 1, is_padded: false };
                let scale = (shape.pixel_count as f32).recip();
                apply_window_kernel(input, window, channel_count, |maps, _| {
                    run_kernel(PixelSumKernel { maps, factors: None, shape, scale })
                })
            }
            #[cfg(feature = "webgpu")]
            KernelBackend::Wgsl(_) => shaders::run_pixel_mean(input),
        }
    }
}

impl DepthwiseLayer {
    pub fn forward(&self, input: FeatureMaps, stride: usize) -> FeatureMaps {
        match self {
            DepthwiseLayer::Burn { weight, bias } => {
                let [channel_count, _, kernel_size, _] = weight.dims();
                let options = ConvOptions::new([stride; 2], [kernel_size / 2; 2], [1; 2], channel_count);
                let output =
                    module::conv2d(input.permute([0, 3, 1, 2]), weight.clone(), Some(bias.clone()), options);
                Activation::Silu.apply_to_tensor(output).permute([0, 2, 3, 1])
            }
            DepthwiseLayer::Cpu { weights, bias } => {
                let window =
                    Window { size: [(weights.len() / bias.len()).isqrt(); 2], stride, is_padded: true };
                apply_window_kernel(input, window, bias.len(), |maps, shape| {
                    let geometry = DepthwiseGeometry { shape, window };
                    run_kernel(DepthwiseKernel { maps, weights, geometry, bias: Some(bias) })
                })
            }
            #[cfg(feature = "webgpu")]
            DepthwiseLayer::Wgsl { weight, bias } => shaders::run_depthwise(input, weight, bias, stride),
        }
    }
}

impl LinearLayer {
    /// Applies the layer to each pixel. `gates`, `[image, 1, 1, channel]`, multiply `input` first.
    pub fn forward_pointwise(
        &self,
        input: FeatureMaps,
        gates: Option<FeatureMaps>,
        activation: Activation,
    ) -> FeatureMaps {
        let [image_count, height, width, _] = input.dims();
        let LinearLayer::Int16Cpu(weights) = self else {
            let input = gates.into_iter().fold(input, Tensor::mul);
            let output = self.forward_with_activation(input.flatten(1, 2), activation);
            let [.., output_count] = output.dims();
            return output.reshape([image_count, height, width, output_count]);
        };
        let (device, gates) = (input.device(), gates.map(tensor_to_vec));
        let values = borrow_values(input, |maps| {
            let (pixel_count, gates) = (height * width, gates.as_deref());
            run_kernel(PointwiseKernel { maps, pixel_count, gates, weights, activation })
        });
        Tensor::from_data(
            TensorData::new(values, [image_count, height, width, weights.column_count]),
            &device,
        )
    }
}
