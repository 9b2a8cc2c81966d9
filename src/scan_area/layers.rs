//! Whether a photographed pane shows layered tissue. Moire makes any image look layered at a fine scale, where the
//! model's own check looks, so this one looks at a coarse scale.

use image::RgbImage;

use crate::Rect;
use crate::imaging::{compute_luma, resize};
use crate::math::quantile;

/// The pane is reduced to this many pixels along its longer side.
const REDUCED_SIDE: f32 = 48.0;
/// In levels: the median step between rows in the top quarter, where a linear probe shows skin and fat, and where a
/// sector or a mammogram is mostly empty.
const MIN_NEAR_FIELD_STEP: f32 = 3.0;

pub fn has_tissue_layers(pixels: &RgbImage, pane: Rect) -> bool {
    let scale = REDUCED_SIDE / pane.width.max(pane.height);
    let [width, height] = [pane.width, pane.height].map(|side| ((side * scale) as u32).max(5));
    let reduced = resize(pixels, pane, width, height);
    let (mut vertical_steps, mut vertical_excess) = (Vec::new(), 0);
    for (x, y, pixel) in reduced.enumerate_pixels().filter(|&(x, y, _)| x > 0 && y > 0) {
        let [vertical, horizontal] = [(x, y - 1), (x - 1, y)]
            .map(|neighbour| compute_luma(pixel).abs_diff(compute_luma(&reduced[neighbour])));
        vertical_steps.push(f32::from(vertical));
        vertical_excess += i32::from(vertical > horizontal) - i32::from(vertical < horizontal);
    }
    vertical_steps.truncate(vertical_steps.len() / 4);
    vertical_excess > 0 && quantile(vertical_steps, 0.5) >= MIN_NEAR_FIELD_STEP
}
