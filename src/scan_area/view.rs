//! The part of a picture that a model reads: cropped from a screenshot, or straightened from a photograph.

use image::{RgbImage, imageops};
use imageproc::filter::horizontal_filter;
use imageproc::geometric_transformations::{Border, Interpolation, Projection, warp_into};

use super::ScanLayout;
use super::layers::has_tissue_layers;
use super::lighting::{correct_colours, has_glare};
use crate::imaging::{Image, ImageMetadata, Pane, resize};
use crate::quadrilateral::project_point;
use crate::{Quadrilateral, Rect};

/// In pixels. A photograph's larger pane is downscaled to this, since no model takes finer detail.
const MAX_PANE_SIDE: f32 = 1024.0;
/// In pixels. Panes that straighten to more than this do not lie on one screen.
const MAX_VIEW_SIDE: f32 = 8192.0;

/// Along a row, where echoes are smooth already and noise and moire are not.
const DENOISING_KERNEL: [f32; 3] = [0.25, 0.5, 0.25];

pub struct ScanView {
    /// Its metadata has the panes, in its own pixels.
    pub image: Image,
    pub from_source: Projection,
    pub defect: Option<PhotographDefect>,
}

/// Why a photograph cannot be read.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum PhotographDefect {
    Glare,
    NoTissueLayers,
}

impl ScanView {
    /// Returns `None` if `layout` lies outside `image`, or cannot be straightened.
    pub fn new(image: &Image, layout: &ScanLayout) -> Option<Self> {
        let bounds = layout.panes.iter().map(Quadrilateral::get_bounds).reduce(Rect::union)?;
        let bounds = bounds.round_edges().intersect(&Rect::from_size(image.pixels.dimensions()))?;
        let (mut pixels, from_source) = if layout.is_photograph {
            straighten_panes(&image.pixels, bounds, &layout.panes)?
        } else {
            let [x, y, width, height] = <[f32; 4]>::from(bounds).map(|value| value as u32);
            (
                imageops::crop_imm(&image.pixels, x, y, width, height).to_image(),
                Projection::translate(-bounds.x, -bounds.y),
            )
        };
        let view_bounds = Rect::from_size(pixels.dimensions());
        let to_view = |area: Quadrilateral, spacing| {
            Some(Pane {
                bounds: area.project(from_source).get_bounds().round_edges().intersect(&view_bounds)?,
                spacing,
            })
        };
        let panes: Vec<Pane> = match &image.metadata.panes[..] {
            [] => layout.panes.iter().filter_map(|&area| to_view(area, None)).collect(),
            declared => {
                declared.iter().filter_map(|pane| to_view(pane.bounds.into(), pane.spacing)).collect()
            }
        };
        let defect = if layout.is_photograph { find_defect(&pixels, &panes) } else { None };
        let mut metadata = ImageMetadata { panes, tissue: None, ..image.metadata.clone() };
        if let [pane] = metadata.panes[..] {
            metadata.select_pane(pane);
        }
        if layout.is_photograph {
            correct_colours(&mut pixels, metadata.panes.first()?.bounds);
            // A file's spacing is of its own pixels.
            metadata.spacing = None;
            metadata.panes.iter_mut().for_each(|pane| pane.spacing = None);
        }
        Some(ScanView { image: Image { pixels, metadata }, from_source, defect })
    }

    /// Maps a point of the view to source pixels, rounded to a tenth.
    pub fn to_source(&self, point: [f32; 2]) -> [f32; 2] {
        project_point(self.from_source.invert(), point).map(|coordinate| (10.0 * coordinate).round() / 10.0)
    }

    /// Returns the whole source pixels around a box of the view.
    pub fn to_source_rect(&self, rect: Rect) -> Rect {
        Quadrilateral::from(rect).project(self.from_source.invert()).get_bounds().round_edges()
    }

    /// Returns the box of the view through the midpoints of the sides of `rect`, which is in source pixels.
    pub fn to_view_rect(&self, rect: Rect) -> Rect {
        let midpoints = [[0.5, 0.0], [1.0, 0.5], [0.5, 1.0], [0.0, 0.5]];
        Rect::from_points(&midpoints.map(|point| project_point(self.from_source, rect.to_absolute(point))))
    }
}

fn find_defect(pixels: &RgbImage, panes: &[Pane]) -> Option<PhotographDefect> {
    if panes.iter().any(|pane| has_glare(pixels, pane.bounds)) {
        Some(PhotographDefect::Glare)
    } else if !panes.iter().any(|pane| has_tissue_layers(pixels, pane.bounds)) {
        Some(PhotographDefect::NoTissueLayers)
    } else {
        None
    }
}

/// Returns the screen's plane around `panes`, and the projection onto it. `bounds` is their part of `pixels`.
fn straighten_panes(
    pixels: &RgbImage,
    bounds: Rect,
    panes: &[Quadrilateral],
) -> Option<(RgbImage, Projection)> {
    let largest = panes.iter().max_by(|a, b| a.get_bounds().area().total_cmp(&b.get_bounds().area()))?;
    let scale = (MAX_PANE_SIDE / largest.measure_size().into_iter().fold(0.0, f32::max)).min(1.0);
    let to_plane = largest.compute_straightening_projection(scale)?;
    let extent =
        panes.iter().map(|pane| pane.project(to_plane).get_bounds()).reduce(Rect::union)?.round_edges();
    if [extent.width, extent.height].iter().any(|side| !(1.0..=MAX_VIEW_SIDE).contains(side)) {
        return None;
    }
    let from_source = to_plane.and_then(Projection::translate(-extent.x, -extent.y));
    // Warping alone would alias, so the downscaling comes first.
    let [width, height] = [bounds.width, bounds.height].map(|side| (side * scale).ceil());
    let resized = resize(pixels, bounds, width as u32, height as u32);
    let from_resized = Projection::translate(0.5, 0.5)
        .and_then(Projection::scale(bounds.width / width, bounds.height / height))
        .and_then(Projection::translate(bounds.x, bounds.y))
        .and_then(from_source)
        .and_then(Projection::translate(-0.5, -0.5));
    let mut straightened = RgbImage::new(extent.width as u32, extent.height as u32);
    warp_into(&resized, from_resized, Interpolation::Bilinear, Border::Replicate, &mut straightened);
    Some((horizontal_filter(&straightened, &DENOISING_KERNEL), from_source))
}

impl From<Image> for ScanView {
    fn from(image: Image) -> Self {
        ScanView { image, from_source: Projection::translate(0.0, 0.0), defect: None }
    }
}
