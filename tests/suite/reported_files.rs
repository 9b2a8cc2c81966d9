//! Regression tests of the shipped models, on the files of the `cases` dataset.

use agatha::Rect;
use serde_json::Value;

use crate::command::{run_cli, run_cli_json};
use crate::data;

/// Returns the first JSON line, or `None` if the dataset is missing.
fn diagnose(arguments: &str) -> Option<Value> {
    Some(run_cli_json(&data::find_dataset("cases")?, &format!("diagnose {arguments}")).remove(0))
}

#[test]
fn a_dual_screen_and_a_loop_get_the_decision_of_their_cancer() {
    let Some(dual) = diagnose("us-dual-screen.dcm") else { return };
    assert_eq!(dual["call"], diagnose("us-dual-screen-right-pane-alone.dcm").unwrap()["call"]);
    assert!(dual["message"].as_str().unwrap().contains("All 2 panes were read"), "{dual}");
    let cine = diagnose("cine-first-frame.dcm").unwrap();
    assert!(
        cine["call"] == "suspicious"
            && cine["frame_count"] == 4
            && [2, 3].contains(&cine["frame"].as_u64().unwrap())
    );
}

#[test]
fn clips_screens_and_a_photograph_show_their_cancer() {
    for (arguments, expected_box) in [
        ("clip-mp4.mp4", [599.0, 108.0, 198.0, 194.0]),
        ("clip-avi.avi", [599.0, 108.0, 198.0, 194.0]),
        ("clip-dicom-h264.dcm", [599.0, 108.0, 198.0, 194.0]),
        ("handheld-app-screenshot.jpg", [310.0, 323.0, 214.0, 210.0]),
        ("scanner-screen-colour.jpg", [442.0, 167.0, 230.0, 225.0]),
        ("phone-photo.jpg", [518.0, 237.0, 252.0, 299.0]),
        ("mg-htj2k.dcm --box 274,605,76,74", [274.0, 605.0, 76.0, 74.0]),
    ] {
        let Some(line) = diagnose(arguments) else { return };
        assert_eq!(line["call"], "suspicious", "{line}");
        let bounds: Rect = serde_json::from_value(line["box"].clone()).unwrap();
        assert!(bounds.compute_iou(&expected_box.into()) > 0.4, "{arguments}: {bounds:?}");
        let quotes_photographs =
            line["advice"]["reliability"].as_str().unwrap().starts_with("On photographs");
        assert_eq!([line["is_photograph"] == true, quotes_photographs], [arguments == "phone-photo.jpg"; 2]);
    }
}

#[test]
fn each_tag_exclusion_has_a_reason_and_only_the_body_part_can_be_overridden() {
    for (arguments, expected) in [
        ("mg-tag-on-ultrasound-pixels.dcm", Some("modality is MG")),
        ("mg-tag-on-ultrasound-pixels.dcm --task ultrasound --breast", Some("modality is MG")),
        ("us-axilla.dcm --task ultrasound --box 90,90,90,90", Some("another part")),
        ("us-thyroid-in-combined-study.dcm", Some("another part")),
        ("us-thyroid-in-combined-study.dcm --breast", None),
        ("us-elastography-bit.dcm --breast", Some("elastography")),
        ("us-breast-turkish-combined-study.dcm", None),
        ("../dicom/ExplVR_BigEnd.dcm --breast", Some("too small")),
    ] {
        let Some(line) = diagnose(arguments) else { return };
        assert_eq!(line["status"], if expected.is_some() { "refused" } else { "ok" }, "{line}");
        assert!(expected.is_none_or(|reason| line["message"].as_str().unwrap().contains(reason)), "{line}");
    }
}

#[test]
fn inaccurately_declared_pixels_decode_as_intended() {
    let Some(directory) = data::find_dataset("cases") else { return };
    for name in ["mg-lut-16-declared-12-used", "mg-padding-no-window", "us-rgb-tag-no-jfif"] {
        let actual = data::load_image(&directory.join(format!("{name}.dcm"))).pixels;
        let expected = image::open(directory.join(format!("expected/{name}.png"))).unwrap().into_rgb8();
        let max_error = actual.iter().zip(expected.iter()).map(|(a, b)| a.abs_diff(*b)).max().unwrap();
        assert!(actual.dimensions() == expected.dimensions() && max_error <= 3, "{name}: {max_error}");
    }
    let labelled = data::load_image(&directory.join("12-bit-with-white-label.png")).pixels;
    let level_sum: f32 = labelled.iter().map(|&level| f32::from(level)).sum();
    assert_eq!((level_sum / labelled.len() as f32).round(), 95.0);
}

#[test]
fn dimensions_follow_the_pixel_spacing_and_aspect_ratio() {
    let Some(directory) = data::find_dataset("cases") else { return };
    let inspect = |name: &str| run_cli(&directory, &format!("inspect {name}.dcm")).unwrap();
    assert!(inspect("mg-magnified-uncalibrated-spacing").contains("0.0389 x 0.0389"));
    assert!(!inspect("us-itk-default-spacing").contains(" mm"));
    for lesion in diagnose("us-dual-two-depths.dcm").unwrap()["lesions"].as_array().unwrap() {
        let [x, width] = [0, 2].map(|index| lesion["box"][index].as_f64().unwrap());
        let mm_per_pixel = lesion["dimensions"]["width"].as_f64().unwrap() / width;
        let expected = if x < 512.0 { 0.08 } else { 0.1 };
        assert!((mm_per_pixel - expected).abs() < 0.002, "{lesion}");
    }
    let lesion = &diagnose("us-pixel-aspect-4-3.dcm").unwrap()["lesions"][0];
    assert!((1.1..1.35).contains(&lesion["dimensions"]["depth_to_width"].as_f64().unwrap()), "{lesion}");
}
