//! JPEG 2000 codestreams (ITU-T T.800) and their high-throughput form (T.814), as DICOM frames hold them.

use hayro_jpeg2000::{DecodeSettings, DecoderContext, Image};

use super::error::{DecodeError, DecodeResult};
use super::limits::MAX_FILE_BYTES;
use super::raster::Raster;

/// The start-of-codestream marker and the size marker that must follow it.
const SIGNATURE: &[u8] = b"\xff\x4f\xff\x51";
/// The coding style marker.
const COD_MARKER: u32 = 0xff52;
/// The marker by which a stream announces the high-throughput block coder of T.814.
const CAP_MARKER: u32 = 0xff50;

const END_MARKER: &[u8] = b"\xff\xd9";
/// DICOM pads a frame, so the end marker lies within this many bytes of its end.
const PADDED_END_BYTES: usize = 8;

/// A codestream, with the header fields that the decoder does not expose.
pub struct Codestream<'a> {
    bytes: &'a [u8],
    pub width: u32,
    pub height: u32,
    pub channel_count: usize,
    /// Whether decoding undoes a colour transform, and so gives RGB whatever the tags say.
    pub has_colour_transform: bool,
    is_signed: bool,
    is_high_throughput: bool,
}

impl<'a> Codestream<'a> {
    /// Reads the header, skipping the JP2 boxes that some devices wrap around it.
    pub fn parse(frame: &'a [u8]) -> DecodeResult<Self> {
        let start = frame.windows(SIGNATURE.len()).position(|window| window == SIGNATURE);
        let bytes = &frame[start.ok_or_else(DecodeError::corrupt_stream)?..];
        let read_number = |offset: usize, length: usize| -> DecodeResult<u32> {
            let field = bytes.get(offset..offset + length).ok_or(DecodeError::Truncated)?;
            Ok(field.iter().fold(0, |number, &byte| number << 8 | u32::from(byte)))
        };
        let (mut cod_offset, mut is_high_throughput) = (2, false);
        while read_number(cod_offset, 2)? != COD_MARKER {
            is_high_throughput |= read_number(cod_offset, 2)? == CAP_MARKER;
            cod_offset += 2 + read_number(cod_offset + 2, 2)? as usize;
        }
        Ok(Codestream {
            bytes,
            is_high_throughput,
            width: read_number(8, 4)?.saturating_sub(read_number(16, 4)?),
            height: read_number(12, 4)?.saturating_sub(read_number(20, 4)?),
            channel_count: read_number(40, 2)? as usize,
            is_signed: read_number(42, 1)? & 0x80 != 0,
            has_colour_transform: read_number(cod_offset + 8, 1)? != 0,
        })
    }

    /// Returns the samples, with signed ones in two's complement.
    pub fn decode_samples(&self) -> DecodeResult<Raster> {
        if self.is_high_throughput { self.decode_high_throughput() } else { self.decode_classic() }
    }

    fn decode_high_throughput(&self) -> DecodeResult<Raster> {
        // The decoder would fill a truncated stream's missing blocks with zeros.
        if !self
            .bytes
            .rchunks(PADDED_END_BYTES)
            .take(1)
            .any(|end| end.windows(2).any(|pair| pair == END_MARKER))
        {
            return Err(DecodeError::Truncated);
        }
        let mut decoder = htj2k::codestream::Codestream::new();
        decoder.set_memory_limit(MAX_FILE_BYTES);
        decoder.read_headers(self.bytes).map_err(DecodeError::from_library)?;
        let bit_depth = decoder.access_siz().get_bit_depth(0);
        if bit_depth > 16 {
            return Err(DecodeError::Unsupported(message!("feature-depth", bits = bit_depth)));
        }
        let mut raster = Raster::zeros(self.width, self.height, self.channel_count, bit_depth)?;
        let mask = i32::from(raster.get_max_value());
        let min_value = if self.is_signed { -(mask + 1) / 2 } else { 0 };
        let mut row_counts = vec![0; self.channel_count];
        decoder.create().map_err(DecodeError::from_library)?;
        while let Some((channel, line)) = decoder.pull().map_err(DecodeError::from_library)? {
            let (channel, values) = (channel as usize, line.i32());
            let row =
                raster.samples.chunks_mut(self.width as usize * self.channel_count).nth(row_counts[channel]);
            let pixels = row.ok_or_else(DecodeError::corrupt_stream)?.chunks_mut(self.channel_count);
            if values.len() != pixels.len() {
                return Err(DecodeError::Unsupported(message!("feature-subsampling")));
            }
            for (pixel, value) in pixels.zip(values) {
                pixel[channel] = ((*value).clamp(min_value, min_value + mask) & mask) as u16;
            }
            row_counts[channel] += 1;
        }
        if row_counts.iter().any(|&row_count| row_count != self.height as usize) {
            return Err(DecodeError::Unsupported(message!("feature-subsampling")));
        }
        Ok(raster)
    }

    fn decode_classic(&self) -> DecodeResult<Raster> {
        // A lenient decoder renders a truncated stream as a blurred image.
        let settings = DecodeSettings { strict: true, ..DecodeSettings::default() };
        let image = Image::from_codestream(self.bytes, self.channel_count as u8, &settings)
            .map_err(DecodeError::from_library)?;
        let bit_depth = image.original_bit_depth();
        if bit_depth > 16 {
            return Err(DecodeError::Unsupported(message!("feature-depth", bits = bit_depth)));
        }
        if (image.width(), image.height()) != (self.width, self.height) {
            return Err(DecodeError::Unsupported(message!("feature-subsampling")));
        }
        let mut context = DecoderContext::default();
        let decoded = image.decode(&mut context).map_err(DecodeError::from_library)?;
        let mut raster = Raster::zeros(self.width, self.height, self.channel_count, bit_depth.into())?;
        // The decoder shifts signed samples up by half their range; flipping the top bit undoes that.
        let (max_value, sign_bit) =
            (f32::from(raster.get_max_value()), u16::from(self.is_signed) << (bit_depth - 1));
        for (channel, component) in decoded.components().iter().take(self.channel_count).enumerate() {
            for (pixel, value) in raster.samples.chunks_exact_mut(self.channel_count).zip(component.samples())
            {
                pixel[channel] = (value + 0.5).min(max_value) as u16 ^ sign_bit;
            }
        }
        Ok(raster)
    }
}
