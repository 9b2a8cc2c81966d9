//! DICOM decoding: public files compared with pydicom, and the standard's rules on small examples.

use std::collections::HashMap;

use agatha::imaging::{ImageMetadata, MammogramView, Side, Technique, decode_image};
use dicom_core::Tag;
use dicom_dictionary_std::{tags, uids};
use image::{Rgb, RgbImage};

use crate::dicom_file::{DataSet, ITEM, encode_undefined_length};
use crate::imaging::{assert_decodes_to, create_colour_pattern, create_grey_pattern, read_fixture};

/// Returns the RGB samples of a frame, and asserts that they are the same with either VR encoding, with or without
/// the file meta group.
fn decode_rgb(data_set: &DataSet, frame_index: u32) -> Vec<u8> {
    let encodings = [
        data_set.encode_explicit(),
        data_set.encode_file(uids::IMPLICIT_VR_LITTLE_ENDIAN),
        data_set.encode_body(true),
        data_set.encode_body(false),
    ];
    let images = encodings.map(|bytes| decode_image(&bytes, frame_index).unwrap().pixels.into_raw());
    assert!(images.iter().all(|image| *image == images[0]));
    images[0].clone()
}

fn decode_grey(data_set: &DataSet, frame_index: u32) -> Vec<u8> {
    decode_rgb(data_set, frame_index).into_iter().step_by(3).collect()
}

fn decode_metadata(data_set: &DataSet) -> ImageMetadata {
    decode_image(&data_set.encode_explicit(), 0).unwrap().metadata
}

fn with_window(data_set: DataSet, centre: &str, width: &str) -> DataSet {
    data_set.with_text(tags::WINDOW_CENTER, centre).with_text(tags::WINDOW_WIDTH, width)
}

fn create_lut(descriptor: [u16; 3], data: &[u16]) -> [DataSet; 1] {
    [DataSet::default().with_words(tags::LUT_DESCRIPTOR, &descriptor).with_words(tags::LUT_DATA, data)]
}

/// Downscales as the reference images were: each output pixel is the mean of the pixels whose centres lie in it.
fn downscale(image: &RgbImage, (width, height): (u32, u32)) -> RgbImage {
    let get_source_range = |index: u32, source_size: u32, target_size: u32| {
        let get_start = |index: u32| (2 * index * source_size + target_size) / (2 * target_size);
        get_start(index)..get_start(index + 1)
    };
    RgbImage::from_fn(width, height, |x, y| {
        let columns = get_source_range(x, image.width(), width);
        let rows = get_source_range(y, image.height(), height);
        let pixels: Vec<_> = rows.flat_map(|y| columns.clone().map(move |x| image[(x, y)])).collect();
        let compute_mean = |channel: usize| {
            pixels.iter().map(|pixel| f32::from(pixel[channel])).sum::<f32>() / pixels.len() as f32
        };
        Rgb([0, 1, 2].map(|channel| compute_mean(channel).round() as u8))
    })
}

#[test]
fn every_public_file_matches_its_reference() {
    let Some(directory) = crate::data::find_dataset("dicom") else { return };
    let mut reader = csv::Reader::from_path(directory.join("expected.csv")).unwrap();
    let rows: Vec<HashMap<String, String>> = reader.deserialize().map(Result::unwrap).collect();
    assert!(!rows.is_empty());
    for row in rows {
        let name = &row["file"];
        let decoded = decode_image(&std::fs::read(directory.join(name)).unwrap(), 0);
        if row["reference"].is_empty() {
            assert!(decoded.unwrap_err().to_string().contains("has no image"), "{name}");
            continue;
        }
        let image = decoded.unwrap_or_else(|cause| panic!("{name}: {cause}"));
        let size = [image.pixels.width(), image.pixels.height(), image.metadata.frame_count]
            .map(|size| size.to_string());
        assert_eq!(size, ["columns", "rows", "frames"].map(|column| row[column].clone()), "{name}");
        assert_eq!(image.metadata.modality.unwrap_or_default(), row["modality"], "{name}");
        let reference = image::open(directory.join(&row["reference"])).unwrap().into_rgb8();
        let actual = downscale(&image.pixels, reference.dimensions());
        let max_error =
            actual.iter().zip(reference.iter()).map(|(actual, expected)| actual.abs_diff(*expected)).max();
        assert!(max_error <= Some(3), "{name} is off by {max_error:?}");
    }
}

