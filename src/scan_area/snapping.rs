//! Moving a screenshot's pane onto the exact pixel boundaries of its edges.

use image::RgbImage;

use super::edges::{Side, create_point, divide_span};
use crate::Rect;
use crate::imaging::compute_luma;

const SAMPLE_COUNT: usize = 96;
/// In levels: the most that one sample's step counts for, and the mean evidence that an edge needs.
const MAX_STEP: f32 = 24.0;
const MIN_EVIDENCE: f32 = 2.0;

/// Returns `pane` in whole pixels, with each side on the sharpest edge within `radius` pixels, if there is one.
pub fn snap_to_pixels(pixels: &RgbImage, pane: Rect, radius: f32) -> Rect {
    let [top, right, bottom, left] = Side::ALL.map(|side| {
        let estimate = side.get_position(pane).round();
        let positions = (-radius as i32..=radius as i32).map(|offset| estimate + offset as f32);
        let candidates = positions.map(|position| (compute_evidence(pixels, pane, side, position), position));
        let best =
            candidates.filter(|&(evidence, _)| evidence >= MIN_EVIDENCE).max_by(|a, b| a.0.total_cmp(&b.0));
        best.map_or(estimate, |(_, position)| position)
    });
    Rect::from_points(&[[left, top], [right, bottom]])
}

/// Returns the mean step across the pixel boundary at `position`, less that between the next pixels outside it.
fn compute_evidence(pixels: &RgbImage, pane: Rect, side: Side, position: f32) -> f32 {
    let compute_sample = |along: f32| {
        let [inside, outside, beyond] = [-0.5, 0.5, 2.5].map(|distance| {
            let [x, y] = create_point(side.axis, position + side.outwards * distance, along);
            f32::from(compute_luma(
                &pixels[((x as u32).min(pixels.width() - 1), (y as u32).min(pixels.height() - 1))],
            ))
        });
        ((inside - outside).abs() - 2.0 * (outside - beyond).abs()).clamp(-MAX_STEP, MAX_STEP)
    };
    divide_span(side.get_span(pane), SAMPLE_COUNT).map(compute_sample).sum::<f32>() / SAMPLE_COUNT as f32
}
