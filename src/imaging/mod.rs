//! Decoding of image files to the 8-bit RGB pixels that a viewer would show, with their metadata.
//!
//! [`ImageReader`] parses a file once and decodes its frames on demand. [`decode_image`] does both for one frame.

mod archive;
mod avi;
mod common_formats;
mod dicom;
mod error;
mod external;
mod frame;
mod jpeg;
mod jpeg2000;
pub mod limits;
mod luma;
mod metadata;
mod perceptual_hash;
mod raster;
mod reader;
mod resize;
mod stream;
mod tiff;

pub use archive::{Archive, is_system_file, is_zip};
pub use common_formats::encode_png;
pub use dicom::read_case_keys;
pub use external::{ClipInfo, ExternalStream};
pub use frame::{FrameSource, Image};
pub use luma::compute_luma;
pub use metadata::{CaseKeys, Identifier, ImageMetadata, MammogramView, Pane, Side, Technique};
pub use perceptual_hash::{PerceptualHash, SampleHash};
pub use reader::{ImageReader, decode_image};
pub use resize::resize;
