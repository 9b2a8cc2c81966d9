//! Empty, mislabelled, oversized, truncated and mutated files.

use std::io::{Cursor, Write};
use std::sync::mpsc;
use std::time::Duration;

use agatha::imaging::limits::{MAX_FILES, MAX_INFLATED_BYTES, MAX_NESTING};
use agatha::imaging::{Archive, decode_image};
use dicom_core::Tag;
use dicom_dictionary_std::{tags, uids};
use flate2::{Compress, Compression, FlushCompress};
use image::ImageFormat;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use zip::write::SimpleFileOptions;

use crate::dicom::{create_compressed_files, create_palette_image, create_ultrasound};
use crate::dicom_file::{DataSet, ITEM, encode_file_meta, encode_header, encode_undefined_length};
use crate::imaging::{FIXTURE_DIRECTORY, create_colour_pattern, encode_image, read_fixture};

/// Returns a small valid file of every format and codec.
fn list_valid_files() -> Vec<Vec<u8>> {
    let mut paths: Vec<_> =
        std::fs::read_dir(FIXTURE_DIRECTORY).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    let mut files: Vec<Vec<u8>> = paths.iter().map(|path| std::fs::read(path).unwrap()).collect();
    files.retain(|bytes| decode_image(bytes, 0).is_ok());
    let formats = [ImageFormat::Jpeg, ImageFormat::Bmp, ImageFormat::WebP, ImageFormat::Pnm];
    files.extend(formats.map(|format| encode_image(create_colour_pattern(), format)));
    files.extend(create_compressed_files().map(|(bytes, _)| bytes));
    let segments = [0, 1, 9, 1, 2, 999, 2, 1, 6, 0];
    let palette =
        create_palette_image([5, 0, 16], tags::SEGMENTED_RED_PALETTE_COLOR_LOOKUP_TABLE_DATA, &segments);
    let screen = create_ultrasound(&[(1, [2, 1, 9, 8], 0.01)]);
    files.extend([palette.encode_body(true), screen.encode_body(true), screen.encode_body(false)]);
    files
}

/// Overwrites the bytes that start `offset` bytes after the first occurrence of `marker`.
fn patch_bytes(mut bytes: Vec<u8>, marker: &[u8], offset: usize, patch: &[u8]) -> Vec<u8> {
    let marker_start = bytes.windows(marker.len()).position(|window| window == marker).unwrap();
    let index = marker_start + marker.len() + offset;
    bytes[index..index + patch.len()].copy_from_slice(patch);
    bytes
}

/// Returns a deflate stream that expands to more than `MAX_INFLATED_BYTES` of zeros.
fn create_deflate_bomb() -> Vec<u8> {
    let mut block = Vec::with_capacity(1 << 16);
    Compress::new(Compression::best(), false)
        .compress_vec(&[0; 1 << 20], &mut block, FlushCompress::Full)
        .unwrap();
    block.repeat((MAX_INFLATED_BYTES >> 20) as usize + 1)
}

#[test]
fn each_invalid_file_reports_its_cause() {
    let create_jpeg = || encode_image(create_colour_pattern(), ImageFormat::Jpeg);
    let encode_explicit = |body: Vec<u8>| [encode_file_meta(uids::EXPLICIT_VR_LITTLE_ENDIAN), body].concat();
    let mut nested = Vec::new();
    for _ in 0..=MAX_NESTING {
        nested = encode_undefined_length(Tag(8, 6), "SQ", encode_undefined_length(ITEM, "", nested));
    }
    let create_row_image = || DataSet::from_row(&[1, 2]);
    let encode_compressed =
        |syntax| create_row_image().with_fragments(&[], &[&read_fixture("signed.j2k")]).encode_file(syntax);
    let complete = create_jpeg();
    let cases: [(Vec<u8>, &str); 24] = [
        (vec![], "is empty"),
        (b"<html>not found</html>".into(), "not an image"),
        (b"%PDF-1.7".into(), "PDF format"),
        (create_zip(&[("a", b"")]), "a zip"),
        (read_fixture("animated.png"), "animation"),
        (patch_bytes(read_fixture("lossy.webp"), b"VP8 ", 0, &[0xf0; 4]), "WebP file is cut short"),
        (patch_bytes(read_fixture("planar.tif"), b"\x01\x01\x04\0", 4, &[15]), "tiles that overhang"),
        (b"P5 20000 20000 255\n".into(), "limit is 100 megapixels"),
        (patch_bytes(create_jpeg(), b"\xff\xc0", 3, &[0xff; 4]), "65535 by 65535 pixels"),
        (patch_bytes(create_jpeg(), b"\xff\xc0", 3, &[0x20; 4]), "JPEG file is cut short"),
        ([&complete[..complete.len() - 99], b"\xff\xd9"].concat(), "JPEG file is damaged"),
        (patch_bytes(create_jpeg(), b"\xff\xd8", 1, &[0xc9]), "arithmetic"),
        (
            create_row_image()
                .with_words(tags::ROWS, &[60000])
                .with_words(tags::COLUMNS, &[60000])
                .encode_explicit(),
            "limit is 100 megapixels",
        ),
        (create_row_image().with_words(tags::ROWS, &[9000]).encode_explicit(), "DICOM file is cut short"),
        (
            create_row_image().with_text(tags::NUMBER_OF_FRAMES, "2000000000").encode_explicit(),
            "more than 100000 frames",
        ),
        (create_row_image().with_words(tags::BITS_ALLOCATED, &[32]).encode_explicit(), "32-bit samples"),
        (create_row_image().with_text(tags::PHOTOMETRIC_INTERPRETATION, "HSV").encode_explicit(), "HSV"),
        (encode_compressed(uids::MPEG4HP41), "is a video"),
        (encode_compressed(uids::JPEGXL), "JPEG XL"),
        (b"\0\0\0\x18ftypheic".into(), "HEIC format"),
        (encode_compressed(uids::JPEG2000), "disagree on the size"),
        (encode_explicit(encode_header(Tag(8, 1), "OB", 0xffff_fff0)), "cut short"),
        (encode_explicit(nested), "more than 32 deep"),
        (
            [encode_file_meta(uids::DEFLATED_EXPLICIT_VR_LITTLE_ENDIAN), create_deflate_bomb()].concat(),
            "more than 256 MB",
        ),
    ];
    for (bytes, expected) in cases {
        let message =
            decode_image(&bytes, 0).err().unwrap_or_else(|| panic!("not refused: {expected}")).to_string();
        assert!(message.contains(expected), "{expected}: {message}");
    }
}

