//! De-identifying an image for export: all but its tissue and its lesions is blacked out.

use image::Rgb;
use serde::Deserialize;

use crate::imaging::{Image, Pane};
use crate::input_checks::{detect_tissue, find_scan_layout};
use crate::recipe::Task;
use crate::{Quadrilateral, Rect};

/// Kept on each side of a lesion, as a fraction of its box, so that its margin can be assessed.
const LESION_CONTEXT: f32 = 0.1;

#[derive(Debug, Clone, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Masking {
    /// The kind of image, if it is known.
    pub task: Option<Task>,
    /// These are never hidden.
    pub lesions: Vec<Rect>,
    /// Hidden as well, for burnt-in text that lies on the tissue.
    pub margins: Margins,
    /// The part that the user chose to read, if any. All outside it is hidden.
    #[serde(default)]
    pub scan_area: Option<Quadrilateral>,
}

/// The inset from each edge, as a fraction of the image's height or width.
#[derive(Debug, Clone, Copy, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Margins {
    pub top: f32,
    pub bottom: f32,
    pub left: f32,
    pub right: f32,
}

impl Masking {
    /// Sets every pixel that is outside the tissue or in the margins to black, unless it is near a lesion.
    pub fn apply(&self, image: &mut Image) {
        let bounds = Rect::from_size(image.pixels.dimensions());
        let areas = match self.scan_area {
            Some(area) => vec![area],
            None => find_scan_layout(image, self.task).map(|layout| layout.panes).unwrap_or_default(),
        };
        if image.metadata.panes.is_empty() {
            let area_bounds = areas.iter().filter_map(|area| area.get_bounds().intersect(&bounds));
            image.metadata.panes = area_bounds.map(|bounds| Pane { bounds, spacing: None }).collect();
        }
        let tissue_masks = detect_tissue(image, self.task);
        let Margins { top, bottom, left, right } = self.margins;
        let inside_margins = Rect::from_points(
            &[[left, top], [1.0 - right, 1.0 - bottom]].map(|corner| bounds.to_absolute(corner)),
        );
        let protected: Vec<Rect> = self.lesions.iter().map(|lesion| lesion.expand(LESION_CONTEXT)).collect();
        for (x, y, pixel) in image.pixels.enumerate_pixels_mut() {
            let point = [x as f32 + 0.5, y as f32 + 0.5];
            let is_tissue = inside_margins.contains(point)
                && tissue_masks.iter().any(|mask| mask.contains(point))
                && (areas.is_empty() || areas.iter().any(|area| area.contains(point)));
            if !is_tissue && !protected.iter().any(|lesion| lesion.contains(point)) {
                *pixel = Rgb([0; 3]);
            }
        }
    }
}
