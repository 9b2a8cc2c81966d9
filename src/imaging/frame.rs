//! One decoded frame, and the source of a clip's others.

use image::RgbImage;

use super::metadata::ImageMetadata;
use crate::Result;

#[derive(Debug, Clone)]
pub struct Image {
    /// As displayed: oriented, windowed, and with 8 bits for each channel.
    pub pixels: RgbImage,
    pub metadata: ImageMetadata,
}

/// Decodes the frames of one file. A video decoder is fastest when they are read in ascending order.
#[allow(async_fn_in_trait, reason = "no future leaves the thread that made it")]
pub trait FrameSource {
    /// Announces the ascending `frame_indices` that will be read next, so that a decoder can skip the others.
    fn schedule_frames(&self, _frame_indices: &[u32]) {}
    /// `frame_index` counts from 0.
    async fn decode_frame(&self, frame_index: u32) -> Result<Image>;
}

impl From<RgbImage> for Image {
    fn from(pixels: RgbImage) -> Self {
        Image { pixels, metadata: ImageMetadata { frame_count: 1, ..ImageMetadata::default() } }
    }
}
