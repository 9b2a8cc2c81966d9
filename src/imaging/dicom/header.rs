//! The DICOM file format (PS3.10) as far as the pixels: a preamble, a meta group and a data set.

use std::io::{ErrorKind, Read};

use dicom_core::VR;
use dicom_dictionary_std::{tags, uids};
use flate2::bufread::DeflateDecoder;

use super::data_set::{DataSet, VrEncoding};
use super::metadata::get_case_keys;
use crate::imaging::error::{DecodeError, DecodeResult};
use crate::imaging::limits::{MAX_INFLATED_BYTES, to_megabytes};
use crate::imaging::metadata::CaseKeys;
use crate::imaging::stream::ByteStream;

const PREAMBLE_LENGTH: usize = 128;
const MAGIC: &[u8] = b"DICM";
/// How far into a file [`read_case_keys`] reads.
const MAX_HEADER_BYTES: u64 = 1 << 20;
/// A header is read in prefixes of growing length, from this many bytes.
const FIRST_PREFIX_BYTES: u64 = 1 << 14;

/// The bytes of a file before its pixels.
pub struct FileHeader {
    /// With the preamble.
    meta: Vec<u8>,
    /// The data set, without the Pixel Data element.
    body: Vec<u8>,
    encoding: VrEncoding,
    pub pixel_element: Option<PixelElement>,
}

/// Where the value of the Pixel Data element lies in the stream.
#[derive(Clone, Copy)]
pub struct PixelElement {
    pub offset: u64,
    /// `None` if a delimiter ends it, as it does encapsulated pixel data.
    pub length: Option<u32>,
    pub vr: VR,
    pub encoding: VrEncoding,
}

impl FileHeader {
    /// A deflated file's `stream` is replaced by its inflated data set.
    pub fn read(stream: &mut ByteStream) -> DecodeResult<Self> {
        let mut meta = read_prefix(stream, 0, |bytes| Ok(split_meta_group(bytes)?.1.len() >= 2))?;
        let (meta_group, rest) = split_meta_group(&meta)?;
        let (mut body_offset, is_deflated) = ((meta.len() - rest.len()) as u64, is_deflated(&meta_group));
        meta.truncate(body_offset as usize);
        if is_deflated {
            *stream = ByteStream::from_bytes(inflate_data_set(&stream.read_up_to(body_offset, u64::MAX)?)?);
            body_offset = 0;
        }
        let reaches_pixels =
            |bytes: &[u8]| Ok(!DataSet::parse_top_level(bytes, VrEncoding::detect(bytes))?.1.is_empty());
        let mut body = read_prefix(stream, body_offset, reaches_pixels)?;
        let encoding = VrEncoding::detect(&body);
        let (_, mut rest) = DataSet::parse_top_level(&body, encoding)?;
        let body_length = body.len() - rest.len();
        let pixel_header = encoding.read_header(&mut rest).ok().filter(|header| header.len.get() != Some(0));
        let pixel_element = pixel_header.map(|header| {
            // The content of a value with unknown VR is always implicit and little-endian (6.2.2).
            let encoding = if header.vr == VR::UN { VrEncoding::Implicit } else { encoding };
            PixelElement {
                offset: body_offset + (body.len() - rest.len()) as u64,
                length: header.len.get(),
                vr: header.vr,
                encoding,
            }
        });
        if pixel_element.is_some_and(|element| {
            element.offset + u64::from(element.length.unwrap_or(0)) > stream.get_size()
        }) {
            return Err(DecodeError::Truncated);
        }
        body.truncate(body_length);
        Ok(FileHeader { meta, body, encoding, pixel_element })
    }

    /// Returns the meta group, the data set and the transfer syntax.
    pub fn parse(&self) -> DecodeResult<(DataSet<'_>, DataSet<'_>, &str)> {
        let (meta, _) = split_meta_group(&self.meta)?;
        let transfer_syntax =
            meta.get_code(tags::TRANSFER_SYNTAX_UID).unwrap_or(self.encoding.get_transfer_syntax());
        Ok((meta, DataSet::parse_top_level(&self.body, self.encoding)?.0, transfer_syntax))
    }
}

