//! Growing a region of texture to the edges of its pane.

use super::edges::{Side, compute_step_evidence, create_point, divide_span, sample_profile};
use super::gutter::PaneSeed;
use super::texture::CELL_SIZE;
use super::thumbnail::Thumbnail;
use crate::Rect;
use crate::math::quantile;

/// Strips across a side, in each of which the levels are averaged.
const STRIP_COUNT: usize = 16;
const SAMPLES_PER_STRIP: usize = 9;
/// The mean evidence of an edge over the strips, in levels.
const MIN_EVIDENCE: f32 = 2.0;
/// The skin makes a strong edge. The far wall of a wide cyst makes a weaker one, and is no top.
const MIN_TOP_EVIDENCE: f32 = 4.0;
/// A left or right edge this strong may cut through the texture, if it encloses [`MIN_DIVIDED_FRACTION`] of it.
const MIN_DIVIDING_EVIDENCE: f32 = 5.0;
const MIN_DIVIDED_FRACTION: f32 = 0.7;
/// The fraction of a seed's cells that each edge encloses, give or take [`TEXTURE_SPREAD`].
const MIN_ENCLOSED_FRACTION: f32 = 0.93;
/// In pixels. Texture is detected this far beyond its source.
const TEXTURE_SPREAD: f32 = 8.0;
/// An edge that is nearer to the picture's border, as a fraction of the picture, leaves no room for an interface.
const MIN_MARGIN: f32 = 0.04;
/// In pixels: how far outside an edge the background is sampled.
const BACKGROUND_DISTANCE: f32 = 4.0;
/// In levels: how closely an empty row matches a black background. Moire adds a fraction of a brighter one.
const BACKGROUND_TOLERANCE: f32 = 2.0;
const SAMPLE_COUNT: usize = 40;
/// Of the levels' deviations from their median, the 40th percentile against the 95th. It is 0.27 for a Gaussian.
const MIN_RELATIVE_SPREAD: f32 = 0.07;
/// A pixel this much more saturated than the tissue is coloured.
const MIN_SATURATION: f32 = 0.3;
/// The coloured fraction of a row that marks a banner, and that marks buttons.
const MIN_BANNER_FRACTION: f32 = 0.5;
const MIN_BUTTON_FRACTION: f32 = 0.12;
/// Colour that starts within this fraction of the texture is flow, and stays in the pane.
const MIN_COLOURLESS_FRACTION: f32 = 0.85;
const MIN_LAYERING_RATIO: f32 = 1.7;
/// The textured fraction of the top quarter, where the skin and the fat are.
const MIN_NEAR_FIELD_TEXTURE: f32 = 0.5;
const MAX_BLACK_LEVEL: f32 = 20.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Medium {
    Screenshot,
    /// Its background has noise, glare and moire.
    Photograph,
}

/// A pane in the thumbnail's pixels.
pub struct FittedPane {
    pub seed: PaneSeed,
    pub bounds: Rect,
    /// The sides that end in an edge, with room for an interface beyond it.
    pub inner_sides: Vec<Side>,
}

impl FittedPane {
    pub fn new(thumbnail: &Thumbnail, seed: PaneSeed, medium: Medium) -> Self {
        let texture_bounds = Side::ALL
            .into_iter()
            .fold(seed.limits, |bounds, side| side.move_to(bounds, seed.find_extent(side, 0.98)));
        let mut pane = FittedPane { seed, bounds: texture_bounds, inner_sides: Vec::new() };
        // The sides show best just below the skin, and the top and the bottom show best over the whole width.
        for side in [Side::TOP, Side::LEFT, Side::RIGHT, Side::TOP, Side::BOTTOM] {
            let edge = pane.find_edge(thumbnail, side, medium);
            pane.bounds = side.move_to(pane.bounds, edge.unwrap_or(side.get_position(pane.seed.limits)));
            let inner_limit = side.get_position(thumbnail.get_bounds().expand(-MIN_MARGIN));
            pane.inner_sides.retain(|&other| other != side);
            pane.inner_sides
                .extend(edge.filter(|edge| side.outwards * (inner_limit - edge) > 0.0).map(|_| side));
        }
        if medium == Medium::Screenshot {
            pane.trim_empty_columns(thumbnail, texture_bounds);
        }
        pane.trim_coloured_rows(thumbnail);
        pane.trim_empty_rows(thumbnail, Side::BOTTOM.get_position(texture_bounds));
        pane
    }

