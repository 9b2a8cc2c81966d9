//! Builds screenshots and photographs around an image, for tests.

use agatha::{Quadrilateral, Rect};
use image::{Rgb, RgbImage, imageops};
use imageproc::drawing::draw_filled_rect_mut;
use imageproc::geometric_transformations::{Border, Interpolation, Projection, warp_into};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

pub const SCREEN_SIZE: (u32, u32) = (1280, 900);
/// A colour that only the screen's lettering has.
pub const INK: Rgb<u8> = Rgb([255, 250, 120]);

pub fn fill_rect(pixels: &mut RgbImage, [x, y, width, height]: [u32; 4], colour: Rgb<u8>) {
    draw_filled_rect_mut(
        pixels,
        imageproc::rect::Rect::at(x as i32, y as i32).of_size(width, height),
        colour,
    );
}

/// Returns a screen with a banner, lettering and a red button, and the bounds of `panes`, each at its `[x, y]`.
pub fn create_screen(background: u8, panes: &[(&RgbImage, [u32; 2])]) -> (RgbImage, Vec<Rect>) {
    let mut screen = RgbImage::from_pixel(SCREEN_SIZE.0, SCREEN_SIZE.1, Rgb([background; 3]));
    fill_rect(&mut screen, [0, 0, SCREEN_SIZE.0, 60], Rgb([20, 80, 200]));
    fill_rect(&mut screen, [560, 830, 160, 60], Rgb([230, 30, 30]));
    for stroke in 0..200 {
        fill_rect(&mut screen, [20 + 7 * (stroke % 100), [20, 800][stroke as usize / 100], 2, 14], INK);
    }
    let mut bounds = Vec::new();
    for &(pane, [x, y]) in panes {
        imageops::replace(&mut screen, pane, x.into(), y.into());
        bounds.push(Rect::from_size(pane.dimensions()).translate([x as f32, y as f32]));
    }
    (screen, bounds)
}

/// Returns `screen` in perspective on a wall, with a blue cast, a veil and noise, and the projection onto it.
pub fn create_photograph(screen: &RgbImage, seed: u64) -> (RgbImage, Projection) {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let corners = Quadrilateral::from(Rect::from_size(screen.dimensions())).0;
    let targets = corners.map(|corner| corner.map(|value| value + rng.random_range(20.0..140.0)));
    let projection =
        Projection::from_control_points(corners.map(Into::into), targets.map(Into::into)).unwrap();
    let mut photograph = RgbImage::new(screen.width() + 160, screen.height() + 160);
    warp_into(screen, projection, Interpolation::Bilinear, Border::Constant(Rgb([150; 3])), &mut photograph);
    for pixel in photograph.pixels_mut() {
        let noise = rng.random_range(-3.0..3.0);
        pixel.0 = [(0, 0.8), (1, 0.88), (2, 0.95)]
            .map(|(channel, gain)| (14.0 + gain * f32::from(pixel[channel]) + noise) as u8);
    }
    (photograph, projection)
}