#[test]
fn a_truncated_file_is_never_partly_decoded() {
    for (index, bytes) in list_valid_files().iter().enumerate() {
        let complete = decode_image(bytes, 0).unwrap().pixels;
        for length in 0..bytes.len() {
            // A file that lacks only its trailer may still decode completely.
            let result = decode_image(&bytes[..length], 0);
            let is_error_or_complete = result.map_or(true, |image| image.pixels == complete);
            assert!(is_error_or_complete, "file {index} cut to {length} of {} bytes", bytes.len());
        }
    }
}

/// `PROPTEST_CASES` overrides the number of cases.
#[test]
fn mutated_files_neither_panic_nor_hang() {
    let mut files = list_valid_files();
    files.push(create_zip(&[("a.png", &read_fixture("animated.png")), ("b/c", &[0; 999])]));
    let cases = std::env::var("PROPTEST_CASES").map_or(20_000, |cases| cases.parse().unwrap());
    let config =
        Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() };
    let byte = prop_oneof![any::<u8>(), 0..9u8, Just(0x7f), Just(0xff)];
    let edits = prop::collection::vec((any::<Index>(), any::<bool>(), byte), 1..5);
    let result = TestRunner::new(config).run(&(any::<Index>(), edits), |(file, edits)| {
        let mut bytes = file.get(&files).clone();
        for (position, in_header, byte) in edits {
            let index = position.index(if in_header { bytes.len().min(300) } else { bytes.len() });
            bytes[index] = byte;
        }
        // A panic disconnects the channel, and a hang times out.
        let (sender, receiver) = mpsc::channel();
        std::thread::spawn(move || {
            let entry = Archive::open(Cursor::new(&bytes)).and_then(|mut zip| zip.read(0));
            sender.send(decode_image(entry.as_ref().unwrap_or(&bytes), 0).map(|image| image.pixels.len()))
        });
        let received = receiver.recv_timeout(Duration::from_secs(60));
        prop_assert!(matches!(received, Ok(Ok(1..) | Err(_))), "{received:?}");
        Ok(())
    });
    result.unwrap();
}

pub fn create_zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        let method =
            if bytes.is_empty() { zip::CompressionMethod::Stored } else { zip::CompressionMethod::Deflated };
        zip.start_file(*name, SimpleFileOptions::default().compression_method(method)).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn a_zip_lists_its_files_in_order_without_system_files() {
    let names = ["z.png", "__MACOSX/._z.png", "a\\IM1", "a/DICOMDIR", "a/Thumbs.db", "a/"];
    let mut zip = Archive::open(Cursor::new(create_zip(&names.map(|name| (name, name.as_bytes()))))).unwrap();
    assert_eq!(zip.names().collect::<Vec<_>>(), ["a/IM1", "z.png"]);
    assert_eq!(zip.read(1).unwrap(), b"z.png");
}

#[test]
fn a_zip_beyond_the_limits_is_rejected() {
    let create_zip_declaring =
        |size: u32| patch_bytes(create_zip(&[("a", &[0; 5000])]), b"PK\x01\x02", 20, &size.to_le_bytes());
    let create_zip_with_entries = |count: usize| {
        let names: Vec<String> = (0..count).map(|number| number.to_string()).collect();
        create_zip(&names.iter().map(|name| (name.as_str(), &b""[..])).collect::<Vec<_>>())
    };
    let mut oversized = create_zip_with_entries(6);
    for index in 0..oversized.len() - 28 {
        if oversized[index..].starts_with(b"PK\x01\x02") {
            oversized[index + 27] = 0xf0;
        }
    }
    for (bytes, expected) in [
        (create_zip_declaring(2_000_000_000), "limit is 1000 MB"),
        (create_zip_declaring(10), "zip"),
        (oversized, "limit is 20000 MB"),
        (create_zip_with_entries(MAX_FILES + 1), "more than 20000 files"),
        (create_zip_with_entries(0), "no files"),
        (create_zip_with_entries(1)[..40].to_vec(), "cut short"),
    ] {
        let message =
            Archive::open(Cursor::new(bytes)).and_then(|mut zip| zip.read(0)).unwrap_err().to_string();
        assert!(message.contains(expected), "{expected}: {message}");
    }
}
