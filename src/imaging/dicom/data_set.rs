//! The elements of a data set, as slices of the file (PS3.5 section 7).
//!
//! dicom-rs decodes each element header. Its object model would copy every value, a whole cine loop included, and
//! allocate whatever length a corrupt header declares; a slice does neither.

use std::collections::BTreeMap;

use dicom_core::dictionary::stub::StubDataDictionary;
use dicom_core::header::DataElementHeader;
use dicom_core::{Tag, VR};
use dicom_dictionary_std::{tags, uids};
use dicom_encoding::decode::Decode;
use dicom_encoding::decode::explicit_be::ExplicitVRBigEndianDecoder;
use dicom_encoding::decode::explicit_le::ExplicitVRLittleEndianDecoder;
use dicom_encoding::decode::implicit_le::ImplicitVRLittleEndianDecoder;

use super::transfer_syntax::EXPLICIT_VR_BIG_ENDIAN;
use crate::imaging::error::{DecodeError, DecodeResult};
use crate::imaging::limits::{MAX_ELEMENTS, MAX_NESTING};

pub const ITEM: Tag = Tag(0xfffe, 0xe000);
const ITEM_DELIMITER: Tag = Tag(0xfffe, 0xe00d);
pub const SEQUENCE_DELIMITER: Tag = Tag(0xfffe, 0xe0dd);
/// Longer text is truncated. No short string or list of numbers in the standard comes near this.
const MAX_TEXT_BYTES: usize = 1024;

/// Whether element headers state their value representation (VR), and the byte order.
#[derive(Clone, Copy, PartialEq)]
pub enum VrEncoding {
    Implicit,
    ExplicitLittleEndian,
    ExplicitBigEndian,
}

impl VrEncoding {
    /// Detects the encoding from the first element header, since some files declare a different one.
    pub fn detect(bytes: &[u8]) -> Self {
        match *bytes {
            [0, 1..=0xff, _, _, a, b, ..] if VR::from_binary([a, b]).is_some() => {
                VrEncoding::ExplicitBigEndian
            }
            [_, _, _, _, a, b, ..] if VR::from_binary([a, b]).is_some() => VrEncoding::ExplicitLittleEndian,
            _ => VrEncoding::Implicit,
        }
    }

    pub fn get_transfer_syntax(self) -> &'static str {
        match self {
            VrEncoding::Implicit => uids::IMPLICIT_VR_LITTLE_ENDIAN,
            VrEncoding::ExplicitLittleEndian => uids::EXPLICIT_VR_LITTLE_ENDIAN,
            VrEncoding::ExplicitBigEndian => EXPLICIT_VR_BIG_ENDIAN,
        }
    }

    pub fn read_header(self, input: &mut &[u8]) -> DecodeResult<DataElementHeader> {
        let decoded = match self {
            VrEncoding::Implicit => {
                ImplicitVRLittleEndianDecoder::with_dict(StubDataDictionary).decode_header(input)
            }
            VrEncoding::ExplicitLittleEndian => ExplicitVRLittleEndianDecoder::default().decode_header(input),
            VrEncoding::ExplicitBigEndian => ExplicitVRBigEndianDecoder::default().decode_header(input),
        };
        decoded.map(|(header, _)| header).map_err(|_| DecodeError::Truncated)
    }

    /// Consumes one element, item or delimiter from `input`. A sequence and its item each add 1 to `depth`.
    fn read_element<'a>(self, input: &mut &'a [u8], depth: usize) -> DecodeResult<(Tag, ElementValue<'a>)> {
        let DataElementHeader { tag, vr, len } = self.read_header(input)?;
        // The content of a value with unknown VR is always implicit and little-endian (6.2.2).
        let encoding = if vr == VR::UN && tag.group() != ITEM.group() { VrEncoding::Implicit } else { self };
        if let Some(length) = len.get() {
            let bytes = input.split_off(..length as usize).ok_or(DecodeError::Truncated)?;
            return Ok((tag, ElementValue { bytes, vr, encoding }));
        }
        if depth >= 2 * MAX_NESTING {
            return Err(engine_error!("limit-nesting", limit = MAX_NESTING).into());
        }
        let content = *input;
        let delimiter = if tag == ITEM { ITEM_DELIMITER } else { SEQUENCE_DELIMITER };
        for _ in 0..=MAX_ELEMENTS {
            let bytes = &content[..content.len() - input.len()];
            let (nested_tag, _) = encoding.read_element(input, depth + 1)?;
            if nested_tag == delimiter {
                return Ok((tag, ElementValue { bytes, vr, encoding }));
            }
        }
        Err(create_element_limit_error())
    }
}

