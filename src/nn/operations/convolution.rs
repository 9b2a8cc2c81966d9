//! The operations that fine-tuning needs: a frozen convolution, and the unfolding of a trainable one.

use std::sync::Arc;

use burn::tensor::{Device, Tensor, TensorData};

use super::autodiff::{Operation, apply_operation};
use crate::math::{add_scaled, tensor_to_vec};
use crate::nn::kernels::Window;
use crate::nn::layers::{ConvLayer, ConvParams, FeatureMaps};

/// A padded convolution whose weights get no gradient, so that both passes can use the integer kernels.
pub struct FrozenConv {
    pub layer: Arc<ConvLayer>,
    /// With the kernel flipped, and the inputs and outputs swapped. Only a backward pass needs it.
    pub transposed_layer: Option<Arc<ConvLayer>>,
    pub stride: usize,
}

impl FrozenConv {
    pub fn forward(self, input: FeatureMaps) -> FeatureMaps {
        let input_shape @ [image_count, height, width, _] = input.dims();
        let [output_height, output_width] = [height, width].map(|side| side.div_ceil(self.stride));
        let output_shape = [image_count, output_height, output_width, self.layer.count_outputs()];
        apply_operation(SizedConv { conv: self, input_shape, output_shape }, [input], output_shape)
    }
}

struct SizedConv {
    conv: FrozenConv,
    input_shape: [usize; 4],
    output_shape: [usize; 4],
}

fn convolve_values(layer: &ConvLayer, values: Vec<f32>, shape: [usize; 4], stride: usize) -> Vec<f32> {
    let input = Tensor::from_data(TensorData::new(values, shape), &Device::flex());
    tensor_to_vec(ConvLayer::forward_concatenated(
        &[layer],
        input,
        ConvParams { stride, is_padded: true },
        false,
    ))
}

impl Operation<1> for SizedConv {
    fn forward(&self, [maps]: [&[f32]; 1]) -> Vec<f32> {
        convolve_values(&self.conv.layer, maps.to_vec(), self.input_shape, self.conv.stride)
    }

    fn backward(&self, _: [&[f32]; 1], mut gradient: Vec<f32>) -> [Vec<f32>; 1] {
        let ([image_count, height, width, _], [.., channel_count]) = (self.input_shape, self.output_shape);
        let shape = [image_count, height, width, channel_count];
        if self.conv.stride > 1 {
            // The positions that the stride skipped get a gradient of 0.
            let window = Window { size: [1; 2], stride: self.conv.stride, is_padded: true };
            gradient = Unfolding { shape, window }.fold_windows(&gradient);
        }
        let transposed_layer =
            self.conv.transposed_layer.as_ref().expect("the backbone was loaded for training");
        [convolve_values(transposed_layer, gradient, shape, 1)]
    }
}

/// Returns the pixels under each position of `window`, `[image, y, x, window pixel * channel]`. A matrix product then
/// completes a convolution.
pub fn unfold_windows(input: FeatureMaps, window: Window) -> FeatureMaps {
    let shape @ [image_count, height, width, channel_count] = input.dims();
    let [output_height, output_width] = window.compute_output_size([height, width]);
    let window_length = window.size[0] * window.size[1] * channel_count;
    apply_operation(
        Unfolding { shape, window },
        [input],
        [image_count, output_height, output_width, window_length],
    )
}

struct Unfolding {
    /// Of the input.
    shape: [usize; 4],
    window: Window,
}

impl Unfolding {
    /// Returns, for each pixel of each window, the index of its first channel in the input. `None` is padding.
    fn list_pixel_starts(&self) -> Vec<Option<usize>> {
        let ([image_count, height, width, channel_count], Window { size, stride, .. }) =
            (self.shape, self.window);
        let [output_height, output_width] = self.window.compute_output_size([height, width]);
        let padding = self.window.get_padding();
        let mut starts = Vec::new();
        for position in 0..image_count * output_height * output_width {
            let (image_index, pixel) =
                (position / (output_height * output_width), position % (output_height * output_width));
            for offset in 0..size[0] * size[1] {
                let y = (pixel / output_width * stride + offset / size[1]).wrapping_sub(padding[0]);
                let x = (pixel % output_width * stride + offset % size[1]).wrapping_sub(padding[1]);
                starts.push(
                    (y < height && x < width)
                        .then(|| ((image_index * height + y) * width + x) * channel_count),
                );
            }
        }
        starts
    }

    /// The transpose of unfolding: adds each window's values to the pixels that it covers.
    fn fold_windows(&self, windows: &[f32]) -> Vec<f32> {
        let mut maps = vec![0.0; self.shape.iter().product()];
        for (start, pixel) in self.list_pixel_starts().into_iter().zip(windows.chunks_exact(self.shape[3])) {
            if let Some(start) = start {
                add_scaled(&mut maps[start..], 1.0, pixel);
            }
        }
        maps
    }
}

impl Operation<1> for Unfolding {
    fn forward(&self, [maps]: [&[f32]; 1]) -> Vec<f32> {
        let padding = vec![0.0; self.shape[3]];
        let get_pixel =
            |start: Option<usize>| start.map_or(&padding[..], |start| &maps[start..][..padding.len()]);
        Vec::from_iter(self.list_pixel_starts().into_iter().map(get_pixel)).concat()
    }

    fn backward(&self, _: [&[f32]; 1], output_gradient: Vec<f32>) -> [Vec<f32>; 1] {
        [self.fold_windows(&output_gradient)]
    }
}
