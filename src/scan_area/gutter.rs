//! Dividing a region of texture that spans several panes.

use image::RgbImage;

use super::edges::Side;
use super::texture::TextureRegion;
use super::thumbnail::Thumbnail;
use crate::Rect;
use crate::imaging::compute_luma;
use crate::math::quantile;
use crate::segmentation::{find_seam, is_gutter};

/// Bands across a row, in each of which the levels are averaged.
const BAND_COUNT: usize = 16;
const SAMPLES_PER_BAND: usize = 8;
/// Each of two stacked panes has at least this fraction of the height.
const MIN_PANE_FRACTION: f32 = 0.25;
/// In the thumbnail's pixels. A smaller region is one pane.
const MIN_DIVIDED_SIDE: f32 = 96.0;

/// The texture of one pane.
pub struct PaneSeed {
    pub cells: TextureRegion,
    /// In the thumbnail's pixels. The pane does not reach beyond this.
    pub limits: Rect,
}

impl PaneSeed {
    /// Returns the position on `side` that encloses `fraction` of the cells.
    pub fn find_extent(&self, side: Side, fraction: f32) -> f32 {
        side.outwards * quantile(self.cells.iter().map(|cell| side.outwards * cell[side.axis]), fraction)
    }

    /// Returns it divided at each gutter and seam.
    pub fn split_at_gutters(self, pixels: &RgbImage, thumbnail: &Thumbnail) -> Vec<PaneSeed> {
        let bounds = Rect::from_points(&self.cells);
        let source_bounds = thumbnail.to_source_rect(bounds);
        let (axis, position) = if bounds.height >= MIN_DIVIDED_SIDE
            && let Some(y) = find_horizontal_gutter(pixels, source_bounds)
        {
            (1, y / thumbnail.scale[1])
        } else if bounds.width >= MIN_DIVIDED_SIDE
            && let Some(x) = find_seam(pixels, source_bounds)
        {
            (0, x / thumbnail.scale[0])
        } else {
            return vec![self];
        };
        let (before, after): (TextureRegion, TextureRegion) =
            self.cells.iter().partition(|cell| cell[axis] < position);
        if before.is_empty() || after.is_empty() {
            return vec![self];
        }
        let create_part = |cells: TextureRegion, outwards: f32| {
            PaneSeed { cells, limits: Side { axis, outwards }.move_to(self.limits, position) }
                .split_at_gutters(pixels, thumbnail)
        };
        create_part(before, 1.0).into_iter().chain(create_part(after, -1.0)).collect()
    }
}

/// Returns the y of the last flat row in the middle part of `bounds`, since the upper pane may end in black.
fn find_horizontal_gutter(pixels: &RgbImage, bounds: Rect) -> Option<f32> {
    let is_flat = |&y: &u32| {
        let get_level = |index: usize| {
            let x = bounds.to_absolute([index as f32 / (BAND_COUNT * SAMPLES_PER_BAND) as f32, 0.0])[0];
            f32::from(pixels.get_pixel_checked(x as u32, y).map_or(0, compute_luma))
        };
        is_gutter((0..BAND_COUNT).map(|band| {
            let levels = (band * SAMPLES_PER_BAND..).take(SAMPLES_PER_BAND).map(get_level);
            levels.sum::<f32>() / SAMPLES_PER_BAND as f32
        }))
    };
    let [first, last] =
        [MIN_PANE_FRACTION, 1.0 - MIN_PANE_FRACTION].map(|fraction| bounds.to_absolute([0.0, fraction])[1]);
    (first as u32..last as u32).rev().find(is_flat).map(|y| y as f32)
}