#[test]
fn the_grey_pipeline_follows_the_standard() {
    let row = || DataSet::from_row(&[0, 10, 20, 30, 50]);
    let with_voi_function =
        |name| with_window(row(), "20\\99", "40\\99").with_text(tags::VOILUT_FUNCTION, name);
    let with_photometric = |name| row().with_text(tags::PHOTOMETRIC_INTERPRETATION, name);
    let with_negative_rescale =
        || row().with_text(tags::RESCALE_SLOPE, "0,1").with_text(tags::RESCALE_INTERCEPT, "-2");
    let with_bits_stored = |stored, high_bit| {
        let samples = DataSet::from_row(&[0xf0f0, 0x0ff0, 0x0000, 0x0050, 0x0120]);
        samples.with_words(tags::BITS_STORED, &[stored]).with_words(tags::HIGH_BIT, &[high_bit])
    };
    let with_voi_lut = |data_set: DataSet, descriptor, data| {
        data_set.with_sequence(tags::VOILUT_SEQUENCE, create_lut(descriptor, data))
    };
    let cases = [
        ("least to greatest", row(), [0, 51, 102, 153, 255]),
        ("linear", with_voi_function("LINEAR"), [0, 65, 131, 196, 255]),
        ("exact", with_voi_function("LINEAR_EXACT"), [0, 64, 128, 191, 255]),
        ("sigmoid", with_voi_function("SIGMOID"), [30, 69, 128, 186, 243]),
        ("threshold", with_window(row(), "20", "1"), [0, 0, 255, 255, 255]),
        ("no width", with_window(row(), "20", "0"), [0, 51, 102, 153, 255]),
        ("MONOCHROME1", with_photometric("MONOCHROME1"), [255, 204, 153, 102, 0]),
        ("inverse", row().with_text(tags::PRESENTATION_LUT_SHAPE, "INVERSE"), [255, 204, 153, 102, 0]),
        (
            "both",
            with_photometric("MONOCHROME1").with_text(tags::PRESENTATION_LUT_SHAPE, "INVERSE"),
            [255, 204, 153, 102, 0],
        ),
        ("rescale", with_window(with_negative_rescale(), "0.5", "5"), [0, 64, 128, 191, 255]),
        (
            "table over window",
            with_voi_lut(with_voi_function("LINEAR"), [2, 19, 12], &[819, 4095]),
            [51, 51, 255, 255, 255],
        ),
        (
            "negative start",
            with_voi_lut(with_negative_rescale(), [3, 0xffff, 8], &[7, 8, 9]),
            [7, 7, 8, 9, 9],
        ),
        (
            "packed bytes",
            with_voi_lut(with_negative_rescale(), [4, 0xfffe, 8], &[0x0201, 0x0403]),
            [1, 2, 3, 4, 4],
        ),
        (
            "modality table",
            row().with_sequence(tags::MODALITY_LUT_SEQUENCE, create_lut([2, 10, 16], &[9, 4])),
            [255, 255, 0, 0, 0],
        ),
        ("high bit", with_bits_stored(8, 11), [15, 255, 0, 5, 18]),
        (
            "signed",
            with_window(with_bits_stored(12, 11).with_words(tags::PIXEL_REPRESENTATION, &[1]), "100", "256"),
            [255, 12, 28, 108, 255],
        ),
    ];
    for (name, data_set, expected) in cases {
        assert_eq!(decode_grey(&data_set, 0), expected, "{name}");
    }
}

