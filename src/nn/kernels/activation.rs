//! The activation functions that a layer can be fused with.

use super::arithmetic::{gelu, sigmoid, silu};
use super::simd::{Kernel, SimdVector};

/// The discriminants are those of `dense.wgsl`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Activation {
    Identity = 0,
    Gelu = 1,
    Silu = 2,
    Sigmoid = 3,
}

impl Activation {
    #[inline(always)]
    pub(super) fn apply_in_place(self, values: &mut [f32]) {
        #[inline(always)]
        fn map_in_place(values: &mut [f32], function: impl Fn(f32) -> f32) {
            for value in values {
                *value = function(*value);
            }
        }
        match self {
            Activation::Identity => {}
            Activation::Gelu => map_in_place(values, gelu),
            Activation::Silu => map_in_place(values, silu),
            Activation::Sigmoid => map_in_place(values, sigmoid),
        }
    }
}

pub struct ActivationKernel {
    pub values: Vec<f32>,
    pub activation: Activation,
}

impl Kernel for ActivationKernel {
    type Output = Vec<f32>;

    #[inline(always)]
    unsafe fn run<V: SimdVector>(mut self) -> Vec<f32> {
        self.activation.apply_in_place(&mut self.values);
        self.values
    }
}
