//! Encapsulated pixel data (PS3.5 annex A.4), in which a frame's coded bytes are one or more fragments.

use std::ops::Range;

use super::data_set::{ITEM, SEQUENCE_DELIMITER, create_element_limit_error};
use super::header::PixelElement;
use crate::imaging::error::{DecodeError, DecodeResult};
use crate::imaging::limits::MAX_ELEMENTS;
use crate::imaging::stream::ByteStream;

const ITEM_HEADER_BYTES: u64 = 8;

/// Where the items of the Pixel Data element lie in the stream.
pub struct EncapsulatedItems {
    offset_table: Range<u64>,
    pub fragments: Vec<Range<u64>>,
}

pub struct EncapsulatedFrames {
    fragments: Vec<Range<u64>>,
    /// For each frame, the index of its first fragment.
    frame_starts: Vec<usize>,
}

impl EncapsulatedItems {
    /// Reads only their headers.
    pub fn from_element(stream: &ByteStream, element: PixelElement) -> DecodeResult<Self> {
        let end = element.length.map(|length| element.offset + u64::from(length));
        let (mut items, mut offset) = (Vec::new(), element.offset);
        while Some(offset) != end {
            let start = offset + ITEM_HEADER_BYTES;
            let header = element.encoding.read_header(&mut &stream.read_range(offset..start)?[..])?;
            match (header.tag, header.len.get()) {
                (SEQUENCE_DELIMITER, _) => break,
                _ if items.len() == MAX_ELEMENTS => return Err(create_element_limit_error()),
                (ITEM, Some(length)) => offset = start + u64::from(length),
                _ => return Err(DecodeError::Corrupt(message!("damage-sequence"))),
            }
            items.push(start..offset);
        }
        let (offset_table, fragments) = items.split_first().ok_or(DecodeError::Truncated)?;
        Ok(EncapsulatedItems { offset_table: offset_table.clone(), fragments: fragments.to_vec() })
    }

    pub fn group_into_frames(
        self,
        stream: &ByteStream,
        frame_count: usize,
    ) -> DecodeResult<EncapsulatedFrames> {
        let EncapsulatedItems { offset_table, fragments } = self;
        let mut frame_starts = Vec::new();
        if frame_count == 1 {
            frame_starts.push(0);
        } else if fragments.len() <= frame_count {
            frame_starts.extend(0..fragments.len());
        } else if offset_table.end - offset_table.start == 4 * frame_count as u64 {
            // Each entry is the distance from the first fragment to one that starts a frame.
            for &entry in stream.read_range(offset_table)?.as_chunks().0 {
                let start = fragments[0].start + u64::from(u32::from_le_bytes(entry));
                frame_starts.extend(fragments.binary_search_by_key(&start, |fragment| fragment.start));
            }
        } else {
            for (index, fragment) in fragments.iter().enumerate() {
                let first_bytes = stream.read_range(fragment.start..fragment.end.min(fragment.start + 6))?;
                frame_starts.extend(is_codestream_start(&first_bytes).then_some(index));
            }
        }
        if frame_starts.len() != frame_count {
            return Err(create_frame_count_error(frame_count));
        }
        Ok(EncapsulatedFrames { fragments, frame_starts })
    }
}

impl EncapsulatedFrames {
    /// Returns the coded bytes of a frame. `frame_index` must be below the frame count.
    pub fn read_frame(&self, stream: &ByteStream, frame_index: usize) -> DecodeResult<Vec<u8>> {
        let start = self.frame_starts[frame_index];
        let end = self.frame_starts.get(frame_index + 1).copied().unwrap_or(self.fragments.len());
        let Some([first, others @ ..]) = self.fragments.get(start..end) else {
            return Err(create_frame_count_error(self.frame_starts.len()));
        };
        let mut bytes = stream.read_range(first.clone())?;
        for fragment in others {
            bytes.extend(stream.read_range(fragment.clone())?);
        }
        Ok(bytes)
    }
}

/// Whether `fragment` starts with the signature of JPEG, of a JPEG 2000 codestream or of a JP2 file.
fn is_codestream_start(fragment: &[u8]) -> bool {
    matches!(fragment, [0xff, 0xd8 | 0x4f, 0xff, ..] | [0, 0, 0, 12, b'j', b'P', ..])
}

fn create_frame_count_error(frame_count: usize) -> DecodeError {
    DecodeError::Corrupt(message!("damage-frames", frames = frame_count))
}
