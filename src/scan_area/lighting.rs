//! The colour cast, the veil and the glare of a photographed screen.

use image::RgbImage;

use crate::Rect;
use crate::geometry::iterate_cell_centres;
use crate::imaging::compute_luma;
use crate::math::quantile;

/// Points sampled along each side of a pane.
const GRID_SIZE: usize = 64;
/// The quantile of a pane that is taken for black, and the level that it is given.
const BLACK_QUANTILE: f32 = 0.005;
const BLACK_LEVEL: f32 = 3.0;
/// Blocks along each side of a pane, in each of which glare is measured.
const BLOCK_COUNT: usize = 12;
/// A block is washed out if nine tenths of it is above this level. Echoes this bright have darker speckle in them.
const MIN_GLARE_LEVEL: f32 = 225.0;
const MAX_GLARE_FRACTION: f32 = 0.03;
/// A pane whose darkest part is this bright, relative to its brightest, is under a broad reflection.
const MAX_VEIL_RATIO: f32 = 0.6;

fn sample_pixels(pixels: &RgbImage, area: Rect, grid_size: usize) -> impl Iterator<Item = &image::Rgb<u8>> {
    let points = iterate_cell_centres(grid_size).map(move |cell| area.to_absolute(cell));
    points.map(|[x, y]| &pixels[((x as u32).min(pixels.width() - 1), (y as u32).min(pixels.height() - 1))])
}

/// Makes the darkest part of `pane` black, and its mean colour grey. Colour flow stays coloured.
pub fn correct_colours(pixels: &mut RgbImage, pane: Rect) {
    let ranges = [0, 1, 2].map(|channel| {
        let levels =
            Vec::from_iter(sample_pixels(pixels, pane, GRID_SIZE).map(|pixel| f32::from(pixel[channel])));
        let black = quantile(levels.iter().copied(), BLACK_QUANTILE);
        (black, levels.iter().sum::<f32>() / levels.len() as f32 - black)
    });
    // Green holds most of the luma.
    let (green_black, green_mean) = ranges[1];
    let target_mean = green_mean * 255.0 / (255.0 - green_black).max(128.0);
    let tables = ranges.map(|(black, mean)| {
        std::array::from_fn::<u8, 256, _>(|level| {
            (BLACK_LEVEL + (level as f32 - black) * target_mean / mean.max(1.0)) as u8
        })
    });
    for pixel in pixels.pixels_mut() {
        pixel.0 = [0, 1, 2].map(|channel| tables[channel][usize::from(pixel[channel])]);
    }
}

/// Whether a reflection hides part of `pane`, before its colours are corrected.
pub fn has_glare(pixels: &RgbImage, pane: Rect) -> bool {
    let measure_quantile = |area: Rect, grid_size: usize, level: f32| {
        quantile(sample_pixels(pixels, area, grid_size).map(|pixel| f32::from(compute_luma(pixel))), level)
    };
    let blocks = pane.split_into_grid(BLOCK_COUNT, BLOCK_COUNT);
    let washed_out_count = blocks.filter(|&block| measure_quantile(block, 8, 0.1) > MIN_GLARE_LEVEL).count();
    washed_out_count as f32 > MAX_GLARE_FRACTION * BLOCK_COUNT.pow(2) as f32
        || measure_quantile(pane, GRID_SIZE, 0.02) > MAX_VEIL_RATIO * measure_quantile(pane, GRID_SIZE, 0.98)
}
