//! An export hides everything outside the tissue, and never a lesion.

use agatha::Rect;
use agatha::cli::datasets;
use agatha::diagnosis::{Margins, Masking};
use agatha::imaging::Image;
use agatha::lessons::Phantom;
use agatha::recipe::Task;
use image::{Rgb, RgbImage, imageops};

use crate::data;

fn apply_mask(mut image: Image, masking: Masking) -> RgbImage {
    masking.apply(&mut image);
    image.pixels
}

/// Returns the fraction of the pixels in `area` that are the same in both images.
fn compute_kept_fraction(original: &RgbImage, masked: &RgbImage, area: Rect) -> f32 {
    let inside =
        original.enumerate_pixels().filter(|(x, y, _)| area.contains([*x as f32 + 0.5, *y as f32 + 0.5]));
    let kept: Vec<bool> = inside.map(|(x, y, pixel)| masked[(x, y)] == *pixel).collect();
    kept.iter().filter(|&&is_kept| is_kept).count() as f32 / kept.len() as f32
}

/// Draws lines of letter-like strokes, 2 pixels wide, in a colour that appears nowhere else.
fn draw_text(pixels: &mut RgbImage, area: [f32; 4]) {
    for (x, y, pixel) in pixels.enumerate_pixels_mut() {
        if Rect::from(area).contains([x as f32, y as f32]) && y % 16 < 12 && (x % 6 < 2 || y % 16 < 2) {
            *pixel = TEXT_COLOUR;
        }
    }
}

const TEXT_COLOUR: Rgb<u8> = Rgb([255, 254, 200]);

#[test]
fn a_banner_and_text_on_any_side_are_hidden_and_the_tissue_is_kept() {
    for background in [0, 60, 235] {
        let mut screen = RgbImage::from_pixel(640, 480, Rgb([background; 3]));
        // The banner is taller than a fixed margin would be, and touches the tissue.
        imageops::replace(&mut screen, &RgbImage::from_pixel(640, 100, Rgb([40, 70, 140])), 0, 0);
        imageops::replace(&mut screen, &Phantom::new(0).pixels, 120, 100);
        for area in [[10.0, 10.0, 500.0, 82.0], [5.0, 120.0, 105.0, 300.0], [200.0, 410.0, 300.0, 50.0]] {
            draw_text(&mut screen, area);
        }
        for task in [Some(Task::Ultrasound), None] {
            let masked = apply_mask(screen.clone().into(), Masking { task, ..Masking::default() });
            assert!(!masked.pixels().any(|pixel| *pixel == TEXT_COLOUR), "{background} {task:?}");
            assert!(compute_kept_fraction(&screen, &masked, [120.0, 100.0, 400.0, 300.0].into()) > 0.95);
        }
    }
}

#[test]
fn a_mass_at_the_chest_wall_is_kept_whatever_the_margins_and_a_film_label_is_not() {
    let (breast, mass) = (Rect::from([-300.0, 40.0, 600.0, 720.0]), Rect::from([0.0, 380.0, 36.0, 40.0]));
    let mut film = RgbImage::from_fn(480, 800, |x, y| {
        let radius = breast.compute_normalized_radius([x as f32, y as f32]);
        Rgb([(200.0 * (1.0 - radius * radius).max(0.0).sqrt()) as u8; 3])
    });
    imageops::replace(&mut film, &RgbImage::from_pixel(110, 70, Rgb([150; 3])), 280, 110);
    draw_text(&mut film, [285.0, 115.0, 100.0, 60.0]);
    let task = Some(Task::Mammography);
    let masked = apply_mask(film.clone().into(), Masking { task, ..Masking::default() });
    assert!(
        compute_kept_fraction(&film, &masked, mass) == 1.0
            && !masked.pixels().any(|pixel| *pixel == TEXT_COLOUR)
    );

    let margins = Margins { left: 0.3, ..Margins::default() };
    let masked =
        apply_mask(film.clone().into(), Masking { task, lesions: vec![mass], margins, scan_area: None });
    assert_eq!(compute_kept_fraction(&film, &masked, mass), 1.0);
    assert_eq!(compute_kept_fraction(&film, &masked, [0.0, 200.0, 140.0, 100.0].into()), 0.0);
}

#[test]
fn the_id_on_a_real_screen_is_hidden() {
    let Some(directory) = data::find_dataset("dicom") else { return };
    let image = data::load_image(&directory.join("examples_palette.dcm"));
    for image in [image.pixels.clone().into(), image] {
        let masked = apply_mask(image, Masking { task: Some(Task::Ultrasound), ..Masking::default() });
        assert!(
            masked.enumerate_pixels().all(|(x, y, pixel)| (x >= 120 && y >= 56) || *pixel == Rgb([0; 3]))
        );
    }
}

/// No box is passed, so only the tissue mask keeps the lesion visible.
#[test]
fn unmarked_lesions_stay_visible() {
    for (name, task) in
        [("cbis-ddsm", Task::Mammography), ("breast-usg", Task::Ultrasound), ("bus-uc", Task::Ultrasound)]
    {
        let Some(directory) = data::find_dataset(name) else { continue };
        let samples = datasets::load_source(&directory).unwrap().samples;
        let (mut lesion_count, mut hidden) = (0, Vec::new());
        for sample in samples.iter().step_by(5) {
            let Some(lesion) = sample.lesion else { continue };
            let image = data::load_image(sample.file.as_ref());
            let masked = apply_mask(image.clone(), Masking { task: Some(task), ..Masking::default() });
            lesion_count += 1;
            hidden.extend(
                (compute_kept_fraction(&image.pixels, &masked, lesion) < 0.5).then_some(&sample.file),
            );
        }
        assert!(lesion_count > 40 && hidden.is_empty(), "{hidden:?}");
    }
}
