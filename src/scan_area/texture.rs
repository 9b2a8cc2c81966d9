//! Regions with the texture of B-mode tissue, which has fine horizontal layers and irregular coarse structure.
//! Lettering and noise lack the first. Panels, their edges and moire lack the second.

use image::{GrayImage, Luma};
use imageproc::distance_transform::Norm;
use imageproc::morphology::{close, open};
use imageproc::region_labelling::{Connectivity, connected_components};

use super::thumbnail::Thumbnail;
use crate::math::add_scaled;

/// The side of a cell, in the thumbnail's pixels.
pub const CELL_SIZE: usize = 4;
/// A larger difference counts as this many levels, so that one sharp edge does not make a texture.
const MAX_DIFFERENCE: f32 = 16.0;
/// In levels: the excess of vertical curvature over horizontal, at [`STROKE_WEIGHT`], that tissue has.
const MIN_LAYERING: f32 = 0.5;
const STROKE_WEIGHT: f32 = 0.6;
/// In levels: the mixed derivative between cells that tissue has, beyond what moire gives for each level of brightness.
const MIN_STRUCTURE: f32 = 1.0;
const MAX_MOIRE_STRUCTURE: f32 = 0.01;
/// In cells. Anything thinner than twice this, such as a banner's edge or a line of text, is removed.
const OPENING_RADIUS: u8 = 3;

/// The centres of a connected region's cells, in the thumbnail's pixels.
pub type TextureRegion = Vec<[f32; 2]>;

/// A row-major array of values.
struct Grid {
    width: usize,
    values: Vec<f32>,
}

/// Returns the regions, largest first.
pub fn find_texture_regions(thumbnail: &Thumbnail) -> Vec<TextureRegion> {
    let pixels = Grid { width: thumbnail.size[0], values: thumbnail.levels.clone() };
    let smoothed = pixels.blur_axis(0, 2);
    let cells = smoothed.blur_axis(1, 2).average_cells();
    // Subtracting each row's local mean removes the edges of banners and panels.
    let echoes = smoothed.subtract_grid(&pixels.blur_axis(0, 12));
    let layering = echoes.compute_curvature(1).average_cells();
    let strokes = pixels.blur_axis(1, 2).compute_curvature(0).average_cells();
    let structure =
        cells.convolve_axis(0, &[-1.0, 0.0, 1.0]).convolve_axis(1, &[-1.0, 0.0, 1.0]).into_magnitudes();
    let [layering, strokes, structure] =
        [layering, strokes, structure].map(|grid| grid.blur_axis(0, 1).blur_axis(1, 1));
    let mask = GrayImage::from_fn(cells.width as u32, cells.get_height() as u32, |x, y| {
        let index = y as usize * cells.width + x as usize;
        let is_layered = layering.values[index] - STROKE_WEIGHT * strokes.values[index] > MIN_LAYERING;
        Luma([u8::from(
            is_layered && structure.values[index] > MIN_STRUCTURE + MAX_MOIRE_STRUCTURE * cells.values[index],
        )])
    });
    let cleaned = open(&close(&mask, Norm::LInf, 1), Norm::LInf, OPENING_RADIUS);
    let mut regions: Vec<TextureRegion> = Vec::new();
    for (x, y, label) in connected_components(&cleaned, Connectivity::Four, Luma([0])).enumerate_pixels() {
        if let Some(index) = (label[0] as usize).checked_sub(1) {
            regions.resize(regions.len().max(index + 1), Vec::new());
            regions[index].push([x, y].map(|cell| (cell as f32 + 0.5) * CELL_SIZE as f32));
        }
    }
    regions.sort_by_key(|region| std::cmp::Reverse(region.len()));
    regions
}

impl Grid {
    fn get_height(&self) -> usize {
        self.values.len() / self.width
    }

    /// Correlates with `kernel` along `axis`. The border is repeated.
    fn convolve_axis(&self, axis: usize, kernel: &[f32]) -> Grid {
        let (width, height, radius) = (self.width, self.get_height(), kernel.len() / 2);
        let mut sums = vec![0.0; self.values.len()];
        for (y, sum_row) in sums.chunks_mut(width).enumerate() {
            let get_row = |y: usize| &self.values[y * width..][..width];
            if axis == 0 {
                let padded: Vec<f32> = (0..width + 2 * radius)
                    .map(|x| get_row(y)[x.saturating_sub(radius).min(width - 1)])
                    .collect();
                (0..).zip(kernel).for_each(|(tap, &weight)| add_scaled(sum_row, weight, &padded[tap..]));
            } else {
                let rows = (y..).map(|source_y| get_row(source_y.saturating_sub(radius).min(height - 1)));
                rows.zip(kernel).for_each(|(row, &weight)| add_scaled(sum_row, weight, row));
            }
        }
        Grid { width, values: sums }
    }

    fn blur_axis(&self, axis: usize, radius: usize) -> Grid {
        let length = 2 * radius + 1;
        self.convolve_axis(axis, &vec![1.0 / length as f32; length])
    }

    fn subtract_grid(mut self, other: &Grid) -> Grid {
        add_scaled(&mut self.values, -1.0, &other.values);
        self
    }

    fn compute_curvature(&self, axis: usize) -> Grid {
        self.convolve_axis(axis, &[-1.0, 2.0, -1.0]).into_magnitudes()
    }

    fn into_magnitudes(mut self) -> Grid {
        self.values.iter_mut().for_each(|value| *value = value.abs().min(MAX_DIFFERENCE));
        self
    }

    /// Drops the partial cells at the right and at the bottom.
    fn average_cells(&self) -> Grid {
        let (width, height) = (self.width / CELL_SIZE, self.get_height() / CELL_SIZE);
        let mut means = vec![0.0; width * height];
        for (y, row) in self.values.chunks(self.width).take(height * CELL_SIZE).enumerate() {
            let cells = row.as_chunks::<CELL_SIZE>().0;
            for (mean, cell) in means[y / CELL_SIZE * width..].iter_mut().zip(cells) {
                *mean += cell.iter().sum::<f32>() / CELL_SIZE.pow(2) as f32;
            }
        }
        Grid { width, values: means }
    }
}
