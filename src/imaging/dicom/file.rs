//! An open DICOM file. Its header is in memory, and each frame is read on demand.

use std::ops::Range;

use dicom_dictionary_std::{tags, uids};
use image::RgbImage;

use super::data_set::{DataSet, Sequence};
use super::frame_tags::FrameTags;
use super::header::FileHeader;
use super::metadata::extract_metadata;
use super::pixel_data::{DecodedFrame, PixelData};
use super::pixel_description::PixelDescription;
use super::transfer_syntax::get_syntax_name;
use super::{colour, grey};
use crate::imaging::error::{DecodeError, DecodeResult};
use crate::imaging::frame::Image;
use crate::imaging::stream::ByteStream;

/// A number for the kind of object follows this in a storage SOP class UID.
const STORAGE_CLASS_PREFIX: &str = "1.2.840.10008.5.1.4.1.1.";

/// A file's header, together with the parsed structure that borrows from it.
pub struct DicomReader(ParsedFileCell);

self_cell::self_cell! {
    struct ParsedFileCell {
        owner: FileHeader,
        #[covariant]
        dependent: ParsedFile,
    }
}

/// Everything that the frames of a file share.
struct ParsedFile<'a> {
    data_set: DataSet<'a>,
    transfer_syntax: &'a str,
    description: PixelDescription<'a>,
    /// An error in these two is reported for each frame, so that the frame count stays readable.
    pixel_data: DecodeResult<PixelData>,
    per_frame_groups: DecodeResult<Sequence<'a>>,
}

impl DicomReader {
    /// A deflated file's `stream` is replaced by its inflated data set.
    pub fn open(stream: &mut ByteStream) -> DecodeResult<Self> {
        let header = FileHeader::read(stream)?;
        ParsedFileCell::try_new(header, |header| ParsedFile::parse(header, stream)).map(DicomReader)
    }

    pub fn frame_count(&self) -> u32 {
        self.0.borrow_dependent().description.frame_count
    }

    /// Returns the parts of the stream that hold a video, if the frames are coded as one.
    pub fn find_video(&self) -> Option<&[Range<u64>]> {
        match &self.0.borrow_dependent().pixel_data {
            Ok(PixelData::Video(fragments)) => Some(fragments),
            _ => None,
        }
    }

    /// `frame_index` must be below the frame count.
    pub fn read_frame(&self, stream: &ByteStream, frame_index: u32) -> DecodeResult<Image> {
        let ParsedFile { data_set, description, pixel_data, .. } = self.0.borrow_dependent();
        let DecodedFrame { raster, photometric } =
            pixel_data.as_ref().map_err(Clone::clone)?.decode_frame(stream, description, frame_index)?;
        let pixels = match (photometric, raster.channel_count) {
            ("MONOCHROME1" | "MONOCHROME2", 1) => {
                grey::render_grey(&raster, description, &self.get_frame_tags(frame_index)?)?
            }
            ("PALETTE COLOR", 1) => colour::render_palette(&raster, description, data_set)?,
            _ => colour::render_colour(raster, photometric)?,
        };
        self.attach_metadata(pixels, frame_index)
    }

    pub fn attach_metadata(&self, pixels: RgbImage, frame_index: u32) -> DecodeResult<Image> {
        let ParsedFile { transfer_syntax, description, .. } = self.0.borrow_dependent();
        let frame_tags = self.get_frame_tags(frame_index)?;
        let mut metadata = extract_metadata(&frame_tags, pixels.dimensions(), description.frame_count)?;
        let encoding = message!(
            "image-encoding",
            syntax = get_syntax_name(transfer_syntax),
            colours = description.photometric,
            bits = description.bits_stored
        );
        metadata.encoding = Some(encoding.to_string());
        Ok(Image { pixels, metadata })
    }

    fn get_frame_tags(&self, frame_index: u32) -> DecodeResult<FrameTags<'_>> {
        let ParsedFile { data_set, per_frame_groups, .. } = self.0.borrow_dependent();
        FrameTags::new(data_set, per_frame_groups.as_ref().map_err(Clone::clone)?, frame_index)
    }
}

impl<'a> ParsedFile<'a> {
    fn parse(header: &'a FileHeader, stream: &ByteStream) -> DecodeResult<Self> {
        let (meta, data_set, transfer_syntax) = header.parse()?;
        let pixel_element = header.pixel_element.ok_or_else(|| create_no_pixels_error(&meta, &data_set))?;
        let description = PixelDescription::parse(&data_set)?;
        Ok(ParsedFile {
            pixel_data: PixelData::parse(stream, pixel_element, transfer_syntax, description.frame_count),
            per_frame_groups: data_set.get_sequence(tags::PER_FRAME_FUNCTIONAL_GROUPS_SEQUENCE),
            data_set,
            transfer_syntax,
            description,
        })
    }
}

/// Explains why `data_set` has no Pixel Data element.
fn create_no_pixels_error(meta: &DataSet, data_set: &DataSet) -> DecodeError {
    let has_tag = |tag| data_set.get_value(tag).is_some();
    let sop_class = data_set
        .get_code(tags::SOP_CLASS_UID)
        .or(meta.get_code(tags::MEDIA_STORAGE_SOP_CLASS_UID))
        .unwrap_or("");
    let is_structured_report =
        sop_class.strip_prefix(STORAGE_CLASS_PREFIX).and_then(|rest| rest.split('.').next()) == Some("88");
    if has_tag(tags::FLOAT_PIXEL_DATA) || has_tag(tags::DOUBLE_FLOAT_PIXEL_DATA) {
        DecodeError::Unsupported(message!("feature-floats"))
    } else if has_tag(tags::ROWS) || data_set.is_empty() {
        DecodeError::Truncated
    } else if sop_class == uids::MEDIA_STORAGE_DIRECTORY_STORAGE {
        engine_error!("image-directory").into()
    } else if is_structured_report {
        engine_error!("image-report").into()
    } else {
        engine_error!("image-no-image").into()
    }
}
