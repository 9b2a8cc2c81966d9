//! A lesion's size and shape, measured on its contour.

use serde::{Deserialize, Serialize};

use super::contour::Contour;
use super::moments::Moments;
use crate::Rect;

/// A contour is irregular if its RMS deviation from the equivalent ellipse exceeds this fraction of the radius.
const MAX_ELLIPSE_DEVIATION: f32 = 0.09;
/// An ellipse is round if the ratio of its axes is below this.
const MAX_ROUND_AXIS_RATIO: f32 = 1.2;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Shape {
    Round,
    Oval,
    Irregular,
}

/// Lengths are in mm if the pixel spacing is known, and otherwise in pixel widths. The field names are JSON keys.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Dimensions {
    pub in_mm: bool,
    pub width: f32,
    pub depth: f32,
    /// The largest diameter in any direction.
    pub longest: f32,
    pub depth_to_width: f32,
    /// `None` for a box.
    pub shape: Option<Shape>,
}

impl Dimensions {
    /// `spacing` is a pixel's `[width, height]` in mm. Without it, `aspect_ratio` is its height divided by its width.
    pub fn from_contour(contour: &Contour, spacing: Option<[f32; 2]>, aspect_ratio: f32) -> Self {
        let [scale_x, scale_y] = spacing.unwrap_or([1.0, aspect_ratio]);
        let vertices: Vec<_> = contour.0.iter().map(|[x, y]| [x * scale_x, y * scale_y]).collect();
        let Rect { width, height: depth, .. } = Rect::from_points(&vertices);
        let mut longest = 0.0f32;
        for a in &vertices {
            for b in &vertices {
                longest = longest.max((a[0] - b[0]).hypot(a[1] - b[1]));
            }
        }
        Dimensions {
            in_mm: spacing.is_some(),
            width,
            depth,
            longest,
            depth_to_width: depth / width,
            shape: Some(classify_shape(&vertices)),
        }
    }

    /// Measures a box that was drawn around a lesion. Its longer side stands for the largest diameter.
    pub fn from_box(bounds: Rect, spacing: Option<[f32; 2]>, aspect_ratio: f32) -> Self {
        let [scale_x, scale_y] = spacing.unwrap_or([1.0, aspect_ratio]);
        let (width, depth) = (bounds.width * scale_x, bounds.height * scale_y);
        let (longest, depth_to_width) = (width.max(depth), depth / width);
        Dimensions { in_mm: spacing.is_some(), width, depth, longest, depth_to_width, shape: None }
    }
}

/// Compares a polygon with the ellipse that has the same centroid and second moments of area.
fn classify_shape(vertices: &[[f32; 2]]) -> Shape {
    let moments = Moments::from_polygon(vertices);
    let [xx, yy, xy] = moments.covariance;
    let squared_deviations = vertices.iter().map(|[x, y]| {
        let (x, y) = (x - moments.centroid[0], y - moments.centroid[1]);
        // The Mahalanobis distance is 2 on the ellipse.
        let radius = ((yy * x * x - 2.0 * xy * x * y + xx * y * y) / (xx * yy - xy * xy)).sqrt() / 2.0;
        (radius - 1.0).powi(2)
    });
    let rms_deviation = (squared_deviations.sum::<f32>() / vertices.len() as f32).sqrt();
    let [major_variance, minor_variance] = moments.compute_principal_variances();
    if rms_deviation > MAX_ELLIPSE_DEVIATION {
        Shape::Irregular
    } else if major_variance / minor_variance < MAX_ROUND_AXIS_RATIO * MAX_ROUND_AXIS_RATIO {
        Shape::Round
    } else {
        Shape::Oval
    }
}

#[test]
fn synthetic_contours_have_the_expected_size_and_shape() {
    let create_contour = |elongation: f32, lobe_amplitude: f32| {
        let compute_vertex = |index: usize| {
            let angle = index as f32 * std::f32::consts::TAU / 64.0;
            let radius = 20.0 * (1.0 + lobe_amplitude * (5.0 * angle).cos());
            [300.0 + elongation * radius * angle.cos(), 200.0 + radius * angle.sin()]
        };
        Contour((0..64).map(compute_vertex).collect())
    };
    for (contour, spacing, expected) in [
        (create_contour(1.0, 0.0), None, Shape::Round),
        (create_contour(2.0, 0.0), None, Shape::Oval),
        (create_contour(2.0, 0.0), Some([0.1, 0.2]), Shape::Round),
        (create_contour(1.5, 0.25), None, Shape::Irregular),
    ] {
        assert_eq!(Dimensions::from_contour(&contour, spacing, 1.0).shape, Some(expected));
    }
    let ellipse = create_contour(2.0, 0.0);
    assert!((Dimensions::from_contour(&ellipse, None, 2.0).depth_to_width - 1.0).abs() < 1e-3);
    let Dimensions { in_mm, width, depth, longest, depth_to_width, .. } =
        Dimensions::from_contour(&ellipse, Some([0.1, 0.1]), 1.0);
    assert!(in_mm);
    crate::test_support::assert_all_close(
        &[width, depth, longest, depth_to_width],
        &[8.0, 4.0, 8.0, 0.5],
        1e-3,
    );
}
