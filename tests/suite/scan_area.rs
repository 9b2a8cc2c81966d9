//! Finding the panes of a screenshot or a photograph, with no model.

use agatha::diagnosis::{Masking, ScaleCalibration};
use agatha::imaging::Image;
use agatha::lessons::Phantom;
use agatha::scan_area::{ScanLayout, ScanView, detect_scan_layout};
use agatha::{Quadrilateral, Rect};
use image::{Rgb, RgbImage, imageops};
use proptest::prelude::*;

use crate::create_proptest_config;
use crate::screens::{INK, create_photograph, create_screen, fill_rect};

fn measure_corner_error(actual: Quadrilateral, expected: Quadrilateral) -> f32 {
    actual
        .0
        .as_flattened()
        .iter()
        .zip(expected.0.as_flattened())
        .map(|(a, b)| (a - b).abs())
        .fold(0.0, f32::max)
}

fn create_pane(index: usize) -> RgbImage {
    imageops::resize(&Phantom::new(index).pixels, 560, 420, imageops::CatmullRom)
}

proptest! {
    #![proptest_config(create_proptest_config(12))]

    #[test]
    fn a_pane_is_found_to_the_pixel_wherever_it_lies(index in 0..50usize, x in 0..700u32, y in 60..370u32, background in prop::sample::select(&[0, 30, 240][..])) {
        let (screen, bounds) = create_screen(background, &[(&create_pane(index), [x, y])]);
        let ScanLayout { panes, is_photograph, .. } = detect_scan_layout(&screen).unwrap();
        prop_assert!(!is_photograph && panes.len() == 1, "{panes:?}");
        prop_assert!(measure_corner_error(panes[0], bounds[0].into()) <= 1.0, "{panes:?}");
    }

    #[test]
    fn the_corners_of_a_photographed_pane_are_found(seed in 0..1000u64) {
        let (screen, bounds) = create_screen(0, &[(&create_pane(seed as usize), [300, 200])]);
        let (photograph, projection) = create_photograph(&screen, seed);
        let ScanLayout { panes, is_photograph, .. } = detect_scan_layout(&photograph).unwrap();
        prop_assert!(is_photograph && panes.len() == 1, "{panes:?}");
        prop_assert!(measure_corner_error(panes[0], Quadrilateral::from(bounds[0]).project(projection)) < 16.0, "{panes:?}");
    }

    #[test]
    fn any_arrangement_of_patches_gives_panes_that_can_be_viewed(
        size in (200..900u32, 200..900u32),
        patches in prop::collection::vec((0..800i64, 0..800i64, 8..400u32, 8..300u32), 0..8),
    ) {
        let (mut picture, texture) = (RgbImage::new(size.0, size.1), Phantom::new(0).pixels);
        for (x, y, width, height) in patches {
            imageops::replace(&mut picture, &*imageops::crop_imm(&texture, 0, 0, width, height), x, y);
        }
        if let Some(layout) = detect_scan_layout(&picture) {
            prop_assert!(ScanView::new(&picture.into(), &layout).is_some(), "{layout:?}");
        }
    }
}

#[test]
fn panes_side_by_side_are_found_with_or_without_a_gutter_and_a_thumbnail_is_not() {
    let (left, right) = (create_pane(0), imageops::flip_vertical(&create_pane(7)));
    let thumbnail = imageops::thumbnail(&left, 140, 105);
    for gutter in [0, 6, 60] {
        let (screen, bounds) =
            create_screen(0, &[(&left, [40, 120]), (&right, [600 + gutter, 120]), (&thumbnail, [1100, 650])]);
        let panes = detect_scan_layout(&screen).unwrap().panes;
        assert_eq!(panes.len(), 2, "{gutter}: {panes:?}");
        for (&pane, expected) in panes.iter().zip(bounds) {
            assert!(measure_corner_error(pane, expected.into()) <= 4.0, "{gutter}: {panes:?}");
        }
    }
}

#[test]
fn a_plain_image_and_an_empty_screen_have_no_layout() {
    for pixels in [create_pane(0), create_screen(0, &[]).0, RgbImage::new(5000, 200)] {
        assert_eq!(detect_scan_layout(&pixels), None);
    }
}

#[test]
fn a_view_undoes_perspective_and_colour_cast() {
    let mut pane = create_pane(0);
    fill_rect(&mut pane, [60, 200, 120, 100], Rgb([0; 3]));
    let (screen, bounds) = create_screen(0, &[(&pane, [300, 200])]);
    let (photograph, projection) = create_photograph(&screen, 1);
    let area = Quadrilateral::from(bounds[0]).project(projection);
    let view = ScanView::new(&photograph.into(), &ScanLayout::from_marked_area(area, None)).unwrap();
    let [actual, expected] = [&view.image.pixels, &pane].map(|pixels| imageops::thumbnail(pixels, 40, 30));
    let error_sum: f32 = actual.iter().zip(expected.iter()).map(|(a, b)| f32::from(a.abs_diff(*b))).sum();
    assert!(error_sum / (actual.len() as f32) < 14.0 && view.defect.is_none(), "{error_sum}");
    assert!(actual.pixels().all(|pixel| pixel[0].abs_diff(pixel[2]) < 6));
    let corners = Quadrilateral::from(Rect::from_size(view.image.pixels.dimensions())).0;
    assert!(measure_corner_error(Quadrilateral(corners.map(|corner| view.to_source(corner))), area) < 1.0);
}

#[test]
fn an_export_keeps_only_the_pane_of_a_screenshot_or_of_a_photograph() {
    let (screen, _) = create_screen(0, &[(&create_pane(0), [300, 200])]);
    for pixels in [create_photograph(&screen, 2).0, screen] {
        let mut image = Image::from(pixels);
        Masking::default().apply(&mut image);
        let kept: Vec<&Rgb<u8>> = image.pixels.pixels().filter(|pixel| pixel.0 != [0; 3]).collect();
        assert!(kept.iter().all(|&&pixel| pixel != INK && pixel[0].abs_diff(pixel[2]) < 60));
        assert!((0.75..1.25).contains(&(kept.len() as f32 / (560.0 * 420.0))), "{}", kept.len());
    }
}

#[test]
fn a_scale_allows_for_perspective_and_applies_only_to_its_own_pane() {
    let tilted = Quadrilateral([[100.0, 0.0], [300.0, 0.0], [400.0, 200.0], [0.0, 200.0]]);
    let areas = [tilted, Rect::from([500.0, 0.0, 300.0, 200.0]).into()];
    let scale = ScaleCalibration { from: tilted.0[0], to: tilted.0[1], millimetres: 40.0 };
    assert!((scale.measure_length([tilted.0[3], tilted.0[2]], &areas, 1.0).unwrap() - 40.0).abs() < 0.01);
    assert_eq!(scale.measure_length([[550.0, 50.0], [600.0, 50.0]], &areas, 1.0), None);
    assert_eq!(scale.measure_length([[0.0, 0.0], [0.0, 50.0]], &[], 2.0), Some(20.0));
    assert!(ScaleCalibration { to: [101.0, 0.0], ..scale }.validate().is_err());
}
