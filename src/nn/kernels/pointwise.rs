//! A 1x1 convolution with its activation, in blocks of pixels that stay in the cache throughout.

use super::activation::Activation;
use super::channelwise::{GateKernel, MapShape};
use super::matmul::{OutputView, multiply_into};
use super::operands::{PackedLhs, PackedRhs};
use super::simd::{Kernel, SimdVector};
use super::window::Window;

/// The pixels of a block share one quantization scale.
const BLOCK_PIXEL_COUNT: usize = 192;

pub struct PointwiseKernel<'a> {
    /// `[image][pixel][channel]`, with an even channel count.
    pub maps: &'a [f32],
    /// Of one image.
    pub pixel_count: usize,
    /// `[image][channel]`. If present, they multiply each pixel first.
    pub gates: Option<&'a [f32]>,
    pub weights: &'a PackedRhs,
    pub activation: Activation,
}

impl Kernel for PointwiseKernel<'_> {
    type Output = Vec<f32>;

    #[inline(always)]
    unsafe fn run<V: SimdVector>(self) -> Vec<f32> {
        let PointwiseKernel { maps, pixel_count, gates, weights, activation } = self;
        let (channel_count, output_count) = (weights.depth, weights.column_count);
        let window = Window { size: [1, 1], stride: 1, is_padded: false };
        let mut output = Vec::with_capacity(maps.len() / channel_count * output_count);
        for (image_index, map) in maps.chunks_exact(pixel_count * channel_count).enumerate() {
            for mut block in map.chunks(BLOCK_PIXEL_COUNT * channel_count) {
                let shape = MapShape { pixel_count: block.len() / channel_count, channel_count };
                let gated_block;
                if let Some(gates) = gates {
                    let gates = &gates[image_index * channel_count..][..channel_count];
                    gated_block = unsafe { GateKernel { maps: block, gates, shape }.run::<V>() };
                    block = &gated_block;
                }
                let pixels =
                    PackedLhs::from_windows(block, [1, shape.pixel_count, channel_count], window, weights);
                let start = output.len();
                // SAFETY: `pixels` were packed for `weights`, and the product writes every output of each.
                unsafe {
                    multiply_into::<V>(
                        &pixels,
                        weights,
                        OutputView::new(output.spare_capacity_mut(), output_count),
                    );
                    output.set_len(start + shape.pixel_count * output_count);
                }
                activation.apply_in_place(&mut output[start..]);
            }
        }
        output
    }
}
