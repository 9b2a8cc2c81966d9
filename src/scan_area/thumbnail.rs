//! The small copy of a picture in which panes are searched for.

use image::RgbImage;

use crate::Rect;
use crate::imaging::{compute_luma, resize};

/// In pixels. Downscaling to it removes most sensor noise and fine moire, and keeps the layers of the tissue.
const LONGER_SIDE: f32 = 512.0;

pub struct Thumbnail {
    /// Width and height.
    pub size: [usize; 2],
    /// Source pixels for each of its own, along x and y.
    pub scale: [f32; 2],
    /// Row-major luma, in `0..=255`.
    pub levels: Vec<f32>,
    pixels: RgbImage,
}

impl Thumbnail {
    pub fn new(pixels: &RgbImage) -> Self {
        let bounds = Rect::from_size(pixels.dimensions());
        let factor = (LONGER_SIDE / bounds.width.max(bounds.height)).min(1.0);
        let [width, height] = [bounds.width, bounds.height].map(|side| (side * factor).ceil());
        let resized = resize(pixels, bounds, width as u32, height as u32);
        Thumbnail {
            size: [width as usize, height as usize],
            scale: [bounds.width / width, bounds.height / height],
            levels: resized.pixels().map(|pixel| f32::from(compute_luma(pixel))).collect(),
            pixels: resized,
        }
    }

    pub fn get_bounds(&self) -> Rect {
        Rect::from_size((self.size[0] as u32, self.size[1] as u32))
    }

    /// A point outside the thumbnail takes the level of the nearest pixel.
    pub fn get_level(&self, [x, y]: [f32; 2]) -> f32 {
        let [width, height] = self.size;
        self.levels[(y as usize).min(height - 1) * width + (x as usize).min(width - 1)]
    }

    /// Returns a value in `0..1`, which is low for a dark pixel whatever its colour.
    pub fn get_saturation(&self, [x, y]: [f32; 2]) -> f32 {
        let [width, height] = self.size.map(|side| side as u32);
        let [red, green, blue] = self.pixels[((x as u32).min(width - 1), (y as u32).min(height - 1))].0;
        let brightest = red.max(green).max(blue);
        f32::from(brightest - red.min(green).min(blue)) / (f32::from(brightest) + 40.0)
    }

    pub fn to_source(&self, [x, y]: [f32; 2]) -> [f32; 2] {
        [x * self.scale[0], y * self.scale[1]]
    }

    pub fn to_source_rect(&self, rect: Rect) -> Rect {
        Rect::from_points(&[[0.0; 2], [1.0; 2]].map(|corner| self.to_source(rect.to_absolute(corner))))
    }
}
