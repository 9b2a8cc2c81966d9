//! Format detection, and the reader that parses a file once for all its frames.

use std::io::{Read, Seek};
use std::ops::Range;

use image::{ImageFormat, RgbImage};

use super::archive::is_zip;
use super::avi::{MotionJpeg, is_avi};
use super::dicom::{DicomReader, is_dicom};
use super::error::DecodeResult;
use super::external::{ClipInfo, ExternalStream};
use super::frame::{FrameSource, Image};
use super::limits::{check_file_size, check_frame_count};
use super::stream::ByteStream;
use super::tiff::{TiffReader, is_tiff};
use super::{common_formats, jpeg};
use crate::{Error, Result};

/// Enough to tell every format.
const SIGNATURE_BYTES: u64 = 512;

/// An open image file. A clip's frames are read from it on demand.
pub struct ImageReader<'a> {
    stream: ByteStream<'a>,
    format_name: &'static str,
    decoder: FormatDecoder,
}

enum FormatDecoder {
    Dicom(DicomReader),
    Tiff(Box<TiffReader<'static>>),
    MotionJpeg(MotionJpeg),
    /// A format with one frame, and so nothing to parse ahead of it.
    Still(ImageFormat),
    External(ExternalStream),
}

impl<'a> ImageReader<'a> {
    /// Detects the format from the content, and parses what the frames share. No pixels are decoded.
    pub fn open(bytes: impl AsRef<[u8]> + Send + 'a) -> Result<Self> {
        ImageReader::parse(ByteStream::from_bytes(bytes))
    }

    /// Like [`ImageReader::open`], without loading the file. Only a TIFF or a deflated DICOM file is then held whole.
    pub fn open_stream(reader: impl Read + Seek + Send + 'a) -> Result<Self> {
        ImageReader::parse(ByteStream::new(reader)?)
    }

    fn parse(mut stream: ByteStream<'a>) -> Result<Self> {
        check_file_size(stream.get_size())?;
        let signature = stream.read_up_to(0, SIGNATURE_BYTES).map_err(|error| error.with_format(""))?;
        let external = ExternalStream::detect(&signature, stream.get_size());
        // A DICOM preamble may hold another format's header, so DICOM is tested first.
        let (format_name, decoder) = if is_dicom(&signature) {
            ("DICOM", DicomReader::open(&mut stream).map(FormatDecoder::Dicom))
        } else if let Some((format_name, format)) = detect_still_format(&signature) {
            (format_name, Ok(FormatDecoder::Still(format)))
        } else if is_tiff(&signature) {
            let reader = stream.read_up_to(0, u64::MAX).and_then(|bytes| TiffReader::open(bytes.into()));
            ("TIFF", reader.map(|reader| FormatDecoder::Tiff(Box::new(reader))))
        } else if is_avi(&signature)
            && let Some(clip) = MotionJpeg::open(&stream).transpose()
        {
            ("AVI", clip.map(FormatDecoder::MotionJpeg))
        } else if let Some(external) = external {
            (external.format, Ok(FormatDecoder::External(external)))
        } else {
            return Err(create_unknown_format_error(&signature));
        };
        let decoder = decoder.map_err(|error| error.with_format(format_name))?;
        let reader = ImageReader { stream, format_name, decoder };
        check_frame_count(reader.frame_count())?;
        Ok(reader)
    }

    /// Returns the number of frames or pages, which is at least 1. Only its decoder knows that of a video file.
    pub fn frame_count(&self) -> u32 {
        match &self.decoder {
            FormatDecoder::Dicom(reader) => reader.frame_count(),
            FormatDecoder::Tiff(reader) => reader.page_count(),
            FormatDecoder::MotionJpeg(clip) => clip.frame_count(),
            FormatDecoder::Still(_) | FormatDecoder::External(_) => 1,
        }
    }

