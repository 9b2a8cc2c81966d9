//! The boundary between the two panes of a dual ultrasound screen, for a file that declares no regions.

use std::ops::Range;

use image::RgbImage;

use crate::Rect;
use crate::imaging::compute_luma;
use crate::math::quantile;

/// Horizontal bands over which each column is averaged, which removes speckle and keeps the layers.
const BAND_COUNT: usize = 32;
/// Tissue narrower than this, in pixels, cannot hold two readable panes.
const MIN_WIDTH: usize = 200;
/// Each pane has at least this fraction of the width.
const MIN_PANE_FRACTION: f32 = 0.3;
/// A gutter's bands differ by no more than this many levels.
const GUTTER_TOLERANCE: f32 = 4.0;
/// Tissue continues across a drawn line, so only a seam differs across both a narrow and a wide gap.
const GAP_TESTS: [GapTest; 2] = [
    GapTest { radius: 1, max_difference: 24.0, min_contrast: 2.0 },
    GapTest { radius: 4, max_difference: 48.0, min_contrast: 1.4 },
];
/// In pixels. The wide gap's radius is at least the tissue's height over this.
const HEIGHT_PER_RADIUS: usize = 140;
/// Columns on each side that give the baseline difference.
const REFERENCE_WIDTH: usize = 9;

/// A comparison of the columns on each side of a position.
struct GapTest {
    /// The distance to each, in pixels.
    radius: usize,
    /// A larger difference counts as this, in levels.
    max_difference: f32,
    /// How many times the baseline difference a seam shows.
    min_contrast: f32,
}

type ColumnProfile = [f32; BAND_COUNT];

/// Returns the x of a gutter or an abrupt seam that runs down the middle part of `tissue`.
pub fn find_seam(pixels: &RgbImage, tissue: Rect) -> Option<f32> {
    let (left, width) = (tissue.x as usize, tissue.width as usize);
    if width < MIN_WIDTH {
        return None;
    }
    let columns: Vec<ColumnProfile> =
        (left..left + width).map(|x| average_bands(pixels, x as u32, tissue)).collect();
    let margin = (MIN_PANE_FRACTION * width as f32) as usize;
    let middle = margin..width - margin;
    let gutter: Vec<usize> = middle.clone().filter(|&x| is_gutter(columns[x])).collect();
    if let Some(x) = gutter.get(gutter.len() / 2) {
        return Some((left + x) as f32);
    }
    let [narrow_gap, mut wide_gap] = GAP_TESTS;
    // In an enlarged image a drawn line is wider too.
    wide_gap.radius = wide_gap.radius.max(tissue.height.min(tissue.width) as usize / HEIGHT_PER_RADIUS);
    let [narrow, wide] = [narrow_gap, wide_gap].map(|gap| gap.compute_scores(&columns, middle.clone()));
    let scores = narrow.into_iter().zip(wide).map(|(narrow, wide)| narrow.min(wide));
    let (x, score) = middle.zip(scores).max_by(|a, b| a.1.total_cmp(&b.1))?;
    (score >= 1.0).then_some((left + x) as f32)
}

fn average_bands(pixels: &RgbImage, x: u32, tissue: Rect) -> ColumnProfile {
    let get_top = |band: usize| (tissue.y + tissue.height * band as f32 / BAND_COUNT as f32) as u32;
    std::array::from_fn(|band| {
        let rows = get_top(band)..get_top(band + 1).max(get_top(band) + 1);
        let levels = rows.clone().map(|y| f32::from(pixels.get_pixel_checked(x, y).map_or(0, compute_luma)));
        levels.sum::<f32>() / rows.len() as f32
    })
}

/// Whether a row or a column with these mean levels in its bands is flat. It stops at the first band that differs.
pub fn is_gutter(band_levels: impl IntoIterator<Item = f32>) -> bool {
    let (mut darkest, mut brightest) = (f32::MAX, f32::MIN);
    band_levels.into_iter().all(|level| {
        (darkest, brightest) = (darkest.min(level), brightest.max(level));
        brightest - darkest <= GUTTER_TOLERANCE
    })
}

impl GapTest {
    /// Returns a score for each of `positions`, which is 1 or more at a seam.
    fn compute_scores(&self, columns: &[ColumnProfile], positions: Range<usize>) -> Vec<f32> {
        let compute_difference = |x: usize| {
            let (left, right) = (x.saturating_sub(self.radius), (x + self.radius).min(columns.len() - 1));
            let differences = columns[left].iter().zip(columns[right]).map(|(a, b)| (a - b).abs());
            differences.map(|difference| difference.min(self.max_difference)).sum::<f32>() / BAND_COUNT as f32
        };
        let differences: Vec<f32> = (0..columns.len()).map(compute_difference).collect();
        let compute_median =
            |start: usize| quantile(differences[start..start + REFERENCE_WIDTH].iter().copied(), 0.5);
        let offset = self.radius + 3;
        let compute_score = |x: usize| {
            let baseline = compute_median(x + 1 - offset - REFERENCE_WIDTH).max(compute_median(x + offset));
            // Half a level keeps a flat area from dividing by 0.
            differences[x] / (baseline + 0.5) / self.min_contrast
        };
        positions.map(compute_score).collect()
    }
}
