//! Motion JPEG in an AVI file, which browsers cannot play. Each frame is a JPEG image in a RIFF chunk.

use std::ops::Range;

use image::RgbImage;

use super::error::{DecodeError, DecodeResult};
use super::jpeg;
use super::limits::{MAX_ELEMENTS, MAX_FRAMES};
use super::stream::ByteStream;

const CHUNK_HEADER_BYTES: u64 = 8;
/// Enough of a stream's header or format for the fields that are read.
const FIELD_BYTES: u64 = 28;

pub struct MotionJpeg {
    /// Never empty.
    frames: Vec<Range<u64>>,
    height: u32,
    pub frame_rate: Option<f32>,
}

pub fn is_avi(signature: &[u8]) -> bool {
    signature.starts_with(b"RIFF") && signature.get(8..12) == Some(b"AVI ")
}

impl MotionJpeg {
    /// Returns `None` if the first video stream has another codec.
    pub fn open(stream: &ByteStream) -> DecodeResult<Option<Self>> {
        let mut clip = MotionJpeg { frames: Vec::new(), height: 0, frame_rate: None };
        // A data chunk's id starts with its stream's number, in two digits.
        let (mut stream_count, mut video_number) = (0, None);
        let (mut offset, mut end) = (0, CHUNK_HEADER_BYTES);
        for _ in 0..MAX_ELEMENTS {
            // A file over 1 GB continues in further RIFF chunks. Anything else after the first is padding.
            if offset >= end && !stream.read_up_to(offset, 4).is_ok_and(|id| id == b"RIFF") {
                return if clip.frames.is_empty() { Err(DecodeError::Truncated) } else { Ok(Some(clip)) };
            }
            let header = stream.read_range(offset..offset + CHUNK_HEADER_BYTES)?;
            let start = offset + CHUNK_HEADER_BYTES;
            let content = start..start + u64::from(read_number(&header, 4));
            if content.end > stream.get_size() {
                return Err(DecodeError::Truncated);
            }
            offset = content.end.next_multiple_of(2);
            match &header[..4] {
                b"RIFF" => (offset, end) = (start + 4, content.end),
                b"LIST" => offset = start + 4,
                b"strh" => {
                    let fields = stream.read_range(start..start + FIELD_BYTES)?;
                    if fields.starts_with(b"vids") && video_number.is_none() {
                        video_number = Some(format!("{stream_count:02}"));
                        let [scale, rate] = [20, 24].map(|offset| read_number(&fields, offset) as f32);
                        clip.frame_rate = Some(rate / scale).filter(|rate| rate.is_normal());
                    }
                    stream_count += 1;
                }
                b"strf" if video_number.is_some() && clip.height == 0 => {
                    let fields = stream.read_range(start..start + FIELD_BYTES)?;
                    if !fields[16..20].eq_ignore_ascii_case(b"MJPG") {
                        return Ok(None);
                    }
                    clip.height = read_number(&fields, 8).cast_signed().unsigned_abs();
                }
                [number @ .., b'd', b'b' | b'c']
                    if video_number.as_ref().is_some_and(|video| video.as_bytes() == number) =>
                {
                    // An empty chunk repeats the previous frame.
                    clip.frames.extend(if content.is_empty() {
                        clip.frames.last().cloned()
                    } else {
                        Some(content)
                    });
                }
                _ => {}
            }
        }
        Err(engine_error!("limit-frames", limit = MAX_FRAMES).into())
    }

    pub fn frame_count(&self) -> u32 {
        self.frames.len() as u32
    }

    /// `frame_index` must be below the frame count.
    pub fn read_frame(&self, stream: &ByteStream, frame_index: u32) -> DecodeResult<RgbImage> {
        let pixels = jpeg::decode_file(&stream.read_range(self.frames[frame_index as usize].clone())?)?;
        // An interlaced frame is two images of half the height.
        if 2 * pixels.height() <= self.height {
            return Err(DecodeError::Unsupported(message!("feature-interlacing")));
        }
        Ok(pixels)
    }
}

fn read_number(bytes: &[u8], offset: usize) -> u32 {
    u32::from_le_bytes(*bytes[offset..].first_chunk().expect("the field lies within the bytes"))
}
