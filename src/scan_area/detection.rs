//! From regions of texture to panes, and whether the picture is a photograph.

use image::RgbImage;

use super::gutter::PaneSeed;
use super::pane::{FittedPane, Medium};
use super::perspective::Perspective;
use super::snapping::snap_to_pixels;
use super::texture::{CELL_SIZE, TextureRegion, find_texture_regions};
use super::thumbnail::Thumbnail;
use crate::geometry::iterate_cell_centres;
use crate::imaging::limits::MAX_PANES;
use crate::{Quadrilateral, Rect};

/// A picture with a shorter side, in pixels, has no room for an interface around a readable pane.
const MIN_PICTURE_SIDE: u32 = 200;
const MAX_ASPECT_RATIO: u32 = 6;
/// A picture with less flat area has sensor noise, or is all tissue.
const MIN_FLAT_FRACTION: f32 = 0.04;
/// With this much, and a pane that has three upright edges, it is not searched for tilt.
const SCREENSHOT_FLAT_FRACTION: f32 = 0.3;
/// Texture that spans this fraction of the picture's width, and covers this fraction of its area, is no photograph's.
const MAX_PANE_WIDTH: f32 = 0.95;
const MAX_TEXTURE_AREA: f32 = 0.45;
/// The fewest cells of texture in the largest pane.
const MIN_CELL_COUNT: usize = 100;
/// Of the most cells that a pane has. Anything less is a patch of the interface.
const MIN_RELATIVE_CELL_COUNT: f32 = 0.15;
/// Likewise, of a further pane's own area.
const MIN_TEXTURE_AREA: f32 = 0.15;
/// In the thumbnail's pixels.
const MIN_PANE_SIDE: f32 = 32.0;
/// Of the largest pane's area. Anything smaller is a thumbnail of an earlier image.
const MIN_RELATIVE_AREA: f32 = 0.2;
/// Likewise. Tissue that is too small or too faint to be read as a pane counts as unread from this size.
const MIN_UNREAD_RELATIVE_AREA: f32 = 0.08;
/// Two panes that share this much of the smaller are one, which a shadow divides.
const MAX_OVERLAP: f32 = 0.3;
/// In the thumbnail's pixels: how far an edge can be from where the thumbnail shows it.
const SNAP_RADIUS: f32 = 3.0;

#[derive(Debug, Clone, PartialEq)]
pub struct ScanLayout {
    /// Never empty. In source pixels, and upright unless the picture is a photograph.
    pub panes: Vec<Quadrilateral>,
    pub is_photograph: bool,
    /// Further regions of tissue, which are too small or too faint to be among `panes`.
    pub unread_pane_count: usize,
}

#[derive(Default)]
struct FittedPanes {
    readable: Vec<FittedPane>,
    unread_count: usize,
}

impl ScanLayout {
    /// Returns the layout of an `area` that the user marked, in a picture that has the `detected` layout.
    pub fn from_marked_area(area: Quadrilateral, detected: Option<&ScanLayout>) -> Self {
        let is_photograph = !area.is_upright() || detected.is_some_and(|layout| layout.is_photograph);
        ScanLayout { panes: vec![area], is_photograph, unread_pane_count: 0 }
    }
}

impl FittedPanes {
    fn to_layout(
        &self,
        to_source: impl Fn(&FittedPane) -> Option<Quadrilateral>,
        is_photograph: bool,
    ) -> Option<ScanLayout> {
        let panes: Vec<Quadrilateral> =
            self.readable.iter().filter_map(to_source).filter(Quadrilateral::is_valid).collect();
        let unread_pane_count = self.unread_count + self.readable.len() - panes.len();
        (1..=MAX_PANES).contains(&panes.len()).then_some(ScanLayout {
            panes,
            is_photograph,
            unread_pane_count,
        })
    }
}

/// Returns `None` for a picture that has no layered texture, or that has nothing around it.
pub fn detect_scan_layout(pixels: &RgbImage) -> Option<ScanLayout> {
    let (width, height) = pixels.dimensions();
    if width.min(height) < MIN_PICTURE_SIDE.max(width.max(height) / MAX_ASPECT_RATIO) {
        return None;
    }
    let thumbnail = Thumbnail::new(pixels);
    let regions = find_texture_regions(&thumbnail);
    let fills_picture = Rect::from_points(regions.first()?).width
        >= MAX_PANE_WIDTH * thumbnail.get_bounds().width
        && regions[0].len() as f32 * CELL_SIZE.pow(2) as f32
            >= MAX_TEXTURE_AREA * thumbnail.get_bounds().area();
    let flat_fraction = measure_flat_fraction(pixels);
    let has_flat_areas = flat_fraction >= MIN_FLAT_FRACTION;
    let upright_panes = if has_flat_areas {
        find_panes(pixels, &thumbnail, regions, Medium::Screenshot)
    } else {
        FittedPanes::default()
    };
    let is_screenshot = flat_fraction >= SCREENSHOT_FLAT_FRACTION
        && upright_panes.readable.iter().any(|pane| pane.inner_sides.len() >= 3);
    if !fills_picture && !is_screenshot {
        let perspective = Perspective::from_thumbnail(&thumbnail);
        if (perspective.is_tilted() || !has_flat_areas)
            && let layout @ Some(_) = detect_in_photograph(pixels, &thumbnail, &perspective)
        {
            return layout;
        }
    }
    snap_panes(pixels, &thumbnail, &upright_panes)
}

