//! Depthwise convolution of feature maps, which are `[image][y][x][channel]`, and its two gradients.
//!
//! All three are channelwise sums of products, so they share one microkernel. They stay in `f32`: a depthwise layer has
//! too few products for each value to repay quantizing it.

use super::arithmetic::{append_zeros, silu};
use super::simd::{Kernel, SimdVector};
use super::window::Window;

/// The channel count of a depthwise layer must be a multiple of this.
const CHANNEL_MULTIPLE: usize = 16;
/// The channels that are accumulated together. They take 12 of the 16 registers of 128 bits.
const BLOCK_WIDTH: usize = 48;

#[derive(Debug, Clone, Copy)]
pub struct DepthwiseGeometry {
    /// `[height, width, channels]` of one input map.
    pub shape: [usize; 3],
    /// It must be padded.
    pub window: Window,
}

/// One product along an axis: a position in the input and the kernel's offset that reaches it from an output position.
#[derive(Clone, Copy)]
struct Tap {
    input: usize,
    kernel: usize,
    output: usize,
}

impl DepthwiseGeometry {
    pub fn get_output_size(self) -> [usize; 2] {
        self.window.compute_output_size([self.shape[0], self.shape[1]])
    }

    fn get_input_length(self) -> usize {
        self.shape.iter().product()
    }

    fn get_output_length(self) -> usize {
        self.get_output_size().iter().product::<usize>() * self.shape[2]
    }

    /// Returns the taps along `axis` that lie inside the input, grouped by `get_group`. Their fields are offsets into
    /// the input, the weights and the output.
    fn group_taps(self, axis: usize, get_group: fn(Tap) -> usize) -> Vec<Vec<Tap>> {
        let DepthwiseGeometry { shape, window } = self;
        let output_size = self.get_output_size();
        let get_stride = |width: usize| if axis == 0 { width * shape[2] } else { shape[2] };
        let mut groups = Vec::new();
        for output in 0..output_size[axis] {
            for kernel in 0..window.size[axis] {
                let input = (output * window.stride + kernel).wrapping_sub(window.get_padding()[axis]);
                let Some(tap) = (input < shape[axis]).then_some(Tap { input, kernel, output }) else {
                    continue;
                };
                groups.resize(groups.len().max(get_group(tap) + 1), Vec::new());
                groups[get_group(tap)].push(Tap {
                    input: input * get_stride(shape[1]),
                    kernel: kernel * get_stride(window.size[1]),
                    output: output * get_stride(output_size[1]),
                });
            }
        }
        groups
    }
}

/// Adds to each channel of `sums` the products of that channel of `left` and `right`, at each pair of offsets that is
/// the sum of one of `rows` and one of `columns`.
#[inline(always)]
fn accumulate_products(
    sums: &mut [f32],
    [left, right]: [&[f32]; 2],
    [rows, columns]: [&[Tap]; 2],
    get_offsets: impl Fn(Tap) -> [usize; 2] + Copy,
) {
    #[inline(always)]
    fn accumulate_block<const WIDTH: usize>(
        sums: &mut [f32; WIDTH],
        [left, right]: [&[f32]; 2],
        [rows, columns]: [&[Tap]; 2],
        get_offsets: impl Fn(Tap) -> [usize; 2],
    ) {
        let mut registers = *sums;
        for &row in rows {
            let [left_start, right_start] = get_offsets(row);
            let (left, right) = (&left[left_start..], &right[right_start..]);
            for &column in columns {
                let [left_start, right_start] = get_offsets(column);
                let (left, right) =
                    (&left[left_start..left_start + WIDTH], &right[right_start..right_start + WIDTH]);
                for channel in 0..WIDTH {
                    registers[channel] += left[channel] * right[channel];
                }
            }
        }
        *sums = registers;
    }

    let (blocks, remainder) = sums.as_chunks_mut::<BLOCK_WIDTH>();
    let mut start = 0;
    for block in blocks {
        accumulate_block(block, [&left[start..], &right[start..]], [rows, columns], get_offsets);
        start += BLOCK_WIDTH;
    }
    for block in remainder.as_chunks_mut::<CHANNEL_MULTIPLE>().0 {
        accumulate_block(block, [&left[start..], &right[start..]], [rows, columns], get_offsets);
        start += CHANNEL_MULTIPLE;
    }
}