#[test]
fn functional_groups_apply_by_frame() {
    let create_group = |sequence, item| DataSet::default().with_sequence(sequence, [item]);
    let create_voi_group =
        |centre| create_group(tags::FRAME_VOILUT_SEQUENCE, with_window(DataSet::default(), centre, "256"));
    let shared = create_voi_group("128")
        .with_sequence(
            tags::PIXEL_VALUE_TRANSFORMATION_SEQUENCE,
            [DataSet::default().with_text(tags::RESCALE_SLOPE, "2")],
        )
        .with_sequence(
            tags::PIXEL_MEASURES_SEQUENCE,
            [DataSet::default().with_text(tags::PIXEL_SPACING, "0.2\\0.1")],
        )
        .with_sequence(
            tags::FRAME_ANATOMY_SEQUENCE,
            [DataSet::default().with_text(tags::FRAME_LATERALITY, "L")],
        );
    let data_set = DataSet::from_row(&[10, 20, 30, 40])
        .with_words(tags::COLUMNS, &[2])
        .with_text(tags::NUMBER_OF_FRAMES, "2")
        .with_sequence(tags::SHARED_FUNCTIONAL_GROUPS_SEQUENCE, [shared])
        .with_sequence(
            tags::PER_FRAME_FUNCTIONAL_GROUPS_SEQUENCE,
            [DataSet::default(), create_voi_group("138")],
        );
    assert_eq!([decode_grey(&data_set, 0), decode_grey(&data_set, 1)], [[20, 40], [50, 70]]);
    let metadata = decode_metadata(&data_set);
    assert_eq!(
        (metadata.frame_count, metadata.spacing, metadata.case_keys.side),
        (2, Some([0.1, 0.2]), Some(Side::Left))
    );
}

#[test]
fn colour_models_become_rgb() {
    let create_image =
        |name, data: &[u8]| DataSet::new_image(2, 1, name, 8).with_bytes(tags::PIXEL_DATA, "OB", data);
    let planar = |data_set: DataSet| data_set.with_words(tags::PLANAR_CONFIGURATION, &[1]);
    let twelve_bit =
        DataSet::new_image(2, 1, "RGB", 12).with_words(tags::PIXEL_DATA, &[4095, 0, 819, 0, 0, 0]);
    for (name, data_set, expected) in [
        ("planar", planar(create_image("RGB", &[1, 2, 3, 4, 5, 6])), [1, 3, 5, 2, 4, 6]),
        ("12 bits", twelve_bit, [255, 0, 51, 0, 0, 0]),
        ("full", create_image("YBR_FULL", &[76, 85, 255, 90, 128, 128]), [254, 0, 0, 90, 90, 90]),
        (
            "planar full",
            planar(create_image("YBR_FULL", &[76, 90, 85, 128, 255, 128])),
            [254, 0, 0, 90, 90, 90],
        ),
        ("paired", create_image("YBR_FULL_422", &[100, 150, 128, 178]), [170, 64, 100, 220, 114, 150]),
        ("video range", create_image("YBR_PARTIAL_422", &[16, 235, 128, 128]), [0, 0, 0, 255, 255, 255]),
    ] {
        assert_eq!(decode_rgb(&data_set, 0), expected, "{name}");
    }
}

pub fn create_palette_image(descriptor: [u16; 3], red_tag: Tag, data: &[u16]) -> DataSet {
    let indices =
        DataSet::from_row(&[0, 1, 2, 3, 4, 300]).with_text(tags::PHOTOMETRIC_INTERPRETATION, "PALETTE COLOR");
    let mut data_set = indices;
    for channel in 0..3 {
        data_set = data_set
            .with_words(Tag(0x28, 0x1101 + channel), &descriptor)
            .with_words(Tag(red_tag.0, red_tag.1 + channel), data);
    }
    data_set
}

