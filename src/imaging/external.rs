//! Formats that the host decodes: the browser for the page, and ffmpeg for the command.

use std::ops::Range;

use serde::Serialize;

use super::avi::is_avi;
use super::error::DecodeError;
use super::limits::{MAX_VIDEO_PIXELS, MAX_VIDEO_SECONDS, check_frame_count, check_pixel_count};
use crate::{Error, Result};

/// The bytes of a compressed video, or of a HEIC or AVIF still.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ExternalStream {
    /// The name of the file's format.
    pub format: &'static str,
    pub is_video: bool,
    /// The parts of the file that form it, in order.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "{ start: number; end: number }[]"))]
    pub ranges: Vec<Range<u64>>,
}

#[derive(Debug, Clone, Copy)]
pub struct ClipInfo {
    pub frame_count: u32,
    /// Frames per second.
    pub frame_rate: Option<f32>,
}

impl ExternalStream {
    /// `signature` is the start of a file of `file_size` bytes.
    pub(super) fn detect(signature: &[u8], file_size: u64) -> Option<Self> {
        let (format, is_video) = match (signature.get(4..8)?, signature.get(8..12)?) {
            (b"ftyp", [b'h', b'e', b'i', _] | b"mif1") => ("HEIC", false),
            (b"ftyp", b"avif") => ("AVIF", false),
            (b"ftyp", b"qt  ") | (b"moov" | b"mdat" | b"wide", _) => ("MOV", true),
            (b"ftyp", _) => ("MP4", true),
            _ if signature.starts_with(b"\x1a\x45\xdf\xa3") => ("WebM", true),
            _ if is_avi(signature) => ("AVI", true),
            _ => return None,
        };
        Some(ExternalStream { format, is_video, ranges: std::iter::once(0..file_size).collect() })
    }

    /// The error of a host that cannot decode this kind of stream at all.
    pub fn create_no_decoder_error(&self) -> Error {
        if self.is_video {
            engine_error!("image-video")
        } else {
            engine_error!("codec-still", format = self.format)
        }
    }

    pub fn create_damage_error(&self) -> Error {
        DecodeError::corrupt_stream().with_format(self.format)
    }

    /// Returns the description of its frames, unless it is empty or exceeds a limit.
    pub fn check_limits(
        &self,
        frame_count: u32,
        seconds: f32,
        (width, height): (u32, u32),
    ) -> Result<ClipInfo> {
        check_frame_count(frame_count)?;
        check_pixel_count(width, height)?;
        if frame_count == 0 {
            Err(self.create_damage_error())
        } else if seconds.round() > MAX_VIDEO_SECONDS as f32 {
            Err(engine_error!("limit-video-duration", limit = MAX_VIDEO_SECONDS / 60))
        } else if self.is_video && u64::from(width) * u64::from(height) > MAX_VIDEO_PIXELS {
            Err(engine_error!("limit-video-pixels", width = width, height = height))
        } else {
            Ok(ClipInfo {
                frame_count,
                frame_rate: Some(frame_count as f32 / seconds).filter(|rate| rate.is_normal()),
            })
        }
    }
}

impl ClipInfo {
    pub fn check_frame_index(self, frame_index: u32) -> Result<()> {
        if frame_index >= self.frame_count {
            return Err(engine_error!(
                "image-no-frame",
                frame = u64::from(frame_index) + 1,
                frames = self.frame_count
            ));
        }
        Ok(())
    }
}
