//! A rectangle as it appears in a picture, perhaps in perspective.

use imageproc::geometric_transformations::Projection;
use serde::{Deserialize, Serialize};

use crate::Rect;

const UNIT_CORNERS: [[f32; 2]; 4] = [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]];

/// The `[x, y]` pixels of its corners, clockwise from the top left.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Quadrilateral(pub [[f32; 2]; 4]);

#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const QUADRILATERAL: &str =
    "export type Quadrilateral = [[number, number], [number, number], [number, number], [number, number]];";

impl Quadrilateral {
    pub fn get_bounds(&self) -> Rect {
        Rect::from_points(&self.0)
    }

    /// Whether it is an axis-aligned rectangle whose first corner is the top left, to within half a pixel.
    pub fn is_upright(&self) -> bool {
        let upright = Quadrilateral::from(self.get_bounds());
        self.0.iter().zip(upright.0).all(|(&corner, expected)| compute_distance(corner, expected) <= 0.5)
    }

    /// Whether it is convex, with its corners in clockwise order.
    pub fn is_valid(&self) -> bool {
        (0..4).all(|index| self.compute_side_distance(index, self.0[(index + 2) % 4]) > 0.0)
            && (0..4).all(|index| self.compute_side_distance(index, self.0[(index + 3) % 4]) > 0.0)
    }

    pub fn contains(&self, point: [f32; 2]) -> bool {
        (0..4).all(|index| self.compute_side_distance(index, point) >= 0.0)
    }

    /// Returns the mean length of its top and bottom, and that of its sides.
    pub fn measure_size(&self) -> [f32; 2] {
        let [top, right, bottom, left] =
            std::array::from_fn(|index| compute_distance(self.0[index], self.0[(index + 1) % 4]));
        [(top + bottom) / 2.0, (left + right) / 2.0]
    }

    /// Returns the homography that makes it an upright rectangle at the origin, `scale` times its own size.
    pub fn compute_straightening_projection(&self, scale: f32) -> Option<Projection> {
        let [width, height] = self.measure_size();
        let target = Quadrilateral::from(Rect::from([0.0, 0.0, width, height]).scale(scale));
        Projection::from_control_points(self.0.map(Into::into), target.0.map(Into::into))
    }

    pub fn project(&self, projection: Projection) -> Self {
        Quadrilateral(self.0.map(|corner| project_point(projection, corner)))
    }

    /// Returns how far `point` lies on the inner side of the side that starts at corner `index`.
    fn compute_side_distance(&self, index: usize, [x, y]: [f32; 2]) -> f32 {
        let (start, end) = (self.0[index], self.0[(index + 1) % 4]);
        ((end[0] - start[0]) * (y - start[1]) - (end[1] - start[1]) * (x - start[0]))
            / compute_distance(start, end)
    }
}

impl From<Rect> for Quadrilateral {
    fn from(rect: Rect) -> Self {
        Quadrilateral(UNIT_CORNERS.map(|corner| rect.to_absolute(corner)))
    }
}

pub fn project_point(projection: Projection, [x, y]: [f32; 2]) -> [f32; 2] {
    (projection * (x, y)).into()
}

pub fn compute_distance(a: [f32; 2], b: [f32; 2]) -> f32 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}