    /// Returns the position of the first edge on `side`, going outwards from the texture.
    fn find_edge(&self, thumbnail: &Thumbnail, side: Side, medium: Medium) -> Option<f32> {
        let [start, texture_end] = [
            if side.axis == 0 { MIN_DIVIDED_FRACTION } else { MIN_ENCLOSED_FRACTION },
            MIN_ENCLOSED_FRACTION,
        ]
        .map(|fraction| self.seed.find_extent(side, fraction) - side.outwards * TEXTURE_SPREAD);
        // The slanted side of a trapezoid leaves half of a column flat, and is no edge.
        let roughness_level = if medium == Medium::Screenshot && side.axis == 0 { 0.8 } else { 0.5 };
        let roughness_weight = if medium == Medium::Screenshot { 3.0 } else { 1.0 };
        let length = (side.outwards * (side.get_position(self.seed.limits) - start)) as usize;
        let profiles = self.measure_profiles(thumbnail, side, start, length + 2);
        let compute_evidence = |step: usize| {
            let inside = measure_roughness(&profiles, step as f32 - 1.5, 0.5);
            let outside = measure_roughness(&profiles, step as f32 + 1.5, roughness_level);
            let values = profiles.iter().map(|profile| {
                compute_step_evidence(profile, step as f32, 1.0, 2.0 * roughness_weight * outside)
            });
            values.sum::<f32>() / STRIP_COUNT as f32 + (0.5 * inside - roughness_weight * outside).min(3.0)
        };
        let min_evidence = if side == Side::TOP { MIN_TOP_EVIDENCE } else { MIN_EVIDENCE };
        let is_peak = |&step: &usize| {
            let evidence = compute_evidence(step);
            let is_within_texture = (step as f32) < side.outwards * (texture_end - start);
            evidence >= if is_within_texture { MIN_DIVIDING_EVIDENCE } else { min_evidence }
                && (1..=2).all(|distance| compute_evidence(step + distance) <= evidence)
        };
        (2..length).find(is_peak).map(|step| start + side.outwards * step as f32)
    }

    /// Returns the levels of each strip across `side`, for `length` pixels outwards from `start`. They are medians,
    /// which depth marks and lettering do not disturb.
    fn measure_profiles(
        &self,
        thumbnail: &Thumbnail,
        side: Side,
        start: f32,
        length: usize,
    ) -> Vec<Vec<f32>> {
        let samples: Vec<f32> =
            divide_span(side.get_span(self.bounds), STRIP_COUNT * SAMPLES_PER_STRIP).collect();
        let measure_level = |strip: &[f32; SAMPLES_PER_STRIP], step: usize| {
            let position = start + side.outwards * (step as f32 + 0.5);
            let mut levels = strip.map(|along| thumbnail.get_level(create_point(side.axis, position, along)));
            *levels.select_nth_unstable_by(SAMPLES_PER_STRIP / 2, f32::total_cmp).1
        };
        let strips = samples.as_chunks().0.iter();
        strips.map(|strip| (0..length).map(|step| measure_level(strip, step)).collect()).collect()
    }

    /// A trapezoid or a sector has no upright sides. It ends at the first flat column beyond `texture_bounds`.
    fn trim_empty_columns(&mut self, thumbnail: &Thumbnail, texture_bounds: Rect) {
        for side in [Side::LEFT, Side::RIGHT] {
            let start = side.get_position(texture_bounds);
            let length =
                (side.outwards * (side.get_position(self.bounds) - start) - BACKGROUND_DISTANCE) as usize;
            let profiles = self.measure_profiles(thumbnail, side, start, length);
            if let Some(step) = (0..length).find(|&step| measure_roughness(&profiles, step as f32, 1.0) < 1.0)
            {
                self.bounds = side.move_to(self.bounds, start + side.outwards * step as f32);
            }
        }
    }

    /// Where a top or a bottom edge was missed, the pane still ends before a coloured banner or a row of buttons.
    fn trim_coloured_rows(&mut self, thumbnail: &Thumbnail) {
        let tint = quantile(self.seed.cells.iter().map(|&cell| thumbnail.get_saturation(cell)), 0.5);
        for (side, min_fraction) in [(Side::TOP, MIN_BANNER_FRACTION), (Side::BOTTOM, MIN_BUTTON_FRACTION)] {
            let is_coloured = |&y: &f32| {
                let points = divide_span(side.get_span(self.bounds), SAMPLE_COUNT)
                    .map(|x| [x, y + side.outwards / 2.0]);
                let coloured =
                    points.filter(|&point| thumbnail.get_saturation(point) > tint + MIN_SATURATION);
                coloured.count() as f32 >= min_fraction * SAMPLE_COUNT as f32
            };
            let start = self.seed.find_extent(side, MIN_DIVIDED_FRACTION);
            let length = (side.outwards * (side.get_position(self.bounds) - start)) as usize;
            if let Some(y) = (0..length).map(|step| start + side.outwards * step as f32).find(is_coloured)
                && side.outwards * (y - self.seed.find_extent(side, MIN_COLOURLESS_FRACTION)) >= 0.0
            {
                self.bounds = side.move_to(self.bounds, y - side.outwards);
            }
        }
    }

