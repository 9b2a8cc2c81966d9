//! Where an image shows tissue, and whether it must be read in parts.

use super::find_declared_task;
use crate::Rect;
use crate::geometry::iterate_cell_centres;
use crate::imaging::{Image, Pane};
use crate::recipe::{Recipe, Region, Task};
use crate::scan_area::{ScanLayout, detect_scan_layout};
use crate::segmentation::{TissueMask, TissueShape, find_seam};
use crate::transform::{ImageStatistics, get_tissue_bounds};

/// In pixels.
pub const MIN_BOX_SIDE: f32 = 4.0;
/// A box with less of its area on tissue holds no lesion. One at the skin line is about half on tissue.
const MIN_TISSUE_FRACTION: f32 = 0.25;
/// A seam counts only if this fraction of the user's box lies on one side of it.
const MIN_BOX_OVERLAP: f32 = 0.9;

/// Returns the panes among an interface, unless the file declares its own or the image cannot be ultrasound.
pub fn find_scan_layout(image: &Image, task: Option<Task>) -> Option<ScanLayout> {
    let may_be_ultrasound =
        task.into_iter().chain(find_declared_task(&image.metadata)).all(|task| task == Task::Ultrasound);
    if may_be_ultrasound && image.metadata.panes.is_empty() {
        detect_scan_layout(&image.pixels)
    } else {
        None
    }
}

/// Returns a mask for each declared pane, or one for the whole image.
pub fn detect_tissue(image: &Image, task: Option<Task>) -> Vec<TissueMask> {
    let shape = match task.or(find_declared_task(&image.metadata)) {
        Some(Task::Mammography) | None => TissueShape::Contour,
        Some(_) => TissueShape::Rectangle,
    };
    let mut areas: Vec<Rect> = image.metadata.panes.iter().map(|pane| pane.bounds).collect();
    if areas.is_empty() {
        areas.push(Rect::from_size(image.pixels.dimensions()));
    }
    areas.into_iter().map(|area| TissueMask::detect(&image.pixels, area, shape)).collect()
}

pub fn is_box_on_tissue(image: &Image, task: Task, lesion_box: Rect) -> bool {
    covers_box(&detect_tissue(image, Some(task)), lesion_box)
}

fn covers_box(masks: &[TissueMask], lesion_box: Rect) -> bool {
    const GRID_SIZE: usize = 16;
    let points = iterate_cell_centres(GRID_SIZE).map(|cell| lesion_box.to_absolute(cell));
    let tissue_count = points.filter(|&point| masks.iter().any(|mask| mask.contains(point))).count();
    tissue_count as f32 / GRID_SIZE.pow(2) as f32 >= MIN_TISSUE_FRACTION
}

/// Returns the two sides of a dual ultrasound screen that declares no panes, unless `user_box` straddles them.
pub fn split_at_seam(image: &Image, user_box: Option<Rect>) -> Option<[Pane; 2]> {
    let area = get_tissue_bounds(image);
    let tissue_bounds = TissueMask::detect(&image.pixels, area, TissueShape::Rectangle).find_bounds()?;
    let x = find_seam(&image.pixels, tissue_bounds)?;
    let sides = [Rect { width: x - area.x, ..area }, Rect { x, width: area.x + area.width - x, ..area }];
    let is_on_one_side =
        |user_box: Rect| sides.iter().any(|side| user_box.compute_overlap(side) >= MIN_BOX_OVERLAP);
    user_box.is_none_or(is_on_one_side).then(|| sides.map(|bounds| Pane { bounds, spacing: None }))
}

/// Whether inference for `task` would find no interface or seam in `image`, and would accept `lesion_box`.
pub fn has_plain_layout(image: &Image, task: Task, lesion_box: Option<Rect>) -> bool {
    let may_have_seam = task == Task::Ultrasound && image.metadata.panes.len() <= 1;
    if !may_have_seam && lesion_box.is_none() {
        return true;
    }
    let masks = detect_tissue(image, Some(task));
    let has_seam =
        may_have_seam && masks[0].find_bounds().and_then(|bounds| find_seam(&image.pixels, bounds)).is_some();
    let is_usable = |lesion_box: Rect| {
        lesion_box.width.min(lesion_box.height) >= MIN_BOX_SIDE && covers_box(&masks, lesion_box)
    };
    !has_seam && lesion_box.is_none_or(is_usable) && find_scan_layout(image, Some(task)).is_none()
}

/// Returns the side of the tiles, in pixels, if `recipe` scores tiles and an image of this size holds several.
pub fn find_tile_size(
    recipe: &Recipe,
    (width, height): (u32, u32),
    statistics: &ImageStatistics,
) -> Option<u32> {
    let Region::Patch(tile_size) = recipe.region else { return None };
    (statistics.shorter_side >= tile_size / 2 && width.max(height) >= tile_size * 3 / 2).then_some(tile_size)
}
