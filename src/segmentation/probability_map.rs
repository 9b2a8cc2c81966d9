//! A grid of lesion probabilities, and its connected components.

use image::{GrayImage, Luma};
use imageproc::contours::{BorderType, find_contours};
use imageproc::region_labelling::{Connectivity, connected_components};

use super::contour::{Contour, is_foreground};
use crate::Rect;
use crate::geometry::iterate_cell_centres;

/// The size of the grid that a map is resampled to for contour tracing.
const TRACING_GRID_SIZE: usize = 160;
const MASK_GRID_SIZE: usize = 96;

/// A square grid of values stretched over a region of the image.
#[derive(Debug, Clone)]
pub struct ProbabilityMap {
    /// In the image's pixels.
    pub region: Rect,
    pub grid_size: usize,
    /// `[y][x]`.
    pub values: Vec<f32>,
}

/// A connected area of high probability.
#[derive(Debug, Clone)]
pub struct Component {
    pub contour: Contour,
    /// The highest probability inside it.
    pub peak: f32,
    /// The probability summed over it, divided by the map's cell count.
    pub mass: f32,
}

#[derive(Clone, Copy, Default)]
struct ComponentStatistics {
    peak: f32,
    mass: f32,
}

impl ProbabilityMap {
    /// Evaluates `compute_value` at each cell's centre, in the image's pixels.
    pub fn from_fn(region: Rect, grid_size: usize, compute_value: impl Fn([f32; 2]) -> f32) -> Self {
        let values =
            iterate_cell_centres(grid_size).map(|centre| compute_value(region.to_absolute(centre))).collect();
        ProbabilityMap { region, grid_size, values }
    }

    /// Returns the foreground of `mask`, over its bounding box. `None` if there is no foreground.
    pub fn from_mask(mask: &GrayImage) -> Option<Self> {
        let mut corners = Vec::new();
        for (y, row) in mask.chunks(mask.width() as usize).enumerate() {
            if let Some(first) = row.iter().position(|&level| is_foreground(level))
                && let Some(last) = row.iter().rposition(|&level| is_foreground(level))
            {
                corners.extend([[first as f32, y as f32], [(last + 1) as f32, (y + 1) as f32]]);
            }
        }
        let sample_mask = |[x, y]: [f32; 2]| f32::from(is_foreground(mask[(x as u32, y as u32)][0]));
        (!corners.is_empty())
            .then(|| ProbabilityMap::from_fn(Rect::from_points(&corners), MASK_GRID_SIZE, sample_mask))
    }

    /// Returns the bilinear interpolation at `point`, in the image's pixels. It is 0 outside the region.
    pub fn interpolate(&self, point: [f32; 2]) -> f32 {
        if !self.region.contains(point) {
            return 0.0;
        }
        let last_index = self.grid_size - 1;
        let [x, y] = self
            .region
            .to_relative(point)
            .map(|fraction| (fraction * self.grid_size as f32 - 0.5).clamp(0.0, last_index as f32));
        let interpolate_row = |row_index: usize| {
            let row = &self.values[row_index.min(last_index) * self.grid_size..];
            row[x as usize] * (1.0 - x.fract()) + row[(x as usize + 1).min(last_index)] * x.fract()
        };
        interpolate_row(y as usize) * (1.0 - y.fract()) + interpolate_row(y as usize + 1) * y.fract()
    }

    pub fn get_peak(&self) -> f32 {
        self.values.iter().copied().fold(0.0, f32::max)
    }

    /// Returns the contour of the top-ranked component above half of the peak.
    pub fn find_strongest_contour(&self) -> Option<Contour> {
        self.find_components(0.5).into_iter().next().map(|component| component.contour)
    }

    /// Returns the components above `peak_fraction` of the map's peak, in descending order of `mass * peak^8`.
    pub fn find_components(&self, peak_fraction: f32) -> Vec<Component> {
        let threshold = peak_fraction * self.get_peak();
        let values =
            ProbabilityMap::from_fn(self.region, TRACING_GRID_SIZE, |point| self.interpolate(point)).values;
        // A blank border of one cell lets the tracer close a contour that touches the region's edge.
        let padded_size = TRACING_GRID_SIZE as u32 + 2;
        let get_value = |x: u32, y: u32| values[(y as usize - 1) * TRACING_GRID_SIZE + x as usize - 1];
        let mask = GrayImage::from_fn(padded_size, padded_size, |x, y| {
            let is_interior = [x, y].iter().all(|index| (1..padded_size - 1).contains(index));
            Luma([u8::from(is_interior && get_value(x, y) > threshold)])
        });

        let labels = connected_components(&mask, Connectivity::Eight, Luma([0]));
        let label_count = labels.iter().max().map_or(1, |&max_label| max_label as usize + 1);
        let mut statistics_by_label = vec![ComponentStatistics::default(); label_count];
        for (x, y, &Luma([label])) in labels.enumerate_pixels() {
            if label > 0 {
                let statistics = &mut statistics_by_label[label as usize];
                statistics.peak = statistics.peak.max(get_value(x, y));
                statistics.mass += get_value(x, y) / values.len() as f32;
            }
        }

        let mut components = Vec::new();
        for border in find_contours::<u32>(&mask) {
            if border.border_type != BorderType::Outer || border.parent.is_some() {
                continue;
            }
            let to_image_point = |x: u32, y: u32| {
                self.region.to_absolute([x, y].map(|index| (index as f32 - 0.5) / TRACING_GRID_SIZE as f32))
            };
            let points: Vec<_> = border.points.iter().map(|point| to_image_point(point.x, point.y)).collect();
            let contour = Contour::from_border(&points);
            if contour.get_bounds().area() > 0.0 {
                let Luma([label]) = labels[(border.points[0].x, border.points[0].y)];
                let ComponentStatistics { peak, mass } = statistics_by_label[label as usize];
                components.push(Component { contour, peak, mass });
            }
        }
        // A small confident component outranks a large uncertain one.
        let compute_rank = |component: &Component| component.mass * component.peak.powi(8);
        components.sort_by(|a, b| compute_rank(b).total_cmp(&compute_rank(a)));
        components
    }
}

#[test]
fn components_have_the_expected_bounds_and_peaks_even_at_the_edge() {
    let (large, small) = (Rect::from([100.0, 60.0, 160.0, 80.0]), Rect::from([350.0, 150.0, 60.0, 60.0]));
    let map = ProbabilityMap::from_fn([100.0, 50.0, 400.0, 200.0].into(), 64, |point| {
        let [in_large, in_small] =
            [large, small].map(|ellipse| f32::from(ellipse.compute_normalized_radius(point) < 1.0));
        in_large + 0.8 * in_small
    });
    let components = map.find_components(0.5);
    assert_eq!(components.len(), 2);
    for (component, (expected_bounds, expected_peak)) in components.iter().zip([(large, 1.0), (small, 0.8)]) {
        let bounds = component.contour.get_bounds();
        let intersection = bounds.intersect(&expected_bounds).unwrap();
        assert!(intersection.area() > 0.8 * expected_bounds.area().max(bounds.area()), "{bounds:?}");
        assert!((component.peak - expected_peak).abs() < 1e-4);
    }
}
