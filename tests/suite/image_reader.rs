//! `ImageReader` parses a file once and decodes its frames in any order.

use std::io::{Cursor, Read, Seek, SeekFrom};
use std::sync::atomic::{AtomicUsize, Ordering};

use agatha::Reason;
use agatha::imaging::{Image, ImageReader, decode_image};
use dicom_core::Tag;
use dicom_dictionary_std::{tags, uids};

use crate::dicom_file::DataSet;

const NEAR_LOSSLESS: &[u8] = include_bytes!("../fixtures/codecs/ls-near.jls");
const LOSSLESS: &[u8] = include_bytes!("../fixtures/codecs/ls-by-line.jls");

/// The second frame is truncated.
fn create_compressed_loop() -> Vec<u8> {
    DataSet::new_image(24, 16, "RGB", 8)
        .with_text(tags::NUMBER_OF_FRAMES, "3")
        .with_fragments(&[], &[NEAR_LOSSLESS, &LOSSLESS[..100], LOSSLESS])
        .encode_file(uids::JPEGLS_NEAR_LOSSLESS)
}

#[test]
fn frames_are_the_same_in_any_order() {
    let native_loop = DataSet::new_image(2, 1, "MONOCHROME2", 16)
        .with_text(tags::NUMBER_OF_FRAMES, "3")
        .with_words(tags::PIXEL_DATA, &[0, 9, 9, 0, 4, 4])
        .encode_explicit();
    let tiff = include_bytes!("../fixtures/codecs/two-pages.tif").to_vec();
    let palette_tiff = include_bytes!("../fixtures/codecs/palette.tif").to_vec();
    let to_comparable = |image: Image| (image.pixels, serde_json::to_string(&image.metadata).unwrap());
    for (bytes, frame_count) in [
        (native_loop, 3),
        (create_compressed_loop(), 3),
        (tiff, 2),
        (palette_tiff, 1),
        (LOSSLESS.to_vec(), 1),
    ] {
        let reader: ImageReader<'static> = ImageReader::open(bytes.clone()).unwrap();
        assert_eq!(reader.frame_count(), frame_count);
        assert!(
            frame_count == 1
                || reader.read_frame(0).unwrap().pixels != reader.read_frame(frame_count - 1).unwrap().pixels
        );
        for frame_index in [2, 0, 3, 1, 1, 0, 2] {
            let expected = decode_image(&bytes, frame_index).map(to_comparable);
            assert_eq!(reader.read_frame(frame_index).map(to_comparable), expected, "frame {frame_index}");
        }
    }
}

#[test]
fn corrupt_frame_does_not_affect_the_others_on_any_thread() {
    let reader = ImageReader::open(create_compressed_loop()).unwrap();
    let results = std::thread::scope(|scope| {
        let reader = &reader;
        [0, 1, 2, 3]
            .map(|frame_index| scope.spawn(move || reader.read_frame(frame_index)))
            .map(|thread| thread.join().unwrap())
    });
    let outcomes = results
        .map(|result| result.map(|image| image.metadata.frame_index).map_err(|error| Reason::from(&error)));
    assert_eq!(outcomes, [Ok(0), Err(Reason::DamagedFile), Ok(2), Err(Reason::NoSuchFrame)]);
}

struct CountingReader<'a>(Cursor<Vec<u8>>, &'a AtomicUsize);

impl Read for CountingReader<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        self.0.read(buffer).inspect(|&count| _ = self.1.fetch_add(count, Ordering::Relaxed))
    }
}

impl Seek for CountingReader<'_> {
    fn seek(&mut self, target: SeekFrom) -> std::io::Result<u64> {
        self.0.seek(target)
    }
}

#[test]
fn one_frame_of_a_long_clip_is_read_without_the_others() {
    let pixels: Vec<u8> = (0..200).flat_map(|level| [level; 301 * 301]).collect();
    let file = DataSet::new_image(301, 301, "MONOCHROME2", 8)
        .with_bytes(Tag(9, 0x1001), "OB", &[7; 100_000])
        .with_text(tags::NUMBER_OF_FRAMES, "200")
        .with_text(tags::FRAME_TIME, "40")
        .with_text(tags::WINDOW_CENTER, "128")
        .with_text(tags::WINDOW_WIDTH, "256")
        .with_bytes(tags::PIXEL_DATA, "OB", &pixels);
    let byte_count = AtomicUsize::new(0);
    let reader =
        ImageReader::open_stream(CountingReader(Cursor::new(file.encode_explicit()), &byte_count)).unwrap();
    let frame = reader.read_frame(151).unwrap();
    assert!(frame.pixels.iter().all(|&level| level == 151) && frame.metadata.frame_rate == Some(25.0));
    assert!(byte_count.load(Ordering::Relaxed) < pixels.len() / 20, "{byte_count:?}");
}
