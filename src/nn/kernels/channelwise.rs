//! The two halves of squeeze-and-excitation, on feature maps that are `[image][pixel][channel]`.

use super::arithmetic::append_zeros;
use super::simd::{Kernel, SimdVector};

#[derive(Debug, Clone, Copy)]
pub struct MapShape {
    pub pixel_count: usize,
    pub channel_count: usize,
}

/// Returns `scale` times the sum over each image's pixels, `[image][channel]`.
pub struct PixelSumKernel<'a> {
    pub maps: &'a [f32],
    /// If present, they multiply `maps` elementwise.
    pub factors: Option<&'a [f32]>,
    pub shape: MapShape,
    pub scale: f32,
}

impl Kernel for PixelSumKernel<'_> {
    type Output = Vec<f32>;

    #[inline(always)]
    unsafe fn run<V: SimdVector>(self) -> Vec<f32> {
        let PixelSumKernel { maps, factors, shape: MapShape { pixel_count, channel_count }, scale } = self;
        let mut output = vec![0.0; maps.len() / pixel_count];
        for (image_index, sums) in output.chunks_exact_mut(channel_count).enumerate() {
            for pixel_index in image_index * pixel_count..(image_index + 1) * pixel_count {
                let pixel = &maps[pixel_index * channel_count..][..channel_count];
                match factors {
                    Some(factors) => {
                        let factors = &factors[pixel_index * channel_count..][..channel_count];
                        for channel in 0..channel_count {
                            sums[channel] += pixel[channel] * factors[channel];
                        }
                    }
                    None => {
                        for channel in 0..channel_count {
                            sums[channel] += pixel[channel];
                        }
                    }
                }
            }
            for sum in sums {
                *sum *= scale;
            }
        }
        output
    }
}

/// Multiplies every pixel of each image by that image's `gates`, `[image][channel]`.
pub struct GateKernel<'a> {
    pub maps: &'a [f32],
    pub gates: &'a [f32],
    pub shape: MapShape,
}

impl Kernel for GateKernel<'_> {
    type Output = Vec<f32>;

    #[inline(always)]
    unsafe fn run<V: SimdVector>(self) -> Vec<f32> {
        let GateKernel { maps, gates, shape: MapShape { pixel_count, channel_count } } = self;
        let mut output = Vec::with_capacity(maps.len());
        for (map, gates) in
            maps.chunks_exact(pixel_count * channel_count).zip(gates.chunks_exact(channel_count))
        {
            for pixel in map.chunks_exact(channel_count) {
                let output_pixel = &mut append_zeros(&mut output, channel_count)[..channel_count];
                for channel in 0..channel_count {
                    output_pixel[channel] = pixel[channel] * gates[channel];
                }
            }
        }
        output
    }
}
