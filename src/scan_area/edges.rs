//! Evidence of an interface's straight edges: steps in level, beyond which the picture is flat.

use crate::Rect;

/// A larger step counts as this many levels.
const MAX_STEP: f32 = 12.0;
/// Texture outside a boundary counts against it this many times over, and up to [`MAX_PENALTY`] levels in one strip.
const TEXTURE_WEIGHT: f32 = 2.0;
const MAX_PENALTY: f32 = 4.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Side {
    /// 0 for the left and the right, and 1 for the top and the bottom.
    pub axis: usize,
    /// The direction along `axis` that leads out of the pane: -1 or 1.
    pub outwards: f32,
}

impl Side {
    pub const TOP: Side = Side { axis: 1, outwards: -1.0 };
    pub const RIGHT: Side = Side { axis: 0, outwards: 1.0 };
    pub const BOTTOM: Side = Side { axis: 1, outwards: 1.0 };
    pub const LEFT: Side = Side { axis: 0, outwards: -1.0 };
    pub const ALL: [Side; 4] = [Side::TOP, Side::RIGHT, Side::BOTTOM, Side::LEFT];

    /// Returns where this side of `rect` lies on its axis.
    pub fn get_position(self, rect: Rect) -> f32 {
        rect.to_absolute([self.outwards.max(0.0); 2])[self.axis]
    }

    /// Returns the start and the end of this side of `rect`, on the other axis.
    pub fn get_span(self, rect: Rect) -> [f32; 2] {
        [0.0, 1.0].map(|fraction| rect.to_absolute([fraction; 2])[1 - self.axis])
    }

    /// Returns `rect` with this side moved to `position`.
    pub fn move_to(self, rect: Rect, position: f32) -> Rect {
        let mut corners = [[0.0; 2], [1.0; 2]].map(|corner| rect.to_absolute(corner));
        corners[usize::from(self.outwards > 0.0)][self.axis] = position;
        Rect::from_points(&corners)
    }
}

/// Returns the point at `position` on `axis`, and at `along` on the other axis.
pub fn create_point(axis: usize, position: f32, along: f32) -> [f32; 2] {
    if axis == 0 { [position, along] } else { [along, position] }
}

/// Iterates over the centres of `count` equal parts of a span.
pub fn divide_span([start, end]: [f32; 2], count: usize) -> impl Iterator<Item = f32> + Clone {
    (0..count).map(move |index| start + (end - start) * (index as f32 + 0.5) / count as f32)
}

/// Returns the step across the pixel boundary at `position`, less `noise` and the variation further `outwards`, in
/// levels. `profile` has the levels along one axis. Blur spreads a step over 3 pixels.
pub fn compute_step_evidence(profile: &[f32], position: f32, outwards: f32, noise: f32) -> f32 {
    let get_level = |distance: f32| sample_profile(profile, position + outwards * distance);
    let outside = get_level(1.5);
    let step = (get_level(-1.5) - outside).abs();
    let differences = [2.5, 3.5, 4.5].map(|distance| (get_level(distance) - outside).abs());
    let variation = differences.into_iter().fold(0.0, f32::max);
    let sharpness = ((get_level(-0.5) - get_level(0.5)).abs() / (step + 1.0)).min(1.0);
    (step - TEXTURE_WEIGHT * variation - noise).clamp(-MAX_PENALTY, MAX_STEP) * (0.7 + 0.3 * sharpness)
}

/// A position beyond `profile` takes the level at its end.
pub fn sample_profile(profile: &[f32], position: f32) -> f32 {
    profile[(position as usize).min(profile.len() - 1)]
}
