//! Resource limits for untrusted files. Each is checked before the memory that it guards is allocated.

use crate::Result;

/// Pixels in one frame.
pub const MAX_PIXELS: u64 = 100_000_000;
/// Bytes in one file, and in what one zip entry expands to.
pub const MAX_FILE_BYTES: u64 = 1_000_000_000;
/// Files in one directory or zip.
pub const MAX_FILES: usize = 20_000;
/// Bytes that all the entries of one zip expand to.
pub const MAX_ZIP_BYTES: u64 = 20_000_000_000;
/// Bytes that a deflated DICOM file expands to: a 16-bit frame of the largest size, and its tags.
pub const MAX_INFLATED_BYTES: u64 = 256_000_000;
/// Frames in a cine loop, or pages in a TIFF.
pub const MAX_FRAMES: u32 = 100_000;
/// The duration of a compressed video, all of which must be decoded.
pub const MAX_VIDEO_SECONDS: u32 = 300;
/// Pixels in one frame of a compressed video: 4096 by 2304.
pub const MAX_VIDEO_PIXELS: u64 = 4096 * 2304;
/// 2D tissue regions of one ultrasound screen.
pub const MAX_PANES: usize = 16;
/// The depth of nested DICOM sequences.
pub const MAX_NESTING: usize = 32;
/// Elements in one DICOM data set, or items in one sequence.
pub const MAX_ELEMENTS: usize = 500_000;

pub(super) fn check_pixel_count(width: u32, height: u32) -> Result<()> {
    match u64::from(width) * u64::from(height) {
        0 => Err(engine_error!("image-no-area")),
        1..=MAX_PIXELS => Ok(()),
        _ => {
            Err(engine_error!("limit-pixels", width = width, height = height, limit = MAX_PIXELS / 1_000_000))
        }
    }
}

pub(super) fn check_frame_count(frame_count: u32) -> Result<()> {
    if frame_count > MAX_FRAMES {
        return Err(engine_error!("limit-frames", limit = MAX_FRAMES));
    }
    Ok(())
}

pub fn check_file_size(bytes: u64) -> Result<()> {
    if bytes > MAX_FILE_BYTES {
        return Err(engine_error!(
            "limit-file",
            size = to_megabytes(bytes),
            limit = to_megabytes(MAX_FILE_BYTES)
        ));
    }
    Ok(())
}

pub fn check_file_count(file_count: usize) -> Result<()> {
    if file_count > MAX_FILES {
        return Err(engine_error!("limit-files", limit = MAX_FILES));
    }
    Ok(())
}

pub(super) fn to_megabytes(bytes: u64) -> u64 {
    bytes.div_ceil(1_000_000)
}
