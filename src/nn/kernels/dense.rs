//! Weight packing, and the linear layer.

use super::activation::Activation;
use super::matmul::multiply;
use super::operands::{PackedLhs, PackedRhs};
use super::simd::{Kernel, SimdVector};

/// Packs quantized weights for [`DenseKernel`] or a convolution.
#[derive(Clone, Copy)]
pub struct PackKernel<'a> {
    /// `[output][input]`, of 8 to 12 bits.
    pub weights: &'a [i16],
    /// One for each output.
    pub scales: &'a [f32],
    pub bias: &'a [f32],
}

impl Kernel for PackKernel<'_> {
    type Output = PackedRhs;

    #[inline(always)]
    unsafe fn run<V: SimdVector>(self) -> PackedRhs {
        let depth = self.weights.len() / self.scales.len();
        let max_abs = self.weights.iter().fold(128, |max_abs, weight| weight.unsigned_abs().max(max_abs));
        let mut packed = PackedRhs::zeros::<V>(depth, self.scales.len(), max_abs.into());
        for (column, (weights, &scale)) in self.weights.chunks_exact(depth).zip(self.scales).enumerate() {
            packed.set_column::<V>(column, weights, scale);
        }
        packed.bias[..self.bias.len()].copy_from_slice(self.bias);
        packed.compress_to_i8();
        packed
    }
}

/// A linear layer with its bias and activation, from `[row][input]` to `[row][output]`.
pub struct DenseKernel<'a> {
    pub input: &'a [f32],
    pub weights: &'a PackedRhs,
    pub activation: Activation,
}

impl Kernel for DenseKernel<'_> {
    type Output = Vec<f32>;

    #[inline(always)]
    unsafe fn run<V: SimdVector>(self) -> Vec<f32> {
        let DenseKernel { input, weights, activation } = self;
        let mut output = unsafe { multiply::<V>(&PackedLhs::new(input, weights.depth, weights), weights) };
        activation.apply_in_place(&mut output);
        output
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::nn::kernels::simd::run_kernel;

    /// Packs and multiplies with the same vector type.
    #[derive(Clone, Copy)]
    struct PackAndMultiply<'a> {
        input: &'a [f32],
        weights: &'a [i16],
        scales: &'a [f32],
    }

    impl Kernel for PackAndMultiply<'_> {
        type Output = Vec<f32>;

        #[inline(always)]
        unsafe fn run<V: SimdVector>(self) -> Vec<f32> {
            let PackAndMultiply { input, weights, scales } = self;
            let weights = unsafe { PackKernel { weights, scales, bias: scales }.run::<V>() };
            unsafe { DenseKernel { input, weights: &weights, activation: Activation::Gelu }.run::<V>() }
        }
    }

    #[test]
    fn every_instruction_set_gives_the_same_bits() {
        let mut rng = crate::random::create_rng(1, "lanes");
        let input: Vec<f32> = (0..11 * 37).map(|_| rng.random_range(-3.0..3.0)).collect();
        let weights: Vec<i16> = (0..45 * 37).map(|_| rng.random_range(-128..128)).collect();
        let kernel = PackAndMultiply { input: &input, weights: &weights, scales: &[0.01; 45] };
        let expected = unsafe { kernel.run::<[i32; 4]>() };
        assert_eq!(run_kernel(kernel), expected);
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            assert_eq!(unsafe { crate::nn::kernels::simd::x86::run_with_avx2(kernel) }, expected);
        }
    }

    #[test]
    fn largest_sums_do_not_overflow() {
        for weight in [-128, -2047] {
            let sum = run_kernel(PackAndMultiply {
                input: &[-9.0; 1536],
                weights: &[weight; 1536],
                scales: &[1.0],
            })[0];
            assert!((sum / (-9.0 * f32::from(weight) * 1536.0) - 1.0).abs() < 2e-3, "{sum}");
        }
    }
}
