//! Axis-aligned rectangles in image coordinates.

use serde::{Deserialize, Serialize};

/// A box in pixels with its origin at the top left, written `[x, y, width, height]`.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(from = "[f32; 4]", into = "[f32; 4]")]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const RECT: &str = "export type Rect = [number, number, number, number];";

impl Rect {
    /// Returns the bounds of an image of this size.
    pub fn from_size((width, height): (u32, u32)) -> Self {
        [0.0, 0.0, width as f32, height as f32].into()
    }

    pub fn from_centre([x, y]: [f32; 2], width: f32, height: f32) -> Self {
        [x - width / 2.0, y - height / 2.0, width, height].into()
    }

    pub fn centre(&self) -> [f32; 2] {
        [self.x + self.width / 2.0, self.y + self.height / 2.0]
    }

    pub fn area(&self) -> f32 {
        self.width * self.height
    }

    /// Maps coordinates in which the box spans `0.0..=1.0` to pixels.
    pub fn to_absolute(&self, [relative_x, relative_y]: [f32; 2]) -> [f32; 2] {
        [self.x + relative_x * self.width, self.y + relative_y * self.height]
    }

    /// The inverse of [`Rect::to_absolute`].
    pub fn to_relative(&self, [x, y]: [f32; 2]) -> [f32; 2] {
        [(x - self.x) / self.width, (y - self.y) / self.height]
    }

    pub fn contains(&self, point: [f32; 2]) -> bool {
        self.to_relative(point).iter().all(|fraction| (0.0..=1.0).contains(fraction))
    }

    /// Returns the distance of `point` from the centre, scaled so that it is 1 on the inscribed ellipse.
    pub fn compute_normalized_radius(&self, point: [f32; 2]) -> f32 {
        let [relative_x, relative_y] = self.to_relative(point);
        2.0 * (relative_x - 0.5).hypot(relative_y - 0.5)
    }

    /// Returns the box with `margin` times its size added on each side.
    pub fn expand(&self, margin: f32) -> Rect {
        Rect::from_centre(
            self.centre(),
            self.width * (1.0 + 2.0 * margin),
            self.height * (1.0 + 2.0 * margin),
        )
    }

    /// Returns the same box on an image resized by `factor`.
    pub fn scale(&self, factor: f32) -> Rect {
        <[f32; 4]>::from(*self).map(|value| value * factor).into()
    }

    /// Moves each edge to the nearest whole pixel.
    pub fn round_edges(&self) -> Rect {
        Rect::from_points(&[[0.0; 2], [1.0; 2]].map(|corner| self.to_absolute(corner).map(f32::round)))
    }

    pub fn translate(&self, [offset_x, offset_y]: [f32; 2]) -> Rect {
        Rect { x: self.x + offset_x, y: self.y + offset_y, ..*self }
    }

    /// Iterates over equal cells, in row-major order.
    pub fn split_into_grid(self, column_count: usize, row_count: usize) -> impl Iterator<Item = Rect> {
        let (width, height) = (self.width / column_count as f32, self.height / row_count as f32);
        let get_corner = move |index: usize| {
            (self.x + (index % column_count) as f32 * width, self.y + (index / column_count) as f32 * height)
        };
        (0..column_count * row_count).map(get_corner).map(move |(x, y)| Rect { x, y, width, height })
    }

    /// Returns the bounding box of `points`.
    pub fn from_points(points: &[[f32; 2]]) -> Rect {
        let [x, y] = [0, 1].map(|axis| points.iter().map(|point| point[axis]).fold(f32::MAX, f32::min));
        let [right, bottom] =
            [0, 1].map(|axis| points.iter().map(|point| point[axis]).fold(f32::MIN, f32::max));
        Rect { x, y, width: right - x, height: bottom - y }
    }

    /// Returns the bounding box of both.
    pub fn union(self, other: Rect) -> Rect {
        Rect::from_points(
            [self, other].map(|rect| [rect.to_absolute([0.0; 2]), rect.to_absolute([1.0; 2])]).as_flattened(),
        )
    }

    /// Returns the fraction of this box's area that lies in `other`.
    pub fn compute_overlap(&self, other: &Rect) -> f32 {
        self.intersect(other).map_or(0.0, |intersection| intersection.area() / self.area())
    }

    /// Returns the intersection over the union.
    pub fn compute_iou(&self, other: &Rect) -> f32 {
        let shared_area = self.intersect(other).map_or(0.0, |intersection| intersection.area());
        shared_area / (self.area() + other.area() - shared_area).max(f32::MIN_POSITIVE)
    }

    /// Returns `None` if the intersection has no area.
    pub fn intersect(&self, other: &Rect) -> Option<Rect> {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let width = (self.x + self.width).min(other.x + other.width) - x;
        let height = (self.y + self.height).min(other.y + other.height) - y;
        (width > 0.0 && height > 0.0).then_some(Rect { x, y, width, height })
    }
}

impl From<[f32; 4]> for Rect {
    fn from([x, y, width, height]: [f32; 4]) -> Self {
        Rect { x, y, width, height }
    }
}

impl From<Rect> for [f32; 4] {
    fn from(rect: Rect) -> Self {
        [rect.x, rect.y, rect.width, rect.height]
    }
}

/// Iterates over the centres of a square grid's cells, in row-major order, as `[x, y]` in `0.0..1.0`.
pub fn iterate_cell_centres(grid_size: usize) -> impl Iterator<Item = [f32; 2]> {
    (0..grid_size * grid_size).map(move |cell| {
        [cell % grid_size, cell / grid_size].map(|index| (index as f32 + 0.5) / grid_size as f32)
    })
}