#[derive(Clone, Copy)]
pub struct ElementValue<'a> {
    pub bytes: &'a [u8],
    pub vr: VR,
    pub encoding: VrEncoding,
}

impl<'a> ElementValue<'a> {
    /// Returns the items of a sequence.
    fn split_items(&self) -> DecodeResult<Vec<&'a [u8]>> {
        let (mut input, mut items) = (self.bytes, Vec::new());
        while !input.is_empty() {
            let (tag, item) = self.encoding.read_element(&mut input, 1)?;
            if items.len() == MAX_ELEMENTS {
                return Err(create_element_limit_error());
            }
            match tag {
                ITEM => items.push(item.bytes),
                SEQUENCE_DELIMITER => break,
                _ => return Err(DecodeError::Corrupt(message!("damage-sequence"))),
            }
        }
        Ok(items)
    }

    pub fn iterate_words(&self) -> impl Iterator<Item = u16> + use<'a> {
        self.iterate_little_endian().map(u16::from_le_bytes)
    }

    /// Iterates over binary numbers of `N` bytes, each converted to little-endian order.
    fn iterate_little_endian<const N: usize>(&self) -> impl Iterator<Item = [u8; N]> + use<'a, N> {
        let is_big_endian = self.encoding == VrEncoding::ExplicitBigEndian;
        self.bytes.as_chunks::<N>().0.iter().copied().map(move |mut number| {
            if is_big_endian {
                number.reverse();
            }
            number
        })
    }
}

/// The items of a sequence. Each is parsed only when it is requested.
pub struct Sequence<'a> {
    items: Vec<&'a [u8]>,
    encoding: VrEncoding,
}

impl<'a> Sequence<'a> {
    pub fn parse_item(&self, index: usize) -> DecodeResult<Option<DataSet<'a>>> {
        self.items.get(index).map(|item| DataSet::parse_item(item, self.encoding)).transpose()
    }

    pub fn parse_items(self) -> impl Iterator<Item = DecodeResult<DataSet<'a>>> {
        self.items.into_iter().map(move |item| DataSet::parse_item(item, self.encoding))
    }
}

/// A file's top level, or one item of a sequence. An element with an empty value counts as absent.
#[derive(Clone)]
pub struct DataSet<'a>(BTreeMap<Tag, ElementValue<'a>>);

impl<'a> DataSet<'a> {
    /// Returns the meta group at the start of `bytes`, which may be empty, and the bytes after it.
    pub fn parse_meta_group(mut bytes: &'a [u8]) -> DecodeResult<(Self, &'a [u8])> {
        let encoding = VrEncoding::detect(bytes);
        let meta = Self::parse_while(&mut bytes, encoding, |input| input.starts_with(&[2, 0]))?;
        Ok((meta, bytes))
    }

    /// Returns the elements before the pixel data, and the bytes from its header on. What follows it is padding or
    /// private.
    pub fn parse_top_level(mut bytes: &'a [u8], encoding: VrEncoding) -> DecodeResult<(Self, &'a [u8])> {
        let is_pixel_data =
            |mut input| encoding.read_header(&mut input).is_ok_and(|header| header.tag == tags::PIXEL_DATA);
        let data_set = Self::parse_while(&mut bytes, encoding, |input| !is_pixel_data(input))?;
        Ok((data_set, bytes))
    }

