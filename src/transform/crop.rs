//! The square crops that a network takes as input, with tiling and test-time augmentation.

use image::RgbImage;
use serde::{Deserialize, Serialize};

use super::filters::Filter;
use super::{Augmenter, PreprocessedImage};
use crate::Rect;

/// The order in which test-time augmentation uses the eight symmetries of a square: most dissimilar first.
const DIHEDRAL_ORDER: [u8; 8] = [0, 5, 3, 6, 1, 4, 2, 7];
const MIRROR_BIT: u8 = 1;
const FLIP_BIT: u8 = 2;
const TRANSPOSE_BIT: u8 = 4;
/// A longer foreground gets as many tiles as one of this aspect ratio.
const MAX_TILED_ASPECT_RATIO: f32 = 3.0;

/// How to crop a lesion or, without one, the foreground: a recipe's `[overview]`, or one of its `[[looks]]`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct CropConfig {
    /// Side of each view, in pixels.
    pub size: usize,
    /// Context on each side of a lesion box, as a fraction of the box.
    pub margin: f32,
    /// Whether the box is first extended to a square, so that the lesion keeps its aspect ratio.
    #[serde(rename = "square")]
    pub is_square: bool,
    /// Tiles along the foreground's shorter side. With 0 the foreground is stretched into one view.
    #[serde(rename = "tiles")]
    pub tile_count: usize,
    /// How many of the eight rotations and reflections are averaged.
    #[serde(rename = "turns")]
    pub dihedral_count: usize,
    /// Applied to each view.
    pub filters: Vec<Filter>,
}

impl Default for CropConfig {
    fn default() -> Self {
        CropConfig {
            size: 224,
            margin: 0.3,
            is_square: false,
            tile_count: 0,
            dihedral_count: 1,
            filters: Vec::new(),
        }
    }
}

/// The mapping between one view and the source image.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct CropGeometry {
    /// In source pixels.
    pub region: Rect,
    /// Three bits: a horizontal mirror, a vertical flip and a transposition.
    pub dihedral_index: u8,
    /// In source pixels, after any jitter.
    pub lesion_box: Option<Rect>,
}

/// One network input: a tile of a crop, in one orientation.
#[derive(Clone)]
pub struct CropView {
    pub geometry: CropGeometry,
    pub pixels: RgbImage,
}

impl CropGeometry {
    /// Maps view coordinates in `0..=1` to source pixels.
    pub fn to_source(self, view_point: [f32; 2]) -> [f32; 2] {
        self.region.to_absolute(apply_dihedral(self.dihedral_index, view_point, |value| 1.0 - value))
    }

    /// The inverse of [`CropGeometry::to_source`].
    pub fn to_view(self, source_point: [f32; 2]) -> [f32; 2] {
        let reflect = |value: f32| 1.0 - value;
        let relative = self.region.to_relative(source_point);
        let transposed = apply_dihedral(self.dihedral_index & TRANSPOSE_BIT, relative, reflect);
        apply_dihedral(self.dihedral_index & !TRANSPOSE_BIT, transposed, reflect)
    }
}

fn apply_dihedral<T: Copy>(dihedral_index: u8, [x, y]: [T; 2], reflect: impl Fn(T) -> T) -> [T; 2] {
    let x = if dihedral_index & MIRROR_BIT != 0 { reflect(x) } else { x };
    let y = if dihedral_index & FLIP_BIT != 0 { reflect(y) } else { y };
    if dihedral_index & TRANSPOSE_BIT != 0 { [y, x] } else { [x, y] }
}

/// What to crop from an image.
pub struct CropSource<'a> {
    pub image: &'a PreprocessedImage,
    /// `None` crops the foreground.
    pub lesion_box: Option<Rect>,
    /// `None` except for an augmented training copy.
    pub augmenter: Option<Augmenter<'a>>,
}

impl CropConfig {
    /// Resets the settings that apply only to a lesion box.
    pub fn without_lesion_settings(self) -> Self {
        let CropConfig { margin, is_square, .. } = CropConfig::default();
        CropConfig { margin, is_square, ..self }
    }

    /// Returns a view for each tile in each orientation.
    pub fn extract_views(&self, source: CropSource) -> Vec<CropView> {
        self.extract_subdivided_views(source, |region| vec![region])
    }