    /// Decodes the frame at `frame_index`, counted from 0. An error does not affect the other frames.
    pub fn read_frame(&self, frame_index: u32) -> Result<Image> {
        let mut clip = ClipInfo { frame_count: self.frame_count(), frame_rate: None };
        clip.check_frame_index(frame_index)?;
        let decoded = match &self.decoder {
            FormatDecoder::Dicom(reader) => reader.read_frame(&self.stream, frame_index),
            FormatDecoder::Tiff(reader) => reader.read_page(frame_index).map(Image::from),
            FormatDecoder::MotionJpeg(motion_jpeg) => {
                clip.frame_rate = motion_jpeg.frame_rate;
                motion_jpeg.read_frame(&self.stream, frame_index).map(Image::from)
            }
            FormatDecoder::Still(format) => self.decode_still(*format).map(Image::from),
            FormatDecoder::External(external) => Err(external.create_no_decoder_error().into()),
        };
        self.describe_frame(decoded, frame_index, clip)
    }

    /// Returns the video or the still that the host must decode, if this crate has no decoder for the file's pixels.
    pub fn find_external_stream(&self) -> Option<ExternalStream> {
        match &self.decoder {
            FormatDecoder::External(external) => Some(external.clone()),
            FormatDecoder::Dicom(reader) => Some(ExternalStream {
                format: self.format_name,
                is_video: true,
                ranges: reader.find_video()?.to_vec(),
            }),
            _ => None,
        }
    }

    /// Returns a frame of that stream, whose `pixels` the host decoded, with the file's metadata.
    pub fn create_external_frame(&self, pixels: RgbImage, frame_index: u32, clip: ClipInfo) -> Result<Image> {
        let decoded = match &self.decoder {
            FormatDecoder::Dicom(reader) => reader.attach_metadata(pixels, frame_index),
            _ => Ok(pixels.into()),
        };
        self.describe_frame(decoded, frame_index, clip)
    }

    pub fn read_bytes(&self, range: Range<u64>) -> Result<Vec<u8>> {
        self.stream.read_range(range).map_err(|error| error.with_format(self.format_name))
    }

    fn decode_still(&self, format: ImageFormat) -> DecodeResult<RgbImage> {
        let bytes = self.stream.read_up_to(0, u64::MAX)?;
        if format == ImageFormat::Jpeg {
            jpeg::decode_file(&bytes)
        } else {
            common_formats::decode_file(&bytes, format)
        }
    }

    fn describe_frame(
        &self,
        decoded: DecodeResult<Image>,
        frame_index: u32,
        clip: ClipInfo,
    ) -> Result<Image> {
        let mut image = decoded.map_err(|error| error.with_format(self.format_name))?;
        image.metadata.format = self.format_name.to_owned();
        image.metadata.frame_count = clip.frame_count;
        image.metadata.frame_index = frame_index;
        image.metadata.frame_rate = clip.frame_rate.or(image.metadata.frame_rate);
        Ok(image)
    }
}

impl FrameSource for ImageReader<'_> {
    async fn decode_frame(&self, frame_index: u32) -> Result<Image> {
        self.read_frame(frame_index)
    }
}

/// Decodes one frame of an image file. Use [`ImageReader`] for more than one.
pub fn decode_image(bytes: &[u8], frame_index: u32) -> Result<Image> {
    ImageReader::open(bytes)?.read_frame(frame_index)
}

fn detect_still_format(bytes: &[u8]) -> Option<(&'static str, ImageFormat)> {
    let format = image::guess_format(bytes).ok()?;
    let name = match format {
        ImageFormat::Jpeg => "JPEG",
        ImageFormat::Png => "PNG",
        ImageFormat::Bmp => "BMP",
        ImageFormat::WebP => "WebP",
        ImageFormat::Pnm => "Netpbm",
        _ => return None,
    };
    Some((name, format))
}

/// Names the format if it is one that users mistake for a supported image.
fn create_unknown_format_error(bytes: &[u8]) -> Error {
    /// Byte offset, signature and format name.
    const SIGNATURES: [(usize, &[u8], &str); 5] = [
        (0, b"%PDF", "PDF"),
        (0, b"GIF8", "GIF"),
        (0, b"\x1f\x8b", "gzip"),
        (0, b"\xff\x4f\xff\x51", "JPEG 2000"),
        (4, b"jP  ", "JPEG 2000"),
    ];
    for (offset, signature, format) in SIGNATURES {
        if bytes.get(offset..).is_some_and(|rest| rest.starts_with(signature)) {
            return engine_error!("image-other-format", format = format);
        }
    }
    if bytes.is_empty() {
        engine_error!("image-empty")
    } else if is_zip(bytes) {
        engine_error!("image-zip")
    } else {
        engine_error!("image-unknown-format")
    }
}