/// Returns enough bytes from `offset` on for `is_complete` to hold, or else all of them.
fn read_prefix(
    stream: &ByteStream,
    offset: u64,
    is_complete: impl Fn(&[u8]) -> DecodeResult<bool>,
) -> DecodeResult<Vec<u8>> {
    let mut length = FIRST_PREFIX_BYTES;
    loop {
        let bytes = stream.read_up_to(offset, length)?;
        let is_whole_file = offset + length >= stream.get_size();
        if is_whole_file || !matches!(is_complete(&bytes), Ok(false) | Err(DecodeError::Truncated)) {
            return Ok(bytes);
        }
        length *= 8;
    }
}

/// Whether `bytes` have the DICOM magic, or start like a data set that was saved without it.
pub fn is_dicom(bytes: &[u8]) -> bool {
    let starts_with_tag = matches!(bytes, [2 | 8, 0, _, 0, ..] | [0, 8, 0, ..]);
    strip_preamble(bytes).is_some() || (starts_with_tag && bytes.len() >= 8)
}

/// Returns the keys in the header of `file` without reading its pixels, so that an image that is truncated or not
/// yet decoded still joins its case. They are empty for a file that is not DICOM.
pub fn read_case_keys(mut file: impl Read) -> CaseKeys {
    let mut bytes = Vec::new();
    // After a read error `bytes` holds what came before it, which is all that there is to parse.
    file.by_ref().take((PREAMBLE_LENGTH + MAGIC.len()) as u64).read_to_end(&mut bytes).ok();
    if !is_dicom(&bytes) {
        return CaseKeys::default();
    }
    file.take(MAX_HEADER_BYTES).read_to_end(&mut bytes).ok();
    let Ok((meta, mut body)) = split_meta_group(&bytes) else { return CaseKeys::default() };
    let mut inflated = Vec::new();
    if is_deflated(&meta) {
        DeflateDecoder::new(body).take(MAX_HEADER_BYTES).read_to_end(&mut inflated).ok();
        body = &inflated;
    }
    let header = DataSet::parse_prefix(body, VrEncoding::detect(body));
    get_case_keys(&header, &header)
}

/// Returns the bytes after the magic, which some files have without a preamble.
fn strip_preamble(bytes: &[u8]) -> Option<&[u8]> {
    bytes
        .get(PREAMBLE_LENGTH..)
        .and_then(|rest| rest.strip_prefix(MAGIC))
        .or_else(|| bytes.strip_prefix(MAGIC))
}

/// Returns the meta group, which may be empty, and the bytes after it.
fn split_meta_group(file: &[u8]) -> DecodeResult<(DataSet<'_>, &[u8])> {
    DataSet::parse_meta_group(strip_preamble(file).unwrap_or(file))
}

fn is_deflated(meta: &DataSet) -> bool {
    meta.get_code(tags::TRANSFER_SYNTAX_UID) == Some(uids::DEFLATED_EXPLICIT_VR_LITTLE_ENDIAN)
}

fn inflate_data_set(deflated: &[u8]) -> DecodeResult<Vec<u8>> {
    let open_stream = || DeflateDecoder::new(deflated).take(MAX_INFLATED_BYTES + 1);
    let convert_error = |cause: std::io::Error| match cause.kind() {
        ErrorKind::UnexpectedEof => DecodeError::Truncated,
        _ => DecodeError::from_library(cause),
    };
    // Deflate declares no size, so a first pass measures it without allocating.
    let size = std::io::copy(&mut open_stream(), &mut std::io::sink()).map_err(convert_error)?;
    if size > MAX_INFLATED_BYTES {
        return Err(engine_error!("limit-inflated", limit = to_megabytes(MAX_INFLATED_BYTES)).into());
    }
    let mut bytes = vec![0; size as usize];
    open_stream().read_exact(&mut bytes).map_err(convert_error)?;
    Ok(bytes)
}