    /// Like [`CropConfig::extract_views`], with each tile replaced by the regions that `subdivide` returns for it.
    pub fn extract_subdivided_views(
        &self,
        source: CropSource,
        subdivide: impl FnMut(Rect) -> Vec<Rect>,
    ) -> Vec<CropView> {
        let CropSource { image, mut lesion_box, mut augmenter } = source;
        let mut foreground = image.foreground;
        if let Some(augmenter) = &mut augmenter {
            foreground = augmenter.crop_foreground(foreground);
            lesion_box = lesion_box.map(|lesion_box| augmenter.jitter_box(lesion_box));
        }
        let tiles = match lesion_box {
            Some(lesion_box) => vec![self.add_margin(lesion_box, image)],
            None => self.split_into_tiles(foreground),
        };
        let size = self.size as u32;
        let mut views = Vec::new();
        for region in tiles.into_iter().flat_map(subdivide) {
            let mut upright = image.crop(region, self.size);
            let mut base_dihedral_index = 0;
            if let Some(augmenter) = &mut augmenter {
                let box_in_crop = lesion_box.or(augmenter.caliper_box).map(|lesion_box| {
                    let corners =
                        [[0.0; 2], [1.0; 2]].map(|corner| region.to_relative(lesion_box.to_absolute(corner)));
                    Rect::from_points(&corners).scale(size as f32)
                });
                augmenter.augment_pixels(&mut upright, box_in_crop);
                base_dihedral_index = augmenter.sample_dihedral_index();
            }
            for filter in &self.filters {
                filter.apply(&mut upright);
            }
            for order in &DIHEDRAL_ORDER[..self.dihedral_count] {
                let dihedral_index = order ^ base_dihedral_index;
                let pixels = RgbImage::from_fn(size, size, |x, y| {
                    let [x, y] = apply_dihedral(dihedral_index, [x, y], |index| size - 1 - index);
                    upright[(x, y)]
                });
                views
                    .push(CropView { geometry: CropGeometry { region, dihedral_index, lesion_box }, pixels });
            }
        }
        views
    }

    fn add_margin(&self, lesion_box: Rect, image: &PreprocessedImage) -> Rect {
        // A square in millimetres, also where pixels are not square.
        let side = lesion_box.width.max(lesion_box.height * image.aspect_ratio);
        let square = Rect::from_centre(lesion_box.centre(), side, side / image.aspect_ratio);
        let inner = if self.is_square { square } else { lesion_box };
        inner.expand(self.margin).intersect(&image.bounds).unwrap_or(image.bounds)
    }

    /// Returns nearly square tiles that cover `foreground`.
    fn split_into_tiles(&self, foreground: Rect) -> Vec<Rect> {
        let shorter_side = foreground.width.min(foreground.height);
        let [column_count, row_count] = [foreground.width, foreground.height].map(|side| {
            let aspect_ratio = (side / shorter_side).min(MAX_TILED_ASPECT_RATIO);
            (aspect_ratio * self.tile_count as f32).round().max(1.0) as usize
        });
        foreground.split_into_grid(column_count, row_count).collect()
    }
}

#[test]
fn geometry_maps_each_view_pixel_to_its_source() {
    let pixels = RgbImage::from_fn(84, 56, |x, y| image::Rgb([100 + x as u8, 100 + y as u8, 100]));
    let image = super::PreprocessConfig { longest_side: 100, filters: vec![] }.apply(&pixels.into());
    let config = CropConfig { size: 28, tile_count: 2, dihedral_count: 8, ..CropConfig::default() };
    let views = config.extract_views(CropSource { image: &image, lesion_box: None, augmenter: None });
    assert_eq!(views.len(), 6 * 8);
    for CropView { geometry, pixels } in views {
        let expected = geometry.to_source([3.5 / 28.0, 20.5 / 28.0]).map(|value| 100 + value as u8);
        assert_eq!(pixels[(3, 20)].0[..2], expected, "{geometry:?}");
        let [x, y] = geometry.to_view(geometry.to_source([0.25, 0.625]));
        assert!((x - 0.25).abs() + (y - 0.625).abs() < 1e-5, "{geometry:?}");
    }
}
