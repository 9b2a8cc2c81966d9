//! The tilt of a photographed screen, from the straight edges of its bezel, its panels and its panes.

use image::RgbImage;
use imageproc::geometric_transformations::{Border, Interpolation, warp_into_with};

use super::edges::{compute_step_evidence, create_point, divide_span};
use super::thumbnail::Thumbnail;
use crate::Rect;
use crate::imaging::resize;

/// In the thumbnail's pixels.
const STRIP_SPACING: f32 = 8.0;
/// Slopes are tried in steps of this, up to about 17 degrees.
const SLOPE_STEP: f32 = 0.004;
const MAX_SLOPE_INDEX: i32 = 75;
const SLOPE_COUNT: usize = 2 * MAX_SLOPE_INDEX as usize + 1;
/// The most steps by which a line's slope changes from the picture's centre to its border.
const MAX_CONVERGENCE_INDEX: i32 = 40;
/// A tilted pencil needs this many times the score of parallel, upright lines.
const MIN_TILT_GAIN: f32 = 1.2;
/// The straightened picture has this many pixels for each of the thumbnail's.
const STRAIGHTENED_SCALE: f32 = 2.0;

/// Lines that meet in one vanishing point. Coordinates are in the thumbnail's pixels, from its centre.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
struct Pencil {
    /// Of the line through the centre.
    slope: f32,
    /// The change in slope for each pixel by which a line misses the centre.
    convergence: f32,
}

/// Maps a straightened picture, in which the screen's edges are upright, onto the thumbnail.
pub struct Perspective {
    /// The screen's vertical lines, then its horizontal ones.
    pencils: [Pencil; 2],
    centre: [f32; 2],
}

impl Perspective {
    pub fn from_thumbnail(thumbnail: &Thumbnail) -> Self {
        Perspective {
            pencils: [0, 1].map(|axis| Pencil::fit(thumbnail, axis)),
            centre: thumbnail.get_bounds().centre(),
        }
    }

    /// The sides of a trapezoid scan spread apart below a level top, and are no sign of tilt.
    pub fn is_tilted(&self) -> bool {
        let [vertical, horizontal] = self.pencils;
        horizontal != Pencil::default() || vertical.convergence < 0.0
    }

    /// Both points are in the thumbnail's pixels.
    pub fn map_point(&self, [straight_x, straight_y]: [f32; 2]) -> [f32; 2] {
        let (x_intercept, y_intercept) = (straight_x - self.centre[0], straight_y - self.centre[1]);
        let (x_slope, y_slope) =
            (self.pencils[0].get_slope(x_intercept), self.pencils[1].get_slope(y_intercept));
        let x = (x_intercept + x_slope * y_intercept) / (1.0 - x_slope * y_slope);
        [self.centre[0] + x, self.centre[1] + y_intercept + y_slope * x]
    }

    /// Returns `pixels` with upright edges. Its thumbnail has the size of theirs.
    pub fn straighten_picture(&self, pixels: &RgbImage) -> RgbImage {
        let [width, height] = self.centre.map(|half_side| (2.0 * half_side * STRAIGHTENED_SCALE) as u32);
        let resized = resize(pixels, Rect::from_size(pixels.dimensions()), width, height);
        let map_point = |x: f32, y: f32| {
            let point = self.map_point([x, y].map(|coordinate| (coordinate + 0.5) / STRAIGHTENED_SCALE));
            point.map(|coordinate| coordinate * STRAIGHTENED_SCALE - 0.5).into()
        };
        let mut straightened = RgbImage::new(width, height);
        warp_into_with(&resized, map_point, Interpolation::Bilinear, Border::Replicate, &mut straightened);
        straightened
    }
}

impl Pencil {
    fn get_slope(self, intercept: f32) -> f32 {
        self.slope + self.convergence * intercept
    }

    /// Returns the pencil that holds the longest edges across `axis`.
    fn fit(thumbnail: &Thumbnail, axis: usize) -> Pencil {
        let line_scores = compute_line_scores(thumbnail, axis);
        let half_length = thumbnail.size[axis] as f32 / 2.0;
        let (mut best, mut best_score) = (Pencil::default(), 0.0);
        for convergence_index in -MAX_CONVERGENCE_INDEX..=MAX_CONVERGENCE_INDEX {
            // The score of each slope at the centre. Rows of `line_scores` are shifted onto it.
            let mut scores = [0.0; SLOPE_COUNT];
            for (position, row) in line_scores.iter().enumerate() {
                let shift =
                    (convergence_index as f32 * (position as f32 / half_length - 1.0)).round() as isize;
                let shifted =
                    scores[(-shift).max(0) as usize..].iter_mut().zip(&row[shift.max(0) as usize..]);
                shifted.for_each(|(score, line_score)| *score += line_score);
            }
            // One edge alone fits every convergence, and the least is the likeliest.
            let prior = 1.0 - 0.1 * convergence_index.abs() as f32 / MAX_CONVERGENCE_INDEX as f32;
            for (slope_index, score) in (-MAX_SLOPE_INDEX..).zip(scores) {
                let is_upright = slope_index == 0 && convergence_index == 0;
                let score = score * if is_upright { MIN_TILT_GAIN } else { prior };
                if score > best_score {
                    let convergence = convergence_index as f32 * SLOPE_STEP / half_length;
                    (best, best_score) =
                        (Pencil { slope: slope_index as f32 * SLOPE_STEP, convergence }, score);
                }
            }
        }
        best
    }
}

/// Returns a Hough transform of the edge evidence, `[position][slope]`, cubed so that long edges dominate.
fn compute_line_scores(thumbnail: &Thumbnail, axis: usize) -> Vec<[f32; SLOPE_COUNT]> {
    let (length, breadth) = (thumbnail.size[axis], thumbnail.size[1 - axis] as f32);
    let mut sums = vec![vec![0.0; length]; SLOPE_COUNT];
    for centre in divide_span([0.0, breadth], (breadth / STRIP_SPACING) as usize) {
        let compute_mean = |position: usize| {
            let points =
                [-1.5, -0.5, 0.5, 1.5].map(|offset| create_point(axis, position as f32, centre + offset));
            points.map(|point| thumbnail.get_level(point)).iter().sum::<f32>() / 4.0
        };
        let profile: Vec<f32> = (0..length).map(compute_mean).collect();
        let compute_evidence = |position: usize| {
            let [before, after] =
                [-1.0, 1.0].map(|outwards| compute_step_evidence(&profile, position as f32, outwards, 0.0));
            before.max(after).max(0.0)
        };
        let evidence: Vec<f32> = (0..length).map(compute_evidence).collect();
        for (slope_index, row) in (-MAX_SLOPE_INDEX..).zip(&mut sums) {
            let shift = (slope_index as f32 * SLOPE_STEP * (centre - breadth / 2.0)).round() as isize;
            let shifted = row
                .iter_mut()
                .skip((-shift).max(0) as usize)
                .zip(evidence.iter().skip(shift.max(0) as usize));
            shifted.for_each(|(sum, value)| *sum += value);
        }
    }
    (0..length).map(|position| std::array::from_fn(|slope| sums[slope][position].powi(3))).collect()
}
