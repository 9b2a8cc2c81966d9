//! Finding images that are resized or recompressed copies of each other.

use image::RgbImage;
use serde::{Deserialize, Serialize};

use crate::Rect;
use crate::imaging::{compute_luma, resize};

pub(super) const THUMBNAIL_SIZE: u32 = 20;
/// The mean absolute difference, in grey levels, up to which two thumbnails are of one image.
const MAX_MEAN_DIFFERENCE: f32 = 1.0;
/// The limit as a fraction of an image's mean absolute deviation, so that two nearly blank images do not match.
const MAX_RELATIVE_DIFFERENCE: f32 = 0.04;

/// A grey thumbnail.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct DuplicateSignature {
    #[serde(with = "serde_bytes")]
    pub levels: Vec<u8>,
    mean: f32,
    /// The mean absolute difference that a copy may have.
    tolerance: f32,
}

impl DuplicateSignature {
    pub fn from_pixels(pixels: &RgbImage) -> Self {
        let thumbnail = resize(pixels, Rect::from_size(pixels.dimensions()), THUMBNAIL_SIZE, THUMBNAIL_SIZE);
        let levels: Vec<u8> = thumbnail.pixels().map(compute_luma).collect();
        let pixel_count = levels.len() as f32;
        let mean = levels.iter().copied().map(f32::from).sum::<f32>() / pixel_count;
        let deviation =
            levels.iter().map(|&level| (f32::from(level) - mean).abs()).sum::<f32>() / pixel_count;
        DuplicateSignature {
            levels,
            mean,
            tolerance: MAX_MEAN_DIFFERENCE.min(MAX_RELATIVE_DIFFERENCE * deviation),
        }
    }

    fn is_match(&self, other: &Self) -> bool {
        let max_difference = (self.tolerance.min(other.tolerance) * self.levels.len() as f32) as u32;
        let mut difference = 0;
        // Most pairs exceed the limit in the first chunk.
        for (chunk, other_chunk) in self.levels.chunks(64).zip(other.levels.chunks(64)) {
            difference += chunk.iter().zip(other_chunk).map(|(&a, &b)| u32::from(a.abs_diff(b))).sum::<u32>();
            if difference > max_difference {
                return false;
            }
        }
        true
    }
}

/// Calls `on_match` with the indices of each matching pair among `signatures`.
pub(super) fn find_matching_pairs(
    mut signatures: Vec<(usize, &DuplicateSignature)>,
    mut on_match: impl FnMut(usize, usize),
) {
    // Only thumbnails of nearly equal mean can match, so sorting avoids comparing all pairs.
    signatures.sort_by(|(_, a), (_, b)| a.mean.total_cmp(&b.mean));
    for (position, &(index, signature)) in signatures.iter().enumerate() {
        for &(other_index, other) in &signatures[position + 1..] {
            if other.mean - signature.mean > signature.tolerance {
                break;
            }
            if signature.is_match(other) {
                on_match(index, other_index);
            }
        }
    }
}