#[test]
fn palettes_are_read_in_every_form() {
    let plain = tags::RED_PALETTE_COLOR_LOOKUP_TABLE_DATA;
    let segmented = tags::SEGMENTED_RED_PALETTE_COLOR_LOOKUP_TABLE_DATA;
    let full: Vec<u16> = (0..=u16::MAX).map(|index| index.wrapping_mul(257)).collect();
    let (ten, thirty) = (10 * 257, 30 * 257);
    for (name, data_set, expected) in [
        ("first entry", create_palette_image([2, 2, 16], plain, &[ten, thirty]), [10, 10, 10, 30, 30, 30]),
        ("65,536 entries", create_palette_image([0, 0, 16], plain, &full), [0, 1, 2, 3, 4, 45]),
        ("packed bytes", create_palette_image([4, 0, 8], plain, &[0x0605, 0x0807]), [5, 6, 7, 8, 8, 8]),
        ("bytes in words", create_palette_image([3, 0, 16], plain, &[5, 6, 7]), [5, 6, 7, 7, 7, 7]),
        // Segments: a discrete value, a linear ramp to 30, a discrete 0, and an indirect copy of the ramp at byte 6.
        (
            "segments",
            create_palette_image([6, 0, 16], segmented, &[0, 1, ten, 1, 2, thirty, 0, 1, 0, 2, 1, 6, 0]),
            [10, 20, 30, 0, 15, 30],
        ),
        (
            "byte segments",
            create_palette_image([3, 0, 8], segmented, &[0x0100, 0x010a, 0x1e02]),
            [10, 20, 30, 30, 30, 30],
        ),
    ] {
        assert_eq!(decode_grey(&data_set, 0), expected, "{name}");
    }
}

#[test]
fn frames_are_found_among_fragments() {
    let (first, second) = (read_fixture("ls-near.jls"), read_fixture("ls-by-line.jls"));
    let cine = DataSet::new_image(24, 16, "RGB", 8).with_text(tags::NUMBER_OF_FRAMES, "2");
    let split = [&first[..100], &first[100..], &second[..50], &second[50..]];
    for data_set in [
        cine.clone().with_fragments(&[], &[&first, &second]),
        cine.clone().with_fragments(&[0, first.len() as u32 + 16], &split),
        cine.clone().with_fragments(&[], &split),
    ] {
        let bytes = data_set.encode_file(uids::JPEGLS_NEAR_LOSSLESS);
        assert_eq!(decode_image(&bytes, 0).unwrap().pixels, decode_image(&first, 0).unwrap().pixels);
        assert_eq!(decode_image(&bytes, 1).unwrap().pixels, create_colour_pattern());
    }
    let missing_frame = cine.with_fragments(&[], &[&first]).encode_file(uids::JPEGLS_NEAR_LOSSLESS);
    assert!(decode_image(&missing_frame, 0).unwrap_err().to_string().contains("the 2 frames it declares"));
}

/// Returns compressed files, each with its expected pixels.
pub fn create_compressed_files() -> [(Vec<u8>, RgbImage); 4] {
    let encapsulate = |data_set: DataSet, name, syntax| {
        data_set.with_fragments(&[], &[&read_fixture(name)]).encode_file(syntax)
    };
    let signed = DataSet::new_image(24, 16, "MONOCHROME2", 12).with_words(tags::PIXEL_REPRESENTATION, &[1]);
    // The high bytes are one run of four; the low bytes are four literals.
    let mut rle_frame = [2u32, 64, 66].map(u32::to_le_bytes).concat();
    rle_frame.resize(64, 0);
    rle_frame.extend([253, 1, 3, 0, 51, 102, 255, 0]);
    let ramp = RgbImage::from_fn(4, 1, |x, _| Rgb([[0, 51, 102, 255][x as usize]; 3]));
    [
        (
            encapsulate(DataSet::new_image(24, 16, "YBR_RCT", 8), "colour.jp2", uids::JPEG2000_LOSSLESS),
            create_colour_pattern(),
        ),
        (encapsulate(signed, "signed.j2k", uids::JPEG2000_LOSSLESS), create_grey_pattern()),
        (
            encapsulate(DataSet::new_image(24, 16, "RGB", 8), "lossless-by-sample.jpg", uids::JPEG_LOSSLESS),
            create_colour_pattern(),
        ),
        (
            DataSet::new_image(4, 1, "MONOCHROME2", 16)
                .with_fragments(&[], &[&rle_frame])
                .encode_file(uids::RLE_LOSSLESS),
            ramp,
        ),
    ]
}

