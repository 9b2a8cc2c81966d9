//! The shipped ultrasound model on screenshots and photographs. It learnt from these pixels, so this tests handling.

use agatha::diagnosis::{DiagnosisRequest, Finding, ScaleCalibration};
use agatha::metrics::Decision;
use agatha::{Quadrilateral, Reason, Rect};
use image::{Rgb, RgbImage, imageops};

use crate::data;
use crate::diagnosis::ENGINE;
use crate::nn::RUNTIME;
use crate::screens::{create_photograph, create_screen, fill_rect};

/// Returns a cancer and a benign lesion, at 600 by 425 pixels.
pub fn load_stills() -> Option<[RgbImage; 2]> {
    load_images(["FLKA_003.jpg", "DAPA_006.jpg"])
}

fn load_images(names: [&str; 2]) -> Option<[RgbImage; 2]> {
    let directory = data::find_dataset("bus-uclm")?.join("images");
    let load = |name| {
        imageops::resize(&data::load_image(&directory.join(name)).pixels, 600, 425, imageops::CatmullRom)
    };
    Some(names.map(load))
}

fn diagnose(pixels: &RgbImage, request: DiagnosisRequest) -> Finding {
    pollster::block_on(ENGINE.diagnose_image(&*RUNTIME, &pixels.clone().into(), request)).unwrap().finding
}

fn get_message(finding: &Finding) -> String {
    finding.message.as_ref().map(ToString::to_string).unwrap_or_default()
}

#[test]
fn a_screenshot_gets_the_result_of_its_pane_in_its_own_pixels() {
    let Some([cancer, benign]) = load_stills() else { return };
    let plain = diagnose(&cancer, DiagnosisRequest::default());
    let (screen, _) = create_screen(30, &[(&benign, [20, 150]), (&cancer, [650, 150])]);
    let finding = diagnose(&screen, DiagnosisRequest::default());
    assert_eq!(
        (finding.decision, finding.scan_areas.len(), finding.is_photograph),
        (Some(Decision::Suspicious), 2, false)
    );
    assert!((finding.probability.unwrap() - plain.probability.unwrap()).abs() < 0.05);
    assert!(finding.bounds.unwrap().compute_iou(&plain.bounds.unwrap().translate([650.0, 150.0])) > 0.9);

    let scale = Some(ScaleCalibration { from: [1260.0, 150.0], to: [1260.0, 350.0], millimetres: 20.0 });
    for lesion in diagnose(&screen, DiagnosisRequest { scale, ..DiagnosisRequest::default() }).lesions {
        let dimensions = lesion.dimensions.unwrap();
        assert_eq!(dimensions.in_mm, lesion.bounds.x > 650.0);
        assert!(!dimensions.in_mm || (dimensions.width - 0.1 * lesion.bounds.width).abs() < 0.2);
    }
}

#[test]
fn a_pane_that_is_too_small_to_read_keeps_the_other_from_reassuring() {
    let Some([cancer, benign]) = load_images(["FLKA_003.jpg", "ALWI_016.jpg"]) else { return };
    let inset = imageops::thumbnail(&cancer, 240, 170);
    let [alone, with_inset] = [&[(&benign, [20, 150])][..], &[(&benign, [20, 150]), (&inset, [800, 200])]]
        .map(|panes| diagnose(&create_screen(30, panes).0, DiagnosisRequest::default()));
    assert!(alone.is_benign_under_40 && !get_message(&alone).contains("not read"), "{alone:?}");
    assert!(!with_inset.is_benign_under_40 && get_message(&with_inset).contains("Panes not read: 1 of 2"));
}

#[test]
fn colour_is_doppler_only_inside_the_pane() {
    let Some([cancer, _]) = load_stills() else { return };
    let (mut screen, _) = create_screen(0, &[(&cancer, [300, 150])]);
    assert!(diagnose(&screen, DiagnosisRequest::default()).is_scored());
    fill_rect(&mut screen, [400, 250, 40, 30], Rgb([220, 20, 20]));
    assert_eq!(diagnose(&screen, DiagnosisRequest::default()).reason, Some(Reason::ColourOverlay));
}

#[test]
fn a_marked_area_is_read_alone_and_never_reassures_for_the_rest() {
    let Some([cancer, benign]) = load_stills() else { return };
    let (screen, bounds) = create_screen(0, &[(&benign, [20, 150]), (&cancer, [650, 150])]);
    let read_area = |area: Quadrilateral| {
        diagnose(&screen, DiagnosisRequest { scan_area: Some(area), ..DiagnosisRequest::default() })
    };
    let finding = read_area(bounds[0].into());
    assert!(finding.decision == Some(Decision::Uncertain) && !finding.is_benign_under_40);
    assert!(get_message(&finding).contains("Only the marked area") && finding.bounds.unwrap().x < 620.0);

    let [top_left, top_right, bottom_right, bottom_left] = Quadrilateral::from(bounds[0]).0;
    for area in [
        Quadrilateral([top_left, bottom_right, top_right, bottom_left]),
        Rect::from([2000.0, 0.0, 300.0, 300.0]).into(),
    ] {
        assert_eq!(read_area(area).reason, Some(Reason::InvalidArea));
    }
}

#[test]
fn a_photograph_is_scored_and_never_cleared_unless_glare_or_blur_hides_it() {
    let Some([cancer, benign]) = load_stills() else { return };
    let photograph_pane =
        |pane: &RgbImage| create_photograph(&create_screen(0, &[(pane, [300, 200])]).0, 3).0;
    for (pane, expected) in [(&cancer, Decision::Suspicious), (&benign, Decision::Uncertain)] {
        let finding = diagnose(&photograph_pane(pane), DiagnosisRequest::default());
        assert_eq!((finding.decision, finding.is_benign_under_40), (Some(expected), false));
        assert!(finding.is_photograph && get_message(&finding).contains("photograph of a screen"));
    }
    let mut with_glare = photograph_pane(&cancer);
    imageproc::drawing::draw_filled_circle_mut(&mut with_glare, (600, 500), 90, Rgb([255; 3]));
    for (pixels, expected) in
        [(with_glare, Reason::Glare), (photograph_pane(&imageops::fast_blur(&cancer, 4.0)), Reason::Blurred)]
    {
        let finding = diagnose(&pixels, DiagnosisRequest::default());
        assert!(finding.reason == Some(expected) && get_message(&finding).contains("Retake"), "{finding:?}");
    }
}

#[test]
fn a_photographed_mammogram_with_moire_is_not_read_as_ultrasound() {
    let Some(directory) = data::find_dataset("mias") else { return };
    let mut film =
        imageops::thumbnail(&data::load_image(&directory.join("images/mdb301.jpg")).pixels, 560, 560);
    for (x, y, pixel) in film.enumerate_pixels_mut() {
        pixel.0 =
            pixel.0.map(|level| (f32::from(level) * (1.0 + 0.08 * (y as f32 + 0.3 * x as f32).sin())) as u8);
    }
    let (screen, bounds) = create_screen(30, &[(&film, [300, 150])]);
    let (photograph, projection) = create_photograph(&screen, 4);
    let scan_area = Some(Quadrilateral::from(bounds[0]).project(projection));
    let finding = diagnose(&photograph, DiagnosisRequest { scan_area, ..DiagnosisRequest::default() });
    assert!(get_message(&finding).contains("does not show the layers"), "{finding:?}");
}
