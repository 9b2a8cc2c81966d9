//! Decoding of the Pixel Data element to the samples of one frame (PS3.5 section 8 and annex G).

use std::ops::Range;

use dicom_core::VR;

use super::data_set::VrEncoding;
use super::encapsulation::{EncapsulatedFrames, EncapsulatedItems};
use super::header::PixelElement;
use super::pixel_description::PixelDescription;
use super::transfer_syntax::{Codec, find_codec, get_syntax_name, is_native, is_video};
use crate::imaging::error::{DecodeError, DecodeResult};
use crate::imaging::jpeg::{self, JpegStream};
use crate::imaging::jpeg2000::Codestream;
use crate::imaging::raster::Raster;
use crate::imaging::stream::ByteStream;

pub enum PixelData {
    Native(PixelElement),
    Encapsulated {
        element: PixelElement,
        codec: Codec,
        frames: EncapsulatedFrames,
    },
    /// The fragments of one stream, which the host decodes.
    Video(Vec<Range<u64>>),
}

pub struct DecodedFrame<'a> {
    pub raster: Raster,
    /// The photometric interpretation of `raster`. A codec's own colour transform overrides the tag.
    pub photometric: &'a str,
}

impl PixelData {
    pub fn parse(
        stream: &ByteStream,
        element: PixelElement,
        transfer_syntax: &str,
        frame_count: u32,
    ) -> DecodeResult<Self> {
        if is_native(transfer_syntax) {
            return element
                .length
                .map(|_| PixelData::Native(element))
                .ok_or_else(|| DecodeError::invalid_tag("TransferSyntaxUID"));
        } else if is_video(transfer_syntax) {
            return Ok(PixelData::Video(EncapsulatedItems::from_element(stream, element)?.fragments));
        }
        let Some(codec) = find_codec(transfer_syntax) else {
            return Err(DecodeError::Unsupported(message!(
                "feature-syntax",
                name = get_syntax_name(transfer_syntax)
            )));
        };
        let frames = EncapsulatedItems::from_element(stream, element)?
            .group_into_frames(stream, frame_count as usize)?;
        Ok(PixelData::Encapsulated { element, codec, frames })
    }

    pub fn decode_frame<'a>(
        &self,
        stream: &ByteStream,
        description: &PixelDescription<'a>,
        frame_index: u32,
    ) -> DecodeResult<DecodedFrame<'a>> {
        let raster = match self {
            PixelData::Native(element) => {
                decode_native(stream, description, *element, frame_index, description.frame_count)?
            }
            PixelData::Encapsulated { element, codec, frames } => {
                let bytes = &frames.read_frame(stream, frame_index as usize)?;
                match codec {
                    Codec::Uncompressed => {
                        let frame = PixelElement { offset: 0, length: Some(bytes.len() as u32), ..*element };
                        decode_native(&ByteStream::from_bytes(bytes), description, frame, 0, 1)?
                    }
                    Codec::RunLength => decode_run_length(description, bytes)?,
                    Codec::Jpeg => return decode_jpeg(description, bytes),
                    Codec::Jpeg2000 => return decode_jpeg2000(description, bytes),
                }
            }
            PixelData::Video(_) => return Err(engine_error!("image-video").into()),
        };
        Ok(DecodedFrame { raster, photometric: description.photometric })
    }
}

/// Builds a raster from `read_cell(pixel_index, channel)`, keeping only the stored bits of each cell.
fn build_raster(
    description: &PixelDescription,
    read_cell: impl Fn(usize, usize) -> u16,
) -> DecodeResult<Raster> {
    let &PixelDescription { width, height, channel_count, bits_stored, low_bit, .. } = description;
    let mut raster = Raster::zeros(width, height, channel_count, bits_stored)?;
    let mask = raster.get_max_value();
    for (pixel_index, samples) in raster.samples.chunks_exact_mut(channel_count).enumerate() {
        for (channel, sample) in samples.iter_mut().enumerate() {
            *sample = (read_cell(pixel_index, channel) >> low_bit) & mask;
        }
    }
    Ok(raster)
}

/// Decodes one of the `frame_count` uncompressed frames in `element`.
fn decode_native(
    stream: &ByteStream,
    description: &PixelDescription,
    element: PixelElement,
    frame_index: u32,
    frame_count: u32,
) -> DecodeResult<Raster> {
    let &PixelDescription { channel_count, bits_allocated, is_planar, .. } = description;
    let pixel_count = description.count_pixels();
    let byte_count = u64::from(element.length.unwrap_or(0));
    let has_room_for = |cells_per_frame: usize| {
        cells_per_frame as u64 * u64::from(frame_count * bits_allocated) <= byte_count * 8
    };
    // Decompressing programs often leave "422" in the tag over full-size data.
    let is_subsampled =
        channel_count == 3 && description.photometric.ends_with("_422") && !has_room_for(3 * pixel_count);
    let cells_per_frame =
        if is_subsampled { 4 * pixel_count.div_ceil(2) } else { channel_count * pixel_count };
    if !has_room_for(cells_per_frame) {
        return Err(DecodeError::Truncated);
    }
    // Big-endian words swap their two bytes, also where each byte is a sample.
    let is_swapped =
        element.encoding == VrEncoding::ExplicitBigEndian && (bits_allocated == 16 || element.vr == VR::OW);
    // A frame can start and end within a word.
    let frame_bits = cells_per_frame as u64 * u64::from(bits_allocated);
    let start = u64::from(frame_index) * frame_bits / 16 * 2;
    let end = ((u64::from(frame_index + 1) * frame_bits).div_ceil(16) * 2).min(byte_count);
    let bytes = stream.read_range(element.offset + start..element.offset + end)?;
    let read_byte = |offset: u64| {
        u16::from(bytes.get((offset - start) as usize ^ usize::from(is_swapped)).copied().unwrap_or(0))
    };
    build_raster(description, |pixel_index, channel| {
        // With 4:2:2 subsampling, each pair of pixels is stored as Y, Y, Cb, Cr.
        let index_in_frame = match channel {
            0 if is_subsampled => pixel_index / 2 * 4 + pixel_index % 2,
            _ if is_subsampled => pixel_index / 2 * 4 + 1 + channel,
            _ if is_planar => channel * pixel_count + pixel_index,
            _ => pixel_index * channel_count + channel,
        };
        let cell_index = u64::from(frame_index) * cells_per_frame as u64 + index_in_frame as u64;
        match bits_allocated {
            1 => read_byte(cell_index / 8) >> (cell_index % 8),
            8 => read_byte(cell_index),
            _ => read_byte(2 * cell_index) | (read_byte(2 * cell_index + 1) << 8),
        }
    })
}

