//! From a decoded image to network inputs: preprocessing, filters, crops and augmentation.

mod augment;
mod crop;
mod distortion;
pub mod filters;
mod intermediate;
mod preprocess;
mod statistics;

pub use augment::{AugmentationConfig, Augmenter};
pub use crop::{CropConfig, CropGeometry, CropSource, CropView};
pub use distortion::Distortion;
pub use intermediate::{EncodedIntermediate, IntermediateImage};
pub use preprocess::{PreprocessConfig, PreprocessedImage, get_tissue_bounds};
pub use statistics::ImageStatistics;