fn snap_panes(pixels: &RgbImage, thumbnail: &Thumbnail, panes: &FittedPanes) -> Option<ScanLayout> {
    panes.readable.iter().find(|pane| pane.has_surroundings(thumbnail) && pane.is_layered(thumbnail))?;
    let to_source = |pane: &FittedPane| {
        let snapped =
            snap_to_pixels(pixels, thumbnail.to_source_rect(pane.bounds), SNAP_RADIUS * thumbnail.scale[0]);
        snapped.intersect(&Rect::from_size(pixels.dimensions())).map(Quadrilateral::from)
    };
    panes.to_layout(to_source, false)
}

fn detect_in_photograph(
    pixels: &RgbImage,
    thumbnail: &Thumbnail,
    perspective: &Perspective,
) -> Option<ScanLayout> {
    let straightened = perspective.straighten_picture(pixels);
    let straight_thumbnail = Thumbnail::new(&straightened);
    let regions = find_texture_regions(&straight_thumbnail);
    let panes = find_panes(&straightened, &straight_thumbnail, regions, Medium::Photograph);
    // Layers of tissue can pass for a top or a bottom, but not for a side.
    panes
        .readable
        .iter()
        .find(|pane| pane.inner_sides.len() > 1 && pane.inner_sides.iter().any(|side| side.axis == 0))?;
    let to_source = |pane: &FittedPane| {
        Quadrilateral(
            Quadrilateral::from(pane.bounds)
                .0
                .map(|corner| thumbnail.to_source(perspective.map_point(corner))),
        )
    };
    // Under moire, lettering passes for faint tissue. A photograph's result says that only its panes were read.
    FittedPanes { unread_count: 0, ..panes }.to_layout(|pane| Some(to_source(pane)), true)
}

/// The picture's edges must be upright.
fn find_panes(
    pixels: &RgbImage,
    thumbnail: &Thumbnail,
    regions: Vec<TextureRegion>,
    medium: Medium,
) -> FittedPanes {
    let limits = thumbnail.get_bounds();
    let mut panes: Vec<FittedPane> = Vec::new();
    if regions.first().is_none_or(|cells| cells.len() < MIN_CELL_COUNT) {
        return FittedPanes::default();
    }
    let mut seeds: Vec<PaneSeed> = regions
        .into_iter()
        .flat_map(|cells| PaneSeed { cells, limits }.split_at_gutters(pixels, thumbnail))
        .collect();
    while let Some(seed) = seeds.pop() {
        let mut pane = FittedPane::new(thumbnail, seed, medium);
        let neighbours = pane.take_neighbours();
        // Each neighbour must have fewer cells than its seed had, or this loop would not end.
        if pane.seed.cells.is_empty() {
            continue;
        }
        seeds.extend(neighbours.into_iter().filter(|seed| seed.cells.len() >= MIN_CELL_COUNT));
        if pane.is_mostly_background(thumbnail) {
            continue;
        }
        while let Some(index) = panes.iter().position(|other| are_overlapping(other.bounds, pane.bounds)) {
            let mut merged = panes.remove(index).seed;
            merged.limits = merged.limits.intersect(&pane.seed.limits).unwrap_or(limits);
            merged.cells.extend(pane.seed.cells);
            pane = FittedPane::new(thumbnail, merged, medium);
        }
        panes.push(pane);
    }
    panes.sort_by(|a, b| (a.bounds.x + a.bounds.y).total_cmp(&(b.bounds.x + b.bounds.y)));
    panes.retain(|pane| pane.bounds.width.min(pane.bounds.height) >= MIN_PANE_SIDE);
    select_readable_panes(panes, thumbnail)
}

fn select_readable_panes(mut panes: Vec<FittedPane>, thumbnail: &Thumbnail) -> FittedPanes {
    let most_cells = panes.iter().map(|pane| pane.seed.cells.len()).max().unwrap_or(0) as f32;
    let is_faint = |pane: &mut FittedPane| {
        let cell_count = pane.seed.cells.len() as f32;
        let is_textured = cell_count * CELL_SIZE.pow(2) as f32 >= MIN_TEXTURE_AREA * pane.bounds.area();
        cell_count < most_cells && !(is_textured && cell_count >= MIN_RELATIVE_CELL_COUNT * most_cells)
    };
    let mut omitted: Vec<FittedPane> = panes.extract_if(.., is_faint).collect();
    let largest_area = panes.iter().map(|pane| pane.bounds.area()).fold(0.0, f32::max);
    omitted.extend(panes.extract_if(.., |pane| pane.bounds.area() < MIN_RELATIVE_AREA * largest_area));
    let is_unread_tissue = |pane: &&FittedPane| {
        pane.seed.cells.len() >= MIN_CELL_COUNT
            && pane.bounds.area() >= MIN_UNREAD_RELATIVE_AREA * largest_area
            && pane.is_layered(thumbnail)
    };
    FittedPanes { unread_count: omitted.iter().filter(is_unread_tissue).count(), readable: panes }
}

fn are_overlapping(a: Rect, b: Rect) -> bool {
    a.compute_overlap(&b).max(b.compute_overlap(&a)) > MAX_OVERLAP
}

/// Returns the fraction of the picture in which neighbouring pixels are equal, as in a screenshot's background.
fn measure_flat_fraction(pixels: &RgbImage) -> f32 {
    const GRID_SIZE: usize = 40;
    let bounds = Rect::from_size((pixels.width() - 9, pixels.height()));
    let is_flat = |cell: &[f32; 2]| {
        let [x, y] = bounds.to_absolute(*cell).map(|coordinate| coordinate as u32);
        (1..9).all(|offset| pixels[(x + offset, y)] == pixels[(x, y)])
    };
    iterate_cell_centres(GRID_SIZE).filter(is_flat).count() as f32 / GRID_SIZE.pow(2) as f32
}