pub struct DepthwiseKernel<'a> {
    pub maps: &'a [f32],
    /// `[y][x][channel]`.
    pub weights: &'a [f32],
    pub geometry: DepthwiseGeometry,
    /// If present, it is added and SiLU is applied.
    pub bias: Option<&'a [f32]>,
}

impl Kernel for DepthwiseKernel<'_> {
    type Output = Vec<f32>;

    #[inline(always)]
    unsafe fn run<V: SimdVector>(self) -> Vec<f32> {
        let DepthwiseKernel { maps, weights, geometry, bias } = self;
        let channel_count = geometry.shape[2];
        assert!(channel_count.is_multiple_of(CHANNEL_MULTIPLE), "channel_count is {channel_count}");
        let [row_taps, column_taps] = [0, 1].map(|axis| geometry.group_taps(axis, |tap| tap.output));
        let images = maps.chunks_exact(geometry.get_input_length());
        let mut output = Vec::with_capacity(images.len() * geometry.get_output_length());
        for map in images {
            for rows in &row_taps {
                let output_row = append_zeros(&mut output, column_taps.len() * channel_count);
                for (pixel, columns) in output_row.chunks_exact_mut(channel_count).zip(&column_taps) {
                    accumulate_products(pixel, [map, weights], [rows, columns], |tap| {
                        [tap.input, tap.kernel]
                    });
                    for (value, bias) in pixel.iter_mut().zip(bias.unwrap_or_default()) {
                        *value = silu(*value + bias);
                    }
                }
            }
        }
        output
    }
}

/// Returns the gradients of the `maps` and of the `weights` of a [`DepthwiseKernel`] that has no bias.
pub struct DepthwiseGradientKernel<'a> {
    pub maps: &'a [f32],
    pub weights: &'a [f32],
    pub geometry: DepthwiseGeometry,
    pub output_gradient: &'a [f32],
}

impl Kernel for DepthwiseGradientKernel<'_> {
    type Output = [Vec<f32>; 2];

    #[inline(always)]
    unsafe fn run<V: SimdVector>(self) -> [Vec<f32>; 2] {
        let DepthwiseGradientKernel { maps, weights, geometry, output_gradient } = self;
        let channel_count = geometry.shape[2];
        let [row_taps, column_taps] = [0, 1].map(|axis| geometry.group_taps(axis, |tap| tap.input));
        let kernel_columns = geometry.group_taps(1, |tap| tap.kernel);
        let (mut map_gradient, mut weight_gradient) =
            (Vec::with_capacity(maps.len()), vec![0.0; weights.len()]);
        let gradients = output_gradient.chunks_exact(geometry.get_output_length());
        for (map, gradient) in maps.chunks_exact(geometry.get_input_length()).zip(gradients) {
            // One input row at a time, so that it and the output rows that it reaches stay in the cache.
            for rows in &row_taps {
                let gradient_row = append_zeros(&mut map_gradient, column_taps.len() * channel_count);
                for (pixel, columns) in gradient_row.chunks_exact_mut(channel_count).zip(&column_taps) {
                    accumulate_products(pixel, [gradient, weights], [rows, columns], |tap| {
                        [tap.output, tap.kernel]
                    });
                }
                for &row in rows {
                    let kernel_row = weight_gradient[row.kernel..].chunks_exact_mut(channel_count);
                    for (sums, columns) in kernel_row.zip(&kernel_columns) {
                        accumulate_products(sums, [map, gradient], [&[row], columns], |tap| {
                            [tap.input, tap.output]
                        });
                    }
                }
            }
        }
        [map_gradient, weight_gradient]
    }
}
