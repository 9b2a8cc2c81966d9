//! The user's scale, from two depth marks, for a picture that states no pixel spacing.

use imageproc::geometric_transformations::Projection;
use serde::Deserialize;

use crate::imaging::ImageMetadata;
use crate::quadrilateral::{compute_distance, project_point};
use crate::{Quadrilateral, Rect, Result};

/// Between the two points.
const MIN_PIXELS: f32 = 10.0;
const MAX_MILLIMETRES: f32 = 1000.0;

/// Two points in source pixels, and the true distance between them.
#[derive(Debug, Clone, Copy, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ScaleCalibration {
    pub from: [f32; 2],
    pub to: [f32; 2],
    pub millimetres: f32,
}

impl ScaleCalibration {
    pub fn validate(&self) -> Result<()> {
        let is_valid = (MIN_PIXELS..f32::INFINITY).contains(&compute_distance(self.from, self.to))
            && (1.0..=MAX_MILLIMETRES).contains(&self.millimetres);
        if is_valid {
            Ok(())
        } else {
            Err(engine_error!("scale-invalid", pixels = MIN_PIXELS, millimetres = MAX_MILLIMETRES))
        }
    }

    pub(super) fn project(self, projection: Projection) -> Self {
        ScaleCalibration {
            from: project_point(projection, self.from),
            to: project_point(projection, self.to),
            ..self
        }
    }

    /// Sets the spacing of the nearest pane, or of the whole image if it has at most one. Panes can differ in depth.
    pub(super) fn set_spacing(&self, metadata: &mut ImageMetadata) {
        let aspect_ratio = metadata.get_aspect_ratio();
        let width = self.millimetres / measure_pixels([self.from, self.to], aspect_ratio);
        let spacing = Some([width, width * aspect_ratio]);
        if let Some(index) = find_nearest(metadata.panes.iter().map(|pane| pane.bounds), self.from) {
            metadata.panes[index].spacing = spacing;
        }
        if metadata.panes.len() <= 1 {
            metadata.spacing = spacing;
        }
    }

    /// Returns the millimetres between two source points, or `None` if they lie in another of `scan_areas` than the
    /// depth marks do. `aspect_ratio` is a pixel's height divided by its width.
    pub fn measure_length(
        &self,
        points: [[f32; 2]; 2],
        scan_areas: &[Quadrilateral],
        aspect_ratio: f32,
    ) -> Option<f32> {
        let find_area = |point| find_nearest(scan_areas.iter().map(Quadrilateral::get_bounds), point);
        let area_index = find_area(self.from);
        if points.iter().any(|&point| find_area(point) != area_index) {
            return None;
        }
        let projection = area_index.map_or(Some(Projection::scale(1.0, 1.0)), |index| {
            scan_areas[index].compute_straightening_projection(1.0)
        })?;
        let measure = |points: [[f32; 2]; 2]| {
            measure_pixels(points.map(|point| project_point(projection, point)), aspect_ratio)
        };
        Some(self.millimetres * measure(points) / measure([self.from, self.to]))
    }
}

/// Returns a distance in pixel widths.
fn measure_pixels(points: [[f32; 2]; 2], aspect_ratio: f32) -> f32 {
    let [from, to] = points.map(|[x, y]| [x, y * aspect_ratio]);
    compute_distance(from, to)
}

fn find_nearest(rects: impl Iterator<Item = Rect>, point: [f32; 2]) -> Option<usize> {
    let distances = rects.map(|rect| {
        compute_distance(
            point,
            rect.to_absolute(rect.to_relative(point).map(|fraction| fraction.clamp(0.0, 1.0))),
        )
    });
    distances.enumerate().min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
}
