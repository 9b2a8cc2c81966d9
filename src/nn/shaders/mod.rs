//! Fused WebGPU kernels for DINOv2. On burn's own operations, each of these takes five to ten launches.

mod launch;

pub use launch::{run_attention, run_dense, run_depthwise, run_layer_norm, run_pixel_mean};