#[test]
fn compressed_frames_keep_their_sign_and_colour() {
    for (index, (bytes, expected)) in create_compressed_files().iter().enumerate() {
        assert_decodes_to(&format!("file {index}"), bytes, expected, 0);
    }
}

#[test]
fn an_icon_or_private_sequence_is_not_decoded_as_the_image() {
    let data_set =
        DataSet::from_row(&[0, 9]).with_sequence(tags::ICON_IMAGE_SEQUENCE, [DataSet::from_row(&[5, 4, 3])]);
    let private = encode_undefined_length(
        Tag(7, 0x1001),
        "UN",
        encode_undefined_length(ITEM, "", DataSet::from_row(&[1]).encode_body(false)),
    );
    let bytes = [
        crate::dicom_file::encode_file_meta(uids::EXPLICIT_VR_LITTLE_ENDIAN),
        private,
        data_set.encode_body(true),
        vec![0xff; 5],
    ];
    assert_eq!(decode_image(&bytes.concat(), 0).unwrap().pixels.into_raw(), [0, 0, 0, 255, 255, 255]);
}

/// Each region is its Region Data Type, its corners as `[left, top, right, bottom]`, and its centimetres per pixel.
pub fn create_ultrasound(regions: &[(u16, [u32; 4], f64)]) -> DataSet {
    let create_region = |&(data_type, corners, cm_per_pixel): &(u16, [u32; 4], f64)| {
        let mut region_item = DataSet::default();
        for (edge, coordinate) in (0..).zip(corners) {
            region_item =
                region_item.with_bytes(Tag(0x18, 0x6018 + 2 * edge), "UL", &coordinate.to_le_bytes());
        }
        region_item
            .with_words(tags::REGION_SPATIAL_FORMAT, &[1])
            .with_words(tags::REGION_DATA_TYPE, &[data_type])
            .with_words(tags::PHYSICAL_UNITS_X_DIRECTION, &[3])
            .with_words(tags::PHYSICAL_UNITS_Y_DIRECTION, &[3])
            .with_bytes(tags::PHYSICAL_DELTA_X, "FD", &cm_per_pixel.to_le_bytes())
            .with_bytes(tags::PHYSICAL_DELTA_Y, "FD", &(2.0 * cm_per_pixel).to_le_bytes())
    };
    DataSet::new_image(20, 10, "MONOCHROME2", 8)
        .with_bytes(tags::PIXEL_DATA, "OB", &[0; 200])
        .with_text(tags::MODALITY, "US")
        .with_sequence(
            tags::SEQUENCE_OF_ULTRASOUND_REGIONS,
            regions.iter().map(create_region).collect::<Vec<_>>(),
        )
}

#[test]
fn ultrasound_regions_give_tissue_bounds_spacing_and_doppler() {
    let tissue = (1, [2, 1, 9, 8], 0.01);
    let (bounds, spacing) = (Some([2.0, 1.0, 8.0, 8.0]), Some([0.1, 0.2]));
    let with_mode_bits = |mode_bits| {
        create_ultrasound(&[]).with_text(tags::IMAGE_TYPE, &format!("ORIGINAL\\PRIMARY\\BREAST\\{mode_bits}"))
    };
    for (name, data_set, expected) in [
        ("B-mode", create_ultrasound(&[tissue]), (bounds, spacing, false)),
        ("colour box", create_ultrasound(&[tissue, (2, [3, 3, 5, 5], 0.01)]), (bounds, spacing, true)),
        (
            "two depths",
            create_ultrasound(&[tissue, (1, [10, 1, 19, 8], 0.02)]),
            (Some([2.0, 1.0, 18.0, 8.0]), None, false),
        ),
        (
            "untyped pane",
            create_ultrasound(&[tissue, (0, [10, 1, 19, 8], 0.01)]),
            (Some([2.0, 1.0, 18.0, 8.0]), spacing, false),
        ),
        (
            "slight overhang",
            create_ultrasound(&[(1, [2, 1, 20, 8], 0.01)]),
            (Some([2.0, 1.0, 18.0, 8.0]), spacing, false),
        ),
        ("resized since", create_ultrasound(&[(1, [2, 1, 39, 18], 0.01)]), (None, None, false)),
        ("2D mode", with_mode_bits("0001"), (None, None, false)),
        ("power mode", with_mode_bits("0101"), (None, None, true)),
    ] {
        let metadata = decode_metadata(&data_set);
        assert_eq!(
            (
                metadata.tissue.map(Into::into),
                metadata.spacing,
                metadata.technique == Some(Technique::Doppler)
            ),
            expected,
            "{name}"
        );
    }
}