    /// Parses the top-level elements before the pixel data, or before the first that is truncated or malformed.
    pub fn parse_prefix(mut bytes: &'a [u8], encoding: VrEncoding) -> Self {
        let elements = std::iter::from_fn(|| encoding.read_element(&mut bytes, 0).ok()).take(MAX_ELEMENTS);
        DataSet(elements.take_while(|(tag, _)| *tag != tags::PIXEL_DATA).collect())
    }

    fn parse_item(mut bytes: &'a [u8], encoding: VrEncoding) -> DecodeResult<Self> {
        Self::parse_while(&mut bytes, encoding, |_| true)
    }

    /// Consumes elements while `predicate` holds for the remaining input.
    fn parse_while(
        input: &mut &'a [u8],
        encoding: VrEncoding,
        predicate: impl Fn(&'a [u8]) -> bool,
    ) -> DecodeResult<Self> {
        let mut elements = BTreeMap::new();
        for _ in 0..=MAX_ELEMENTS {
            if input.is_empty() || !predicate(input) {
                return Ok(DataSet(elements));
            }
            let (tag, value) = encoding.read_element(input, 0)?;
            if !value.bytes.is_empty() {
                elements.insert(tag, value);
            }
        }
        Err(create_element_limit_error())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn get_value(&self, tag: Tag) -> Option<ElementValue<'a>> {
        self.0.get(&tag).copied()
    }

    /// An absent sequence has no items.
    pub fn get_sequence(&self, tag: Tag) -> DecodeResult<Sequence<'a>> {
        match self.get_value(tag) {
            Some(value) => Ok(Sequence { items: value.split_items()?, encoding: value.encoding }),
            None => Ok(Sequence { items: Vec::new(), encoding: VrEncoding::Implicit }),
        }
    }

    pub fn parse_first_item(&self, sequence_tag: Tag) -> DecodeResult<Option<DataSet<'a>>> {
        self.get_sequence(sequence_tag)?.parse_item(0)
    }

    /// Returns the bytes of a string, without padding.
    pub fn get_text(&self, tag: Tag) -> Option<&'a [u8]> {
        let bytes = self.get_value(tag)?.bytes;
        let text = bytes[..bytes.len().min(MAX_TEXT_BYTES)].split(|&byte| byte == 0).next()?.trim_ascii();
        (!text.is_empty()).then_some(text)
    }

    /// Returns a code string, UID or number string. Backslashes separate multiple values.
    pub fn get_code(&self, tag: Tag) -> Option<&'a str> {
        str::from_utf8(self.get_text(tag)?).ok().filter(|code| !code.contains(char::is_control))
    }

    /// Returns the value at `index` of a multi-valued code string.
    pub fn get_code_at(&self, tag: Tag, index: usize) -> Option<&'a str> {
        self.get_code(tag)?.split('\\').nth(index).map(str::trim).filter(|code| !code.is_empty())
    }

    /// Returns the value at `index` of a decimal or integer string (DS, IS), if it is finite.
    pub fn get_decimal(&self, tag: Tag, index: usize) -> Option<f64> {
        // Devices set to some locales write a decimal comma.
        self.get_code_at(tag, index)?.replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite())
    }

    /// Returns an unsigned short or long (US, UL).
    pub fn get_unsigned(&self, tag: Tag) -> Option<u32> {
        let value = self.get_value(tag)?;
        let is_long = value.vr != VR::US && value.bytes.len() == 4;
        if is_long {
            value.iterate_little_endian().next().map(u32::from_le_bytes)
        } else {
            value.iterate_words().next().map(u32::from)
        }
    }

    /// Returns a binary double (FD).
    pub fn get_double(&self, tag: Tag) -> Option<f64> {
        self.get_value(tag)?.iterate_little_endian().next().map(f64::from_le_bytes)
    }
}

pub fn create_element_limit_error() -> DecodeError {
    engine_error!("limit-elements", limit = MAX_ELEMENTS).into()
}