/// Each byte of each channel is a segment of its own, the most significant first (G.2).
fn decode_run_length(description: &PixelDescription, bytes: &[u8]) -> DecodeResult<Raster> {
    // The header is the segment count, and then the offset of each segment.
    let header = bytes.first_chunk::<64>().ok_or(DecodeError::Truncated)?.as_chunks().0;
    let read_header = |index: usize| u32::from_le_bytes(header[index]) as usize;
    let bytes_per_sample = description.bits_allocated as usize / 8;
    if bytes_per_sample == 0 {
        return Err(DecodeError::Unsupported(message!("feature-depth", bits = description.bits_allocated)));
    }
    let segment_count = description.channel_count * bytes_per_sample;
    if read_header(0) != segment_count {
        return Err(DecodeError::corrupt_stream());
    }
    let mut planes = Vec::new();
    for segment_number in 1..=segment_count {
        let end = if segment_number == segment_count { bytes.len() } else { read_header(segment_number + 1) };
        let segment = bytes.get(read_header(segment_number)..end).ok_or_else(DecodeError::corrupt_stream)?;
        planes.push(decode_pack_bits(segment, description.count_pixels()).ok_or(DecodeError::Truncated)?);
    }
    build_raster(description, |pixel_index, channel| {
        let channel_planes = &planes[channel * bytes_per_sample..][..bytes_per_sample];
        channel_planes.iter().fold(0, |cell, plane| (cell << 8) | u16::from(plane[pixel_index]))
    })
}

/// Returns at least `length` decoded bytes of a PackBits segment (G.3.2), or `None` if it is truncated.
fn decode_pack_bits(mut segment: &[u8], length: usize) -> Option<Vec<u8>> {
    let mut plane = Vec::new();
    while plane.len() < length {
        match usize::from(*segment.split_off_first()?) {
            // The last literal run of some encoders counts a padding byte that they omit.
            count @ ..128 => plane.extend(segment.split_off(..(count + 1).min(length - plane.len()))?),
            128 => {}
            count => plane.extend(std::iter::repeat_n(*segment.split_off_first()?, 257 - count)),
        }
    }
    Some(plane)
}

fn decode_jpeg<'a>(description: &PixelDescription<'a>, bytes: &[u8]) -> DecodeResult<DecodedFrame<'a>> {
    let stream = JpegStream::parse(bytes)?;
    check_frame_size(description, stream.width, stream.height, stream.components.len())?;
    let mut raster = jpeg::decode_samples(&stream)?;
    // Encoders often code all the allocated bits, of which only the stored ones have meaning.
    raster.bit_depth = raster.bit_depth.min(description.bits_stored);
    let photometric = match stream.declares_ycbcr().filter(|_| description.channel_count == 3) {
        Some(true) => "YBR_FULL",
        Some(false) => "RGB",
        None if stream.is_lossy()
            && description.photometric == "RGB"
            && is_undeclared_ycbcr(&stream, &raster) =>
        {
            "YBR_FULL"
        }
        None => description.photometric,
    };
    Ok(DecodedFrame { raster, photometric })
}

/// Whether a JPEG stream that declares no colour space holds YCbCr, which some scanners tag as RGB. Only chroma is
/// subsampled, and on a grey screen both chroma channels stay at mid-range where luminance does not.
fn is_undeclared_ycbcr(stream: &JpegStream, raster: &Raster) -> bool {
    let mid_range = raster.get_max_value() / 2 + 1;
    let is_neutral = |&&[y, cb, cr]: &&[u16; 3]| {
        cb.abs_diff(mid_range) <= 2 && cr.abs_diff(mid_range) <= 2 && y.abs_diff(mid_range) > 16
    };
    let pixels = raster.samples.as_chunks().0;
    raster.channel_count == 3
        && (stream.is_subsampled() || 2 * pixels.iter().filter(is_neutral).count() > pixels.len())
}

fn decode_jpeg2000<'a>(description: &PixelDescription<'a>, bytes: &[u8]) -> DecodeResult<DecodedFrame<'a>> {
    let stream = Codestream::parse(bytes)?;
    check_frame_size(description, stream.width, stream.height, stream.channel_count)?;
    let is_rgb = description.channel_count == 3
        && (stream.has_colour_transform || matches!(description.photometric, "YBR_RCT" | "YBR_ICT"));
    Ok(DecodedFrame {
        raster: stream.decode_samples()?,
        photometric: if is_rgb { "RGB" } else { description.photometric },
    })
}

/// Fails if a codestream's header disagrees with the DICOM tags.
fn check_frame_size(
    description: &PixelDescription,
    width: u32,
    height: u32,
    channel_count: usize,
) -> DecodeResult<()> {
    if (width, height, channel_count) != (description.width, description.height, description.channel_count) {
        return Err(DecodeError::Corrupt(message!("damage-size")));
    }
    Ok(())
}
