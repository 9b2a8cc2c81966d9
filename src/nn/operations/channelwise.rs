//! The operations that treat each channel apart: depthwise convolution, batch normalization, pooling and gating.

use burn::tensor::Tensor;

use super::autodiff::{Operation, apply_operation};
use crate::nn::kernels::{
    BatchNormGradientKernel, BatchNormKernel, BatchStatistics, BatchStatisticsKernel, DepthwiseGeometry,
    DepthwiseGradientKernel, DepthwiseKernel, GateKernel, MapShape, PixelSumKernel, Window, run_kernel,
};
use crate::nn::layers::{FeatureMaps, borrow_values};

/// A padded depthwise convolution. `weight` is `[1, y, x, channel]`.
pub fn convolve_depthwise(input: FeatureMaps, weight: Tensor<4>, stride: usize) -> FeatureMaps {
    let ([image_count, height, width, channel_count], [_, kernel_size, ..]) = (input.dims(), weight.dims());
    let window = Window { size: [kernel_size; 2], stride, is_padded: true };
    let geometry = DepthwiseGeometry { shape: [height, width, channel_count], window };
    let [output_height, output_width] = geometry.get_output_size();
    apply_operation(geometry, [input, weight], [image_count, output_height, output_width, channel_count])
}

impl Operation<2> for DepthwiseGeometry {
    fn forward(&self, [maps, weights]: [&[f32]; 2]) -> Vec<f32> {
        run_kernel(DepthwiseKernel { maps, weights, geometry: *self, bias: None })
    }

    fn backward(&self, [maps, weights]: [&[f32]; 2], output_gradient: Vec<f32>) -> [Vec<f32>; 2] {
        run_kernel(DepthwiseGradientKernel {
            maps,
            weights,
            geometry: *self,
            output_gradient: &output_gradient,
        })
    }
}

/// Normalizes `input` by its own statistics, and returns those too.
pub fn normalize_batch(
    input: FeatureMaps,
    [weight, bias]: [Tensor<4>; 2],
    has_silu: bool,
) -> (FeatureMaps, BatchStatistics) {
    let shape @ [.., channel_count] = input.dims();
    let statistics = borrow_values(input.clone().inner(), |values| {
        run_kernel(BatchStatisticsKernel { values, channel_count })
    });
    (
        apply_operation(BatchNorm { statistics: statistics.clone(), has_silu }, [input, weight, bias], shape),
        statistics,
    )
}

struct BatchNorm {
    statistics: BatchStatistics,
    has_silu: bool,
}

impl BatchNorm {
    fn create_kernel<'a>(&'a self, [values, weights, bias]: [&'a [f32]; 3]) -> BatchNormKernel<'a> {
        BatchNormKernel { values, statistics: &self.statistics, weights, bias, has_silu: self.has_silu }
    }
}

impl Operation<3> for BatchNorm {
    fn forward(&self, inputs: [&[f32]; 3]) -> Vec<f32> {
        run_kernel(self.create_kernel(inputs))
    }

    fn backward(&self, inputs: [&[f32]; 3], output_gradient: Vec<f32>) -> [Vec<f32>; 3] {
        run_kernel(BatchNormGradientKernel { forward: self.create_kernel(inputs), output_gradient })
    }
}

fn get_map_shape(maps: &FeatureMaps) -> MapShape {
    let [_, height, width, channel_count] = maps.dims();
    MapShape { pixel_count: height * width, channel_count }
}

/// Returns the mean of each image's pixels, `[image, 1, 1, channel]`.
pub fn average_pixels(input: FeatureMaps) -> FeatureMaps {
    let [image_count, .., channel_count] = input.dims();
    apply_operation(PixelMean(get_map_shape(&input)), [input], [image_count, 1, 1, channel_count])
}

struct PixelMean(MapShape);

impl Operation<1> for PixelMean {
    fn forward(&self, [maps]: [&[f32]; 1]) -> Vec<f32> {
        run_kernel(PixelSumKernel {
            maps,
            factors: None,
            shape: self.0,
            scale: (self.0.pixel_count as f32).recip(),
        })
    }

    fn backward(&self, [maps]: [&[f32]; 1], mut output_gradient: Vec<f32>) -> [Vec<f32>; 1] {
        let MapShape { pixel_count, channel_count } = self.0;
        output_gradient.iter_mut().for_each(|value| *value /= pixel_count as f32);
        let mut gradient = Vec::with_capacity(maps.len());
        for pixel in output_gradient.chunks_exact(channel_count) {
            (0..pixel_count).for_each(|_| gradient.extend_from_slice(pixel));
        }
        [gradient]
    }
}

/// Multiplies every pixel of each image by its `gates`, `[image, 1, 1, channel]`.
pub fn apply_gates(input: FeatureMaps, gates: FeatureMaps) -> FeatureMaps {
    let shape = input.dims();
    apply_operation(Gating(get_map_shape(&input)), [input, gates], shape)
}

struct Gating(MapShape);

impl Operation<2> for Gating {
    fn forward(&self, [maps, gates]: [&[f32]; 2]) -> Vec<f32> {
        run_kernel(GateKernel { maps, gates, shape: self.0 })
    }

    fn backward(&self, [maps, gates]: [&[f32]; 2], output_gradient: Vec<f32>) -> [Vec<f32>; 2] {
        let gate_gradient =
            run_kernel(PixelSumKernel { maps, factors: Some(&output_gradient), shape: self.0, scale: 1.0 });
        [self.forward([&output_gradient, gates]), gate_gradient]
    }
}