    /// Deep echoes can fade into the background with no edge. The bottom then moves up to the first row, from
    /// `start_y` on, that matches the background beside it.
    fn trim_empty_rows(&mut self, thumbnail: &Thumbnail, start_y: f32) {
        let length = (Side::BOTTOM.get_position(self.bounds) - start_y - 2.0) as usize;
        let profiles = self.measure_profiles(thumbnail, Side::BOTTOM, start_y, length);
        let is_empty = |&step: &usize| {
            let matches_background = |side: Side, profile: &[f32]| {
                let x = side.get_position(self.bounds) + side.outwards * BACKGROUND_DISTANCE;
                let levels =
                    (0..SAMPLES_PER_STRIP).map(|row| thumbnail.get_level([x, start_y + (step + row) as f32]));
                (quantile(levels, 0.5) - profile[step]).abs() <= BACKGROUND_TOLERANCE + 0.08 * profile[step]
            };
            matches_background(Side::LEFT, &profiles[0])
                && matches_background(Side::RIGHT, &profiles[STRIP_COUNT - 1])
                && measure_roughness(&profiles, step as f32, 0.95)
                    <= BACKGROUND_TOLERANCE / 2.0 + 0.03 * profiles[0][step]
        };
        if let Some(y) = (0..length).find(is_empty).map(|step| start_y + step as f32) {
            self.bounds = Side::BOTTOM.move_to(self.bounds, y);
            self.inner_sides.retain(|&side| side != Side::BOTTOM);
        }
    }

    /// Removes the cells that lie beyond the left and the right, and returns them as seeds of their own.
    pub fn take_neighbours(&mut self) -> [PaneSeed; 2] {
        [Side::LEFT, Side::RIGHT].map(|side| {
            let position = side.get_position(self.bounds);
            let is_beyond = |cell: &mut [f32; 2]| side.outwards * (cell[0] - position) > 0.0;
            let limits = Side { outwards: -side.outwards, ..side }.move_to(self.seed.limits, position);
            PaneSeed { cells: self.seed.cells.extract_if(.., is_beyond).collect(), limits }
        })
    }

    /// Whether much of its texture is at one level, as that of lettering and of depth marks is.
    pub fn is_mostly_background(&self, thumbnail: &Thumbnail) -> bool {
        let levels = self.seed.cells.iter().map(|&cell| thumbnail.get_level(cell));
        let median = quantile(levels.clone(), 0.5);
        let deviations = levels.map(|level| (level - median).abs());
        quantile(deviations.clone(), 0.4) < MIN_RELATIVE_SPREAD * quantile(deviations, 0.95)
    }

    /// Whether its texture starts at the top, or changes far more with depth than across it. A mammogram's does neither.
    pub fn is_layered(&self, thumbnail: &Thumbnail) -> bool {
        let [across, down] = [[1.0, 0.0], [0.0, 1.0]].map(|[offset_x, offset_y]| {
            let compute_difference = |&[x, y]: &[f32; 2]| {
                (thumbnail.get_level([x, y]) - thumbnail.get_level([x + offset_x, y + offset_y])).abs()
            };
            quantile(self.seed.cells.iter().map(compute_difference), 0.75)
        });
        let near_field = Rect { height: self.bounds.height / 4.0, ..self.bounds };
        let near_cell_count = self.seed.cells.iter().filter(|&&cell| near_field.contains(cell)).count();
        let has_skin =
            (near_cell_count * CELL_SIZE.pow(2)) as f32 >= MIN_NEAR_FIELD_TEXTURE * near_field.area();
        has_skin || down > MIN_LAYERING_RATIO * across
    }

    /// Whether a screenshot has more around it than the black below the deepest echoes.
    pub fn has_surroundings(&self, thumbnail: &Thumbnail) -> bool {
        let y = Side::BOTTOM.get_position(self.bounds) + BACKGROUND_DISTANCE;
        let levels = divide_span(Side::BOTTOM.get_span(self.bounds), SAMPLE_COUNT)
            .map(|x| thumbnail.get_level([x, y]));
        let is_black_below = quantile(levels, 0.5) <= MAX_BLACK_LEVEL;
        self.inner_sides.iter().any(|&side| side != Side::BOTTOM || !is_black_below)
    }
}

/// Returns a quantile of the second difference between neighbouring strips at `position`. It is near 0 on a background.
fn measure_roughness(profiles: &[Vec<f32>], position: f32, level: f32) -> f32 {
    let levels: Vec<f32> = profiles.iter().map(|profile| sample_profile(profile, position)).collect();
    quantile(levels.array_windows().map(|[before, at, after]| (at - (before + after) / 2.0).abs()), level)
}
