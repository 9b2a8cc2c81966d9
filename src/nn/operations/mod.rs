//! The CPU kernels as differentiable operations of burn. Its own take several times as long on these layers.

mod autodiff;
mod channelwise;
mod convolution;
mod grid;

pub use channelwise::{apply_gates, average_pixels, convolve_depthwise, normalize_batch};
pub use convolution::{FrozenConv, unfold_windows};
pub use grid::average_onto_grid;
