//! An image or a clip that the command has opened, whichever decoder it needs.

use std::fs::File;
use std::io::Write;
use std::path::Path;

use tempfile::NamedTempFile;

use super::ffmpeg::FfmpegDecoder;
use super::files::{describe_io_error, read_file};
use crate::Result;
use crate::imaging::{ExternalStream, FrameSource, Image, ImageReader};

const COPY_BLOCK_BYTES: u64 = 1 << 20;

pub struct MediaFile {
    reader: ImageReader<'static>,
    video: Option<FfmpegDecoder>,
    /// ffmpeg must seek, so a video in a zip, a pipe or a DICOM file is copied here. It is deleted on drop.
    _video_copy: Option<NamedTempFile>,
}

impl MediaFile {
    /// An error does not name the file.
    pub fn open(path: &Path) -> Result<Self> {
        if !path.is_file() {
            return MediaFile::from_bytes(read_file(path)?);
        }
        MediaFile::new(ImageReader::open_stream(File::open(path).map_err(describe_io_error)?)?, Some(path))
    }

    pub fn from_bytes(bytes: Vec<u8>) -> Result<Self> {
        MediaFile::new(ImageReader::open(bytes)?, None)
    }

    fn new(reader: ImageReader<'static>, path: Option<&Path>) -> Result<Self> {
        let Some(stream) = reader.find_external_stream().filter(|stream| stream.is_video) else {
            return Ok(MediaFile { reader, video: None, _video_copy: None });
        };
        let is_whole_file = stream.ranges.first().is_some_and(|range| range.start == 0);
        let (video, video_copy) = match path.filter(|_| is_whole_file) {
            Some(path) => (FfmpegDecoder::open(path, stream)?, None),
            None => {
                let copy = copy_stream(&reader, &stream)?;
                (FfmpegDecoder::open(copy.path(), stream)?, Some(copy))
            }
        };
        Ok(MediaFile { reader, video: Some(video), _video_copy: video_copy })
    }

    pub fn frame_count(&self) -> u32 {
        self.video.as_ref().map_or(self.reader.frame_count(), |video| video.clip.frame_count)
    }

    /// `frame_index` counts from 0.
    pub fn read_frame(&self, frame_index: u32) -> Result<Image> {
        match &self.video {
            Some(video) => {
                self.reader.create_external_frame(video.read_frame(frame_index)?, frame_index, video.clip)
            }
            None => self.reader.read_frame(frame_index),
        }
    }
}

impl FrameSource for MediaFile {
    fn schedule_frames(&self, frame_indices: &[u32]) {
        if let Some(video) = &self.video {
            // Reading a frame reports the failure.
            video.schedule_frames(frame_indices).ok();
        }
    }

    async fn decode_frame(&self, frame_index: u32) -> Result<Image> {
        self.read_frame(frame_index)
    }
}

fn copy_stream(reader: &ImageReader, stream: &ExternalStream) -> Result<NamedTempFile> {
    let mut copy = NamedTempFile::new().map_err(describe_io_error)?;
    for range in &stream.ranges {
        for start in range.clone().step_by(COPY_BLOCK_BYTES as usize) {
            let block = reader.read_bytes(start..range.end.min(start + COPY_BLOCK_BYTES))?;
            copy.write_all(&block).map_err(describe_io_error)?;
        }
    }
    Ok(copy)
}