#[test]
fn identifying_tags_are_not_serialized_with_the_metadata() {
    let data_set = DataSet::from_row(&[0, 1])
        .with_text(tags::SPECIFIC_CHARACTER_SET, "ISO_IR 100")
        .with_bytes(tags::PATIENT_NAME, "PN", b"M\xfcller^Ada")
        .with_text(tags::STUDY_INSTANCE_UID, "1.2.3.4")
        .with_text(tags::BODY_PART_EXAMINED, "BREAST ")
        .with_text(tags::IMAGE_LATERALITY, "R")
        .with_text(tags::IMAGER_PIXEL_SPACING, "0.1\\0.1")
        .with_text(tags::ESTIMATED_RADIOGRAPHIC_MAGNIFICATION_FACTOR, "2")
        .with_text(tags::PRESENTATION_INTENT_TYPE, "FOR PROCESSING");
    let metadata = decode_metadata(&data_set);
    assert_eq!(
        (metadata.identity[0].name.as_str(), metadata.identity[0].value.as_str()),
        ("PatientName", "Müller^Ada")
    );
    assert_eq!(
        (metadata.case_keys.side, metadata.spacing, metadata.unprocessed),
        (Some(Side::Right), Some([0.05; 2]), true)
    );
    let json = serde_json::to_string(&metadata).unwrap();
    assert!(json.contains("\"BREAST\"") && !json.contains("Ada") && !json.contains("1.2.3.4"), "{json}");
    assert_eq!(
        metadata.case_keys.study,
        decode_metadata(&data_set.clone().with_text(tags::PATIENT_NAME, "Other")).case_keys.study
    );
    assert_ne!(
        metadata.case_keys.study,
        decode_metadata(&data_set.with_text(tags::STUDY_INSTANCE_UID, "1.2.3.5")).case_keys.study
    );
}

#[test]
fn a_mammogram_has_its_coded_view_and_its_study_date() {
    let positioned =
        DataSet::from_row(&[1]).with_text(tags::VIEW_POSITION, "CC").with_text(tags::STUDY_DATE, "20270105");
    let with_code = |code| {
        positioned
            .clone()
            .with_sequence(tags::VIEW_CODE_SEQUENCE, [DataSet::default().with_text(tags::CODE_VALUE, code)])
    };
    for (data_set, expected) in [
        (positioned.clone(), Some(MammogramView::Craniocaudal)),
        (with_code("399368009"), Some(MammogramView::MediolateralOblique)),
        (with_code("R-10242"), Some(MammogramView::Craniocaudal)),
        // Mediolateral.
        (with_code("399260004"), None),
    ] {
        let keys = decode_metadata(&data_set).case_keys;
        assert_eq!((keys.view, keys.date.as_deref()), (expected, Some("2027-01-05")));
    }
    assert_eq!(
        decode_metadata(&positioned.with_text(tags::PATIENT_IDENTITY_REMOVED, "YES")).case_keys.date,
        None
    );
}

#[test]
fn a_full_size_mammogram_is_decoded() {
    let samples: Vec<u16> = (0..6000).flat_map(|y| [y; 4000]).collect();
    let data_set = DataSet::new_image(4000, 6000, "MONOCHROME2", 16).with_words(tags::PIXEL_DATA, &samples);
    let pixels = decode_image(&data_set.encode_explicit(), 0).unwrap().pixels;
    assert_eq!([0, 1200, 5999].map(|y| pixels[(3999, y)][0]), [0, 51, 255]);
}
