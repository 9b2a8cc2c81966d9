//! CPU kernels for the operations that dominate inference and training time.
//!
//! In a matrix product, activations are quantized to 16 bits on the fly and accumulate in `i32`. Those sums are exact,
//! and float sums have a fixed order, so every processor gives the same bits. Each kernel is a struct of its arguments, which [`run_kernel`] runs.

mod activation;
mod arithmetic;
mod attention;
mod batch_norm;
mod channelwise;
mod convolution;
mod dense;
mod depthwise;
mod gram;
mod matmul;
mod operands;
mod pointwise;
mod pooling;
mod simd;
mod window;
mod winograd;

pub use activation::{Activation, ActivationKernel};
pub use attention::AttentionKernel;
pub use batch_norm::{
    BATCH_NORM_EPSILON, BatchNormGradientKernel, BatchNormKernel, BatchStatistics, BatchStatisticsKernel,
};
pub use channelwise::{GateKernel, MapShape, PixelSumKernel};
pub use convolution::{ConvKernel, PackedConv};
pub use dense::{DenseKernel, PackKernel};
pub use depthwise::{DepthwiseGeometry, DepthwiseGradientKernel, DepthwiseKernel};
pub use gram::GramKernel;
pub use operands::PackedRhs;
pub use pointwise::PointwiseKernel;
pub use pooling::{PoolKernel, PoolMode};
pub use simd::run_kernel;
pub use window::Window;
