//! Patch embeddings at two scales: small patches for cells, and large ones for tissue architecture.

use image::imageops;
use serde::{Deserialize, Serialize};

use super::fine_tuning::LowRankConfig;
use super::forward::get_pooled_length;
use crate::error::check_range;
use crate::imaging::resize;
use crate::math::F16Vec;
use crate::nn::Architecture;
use crate::transform::CropView;
use crate::{Rect, Result};

/// Side, in pixels, of the grey thumbnail by which a small patch is clustered.
const THUMBNAIL_SIZE: usize = 32;
pub(super) const THUMBNAIL_LENGTH: usize = THUMBNAIL_SIZE * THUMBNAIL_SIZE;
/// Along one side of a region. A larger region gets larger patches.
const MAX_SMALL_PATCHES_PER_SIDE: usize = 8;
const MAX_LARGE_PATCHES_PER_SIDE: usize = 4;
/// A square image has 17 patches, and a microscope's field 26 to 54.
pub(super) const TYPICAL_PATCH_COUNT: usize = 32;

/// The extractor with `kind = "patches"`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PatchConfig {
    pub backbone: Architecture,
    /// Sides of the small and the large patches, in preprocessed pixels.
    #[serde(rename = "sides")]
    pub patch_sizes: [u32; 2],
    /// Small patches along the shorter side of a boxed lesion's crop. `None` keeps the proportions of `patch_sizes`.
    #[serde(rename = "box_grid", skip_serializing_if = "Option::is_none")]
    pub box_grid_size: Option<usize>,
    /// Principal components of the thumbnails that k-means clusters.
    #[serde(rename = "components")]
    pub component_count: usize,
    #[serde(rename = "clusters")]
    pub cluster_count: usize,
    /// How many of the most accurate clusters are selected.
    #[serde(rename = "kept")]
    pub selected_cluster_count: usize,
    /// Width of the hidden layer of each scale's patch head.
    #[serde(rename = "hidden")]
    pub hidden_size: usize,
    pub epochs: usize,
    /// Exponent of the generalized mean over patches: 1 is the mean, and a high value approaches the maximum.
    #[serde(rename = "power")]
    pub pooling_exponent: f32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fine_tuning: Option<LowRankConfig>,
}

impl Default for PatchConfig {
    fn default() -> Self {
        PatchConfig {
            backbone: Architecture::Resnet50,
            patch_sizes: [128, 512],
            box_grid_size: None,
            component_count: 50,
            cluster_count: 7,
            selected_cluster_count: 4,
            hidden_size: 32,
            epochs: 3,
            pooling_exponent: 3.0,
            fine_tuning: None,
        }
    }
}

/// The patches of one crop, the small ones first.
#[derive(Serialize, Deserialize)]
pub struct PatchFeatures {
    /// `[patch_count, channel]`.
    embeddings: F16Vec,
    patch_count: usize,
    channel_count: usize,
    /// `[small patch, THUMBNAIL_LENGTH]`.
    #[serde(with = "serde_bytes")]
    thumbnails: Vec<u8>,
}

impl PatchConfig {
    pub(super) fn validate(&self) -> Result<()> {
        let [small_size, large_size] = self.patch_sizes.map(|size| size as f32);
        check_range("extractor.sides.1", large_size, 32.0, 4096.0)?;
        check_range("extractor.sides.0", small_size, 16.0, large_size)?;
        let box_grid_size = self.box_grid_size.unwrap_or(1);
        check_range("extractor.box_grid", box_grid_size as f32, 1.0, MAX_SMALL_PATCHES_PER_SIDE as f32)?;
        check_range("extractor.components", self.component_count as f32, 1.0, 200.0)?;
        check_range("extractor.clusters", self.cluster_count as f32, 1.0, 32.0)?;
        check_range("extractor.kept", self.selected_cluster_count as f32, 1.0, 32.0)?;
        check_range("extractor.hidden", self.hidden_size as f32, 1.0, 256.0)?;
        check_range("extractor.epochs", self.epochs as f32, 1.0, 100.0)?;
        check_range("extractor.power", self.pooling_exponent, 1.0, 16.0)
    }

    /// Returns the length of a patch's embedding, which is the mean of the backbone's last tap.
    pub(super) fn get_channel_count(&self) -> usize {
        self.backbone.get_tap_channels().last().copied().unwrap_or_default()
    }

    /// Returns roughly the cached size of one crop.
    pub(super) fn estimate_byte_count(&self) -> usize {
        TYPICAL_PATCH_COUNT * (2 * self.get_channel_count() + THUMBNAIL_LENGTH)
    }

    /// Returns the small patches, which tile `region`, and the large ones, which overlap by half. Both shrink if
    /// `region` is smaller than a large patch. `scale` is preprocessed pixels per source pixel.
    pub(super) fn compute_patch_regions(&self, region: Rect, scale: f32, is_boxed: bool) -> [Vec<Rect>; 2] {
        let [small_size, large_size] = self.patch_sizes.map(|size| size as f32);
        let large_side = (large_size / scale).min(region.width).min(region.height);
        let count_cells = |side: f32, min: usize, max: usize| {
            [region.width, region.height].map(|length| ((length / side).round() as usize).clamp(min, max))
        };
        let small_side = match self.box_grid_size {
            Some(grid_size) if is_boxed => region.width.min(region.height) / grid_size as f32,
            _ => large_side * small_size / large_size,
        };
        let [column_count, row_count] = count_cells(small_side, 1, MAX_SMALL_PATCHES_PER_SIDE);
        let small_patches = region.split_into_grid(column_count, row_count).collect();

        // A large patch covers 2 x 2 cells of this grid.
        let [column_count, row_count] = count_cells(large_side / 2.0, 2, MAX_LARGE_PATCHES_PER_SIDE + 1);
        let mut large_patches = Vec::new();
        for (index, cell) in region.split_into_grid(column_count, row_count).enumerate() {
            if index % column_count + 1 < column_count && index / column_count + 1 < row_count {
                large_patches.push(Rect { width: 2.0 * cell.width, height: 2.0 * cell.height, ..cell });
            }
        }
        [small_patches, large_patches]
    }

    /// `outputs` are the backbone's for each patch, the small ones first.
    pub(super) fn collect_embeddings(&self, outputs: &[Vec<f32>], thumbnails: Vec<u8>) -> PatchFeatures {
        let channel_count = self.get_channel_count();
        let last_mean_start = get_pooled_length(self.backbone) - 2 * channel_count;
        let embeddings = outputs.iter().map(|output| &output[last_mean_start..][..channel_count]);
        PatchFeatures::new(&Vec::from_iter(embeddings).concat(), channel_count, thumbnails)
    }
}

/// Returns `[view, THUMBNAIL_LENGTH]`.
pub(super) fn create_thumbnails(views: &[CropView]) -> Vec<u8> {
    let mut thumbnails = Vec::new();
    for CropView { pixels, .. } in views {
        let size = THUMBNAIL_SIZE as u32;
        let thumbnail = resize(pixels, Rect::from_size(pixels.dimensions()), size, size);
        thumbnails.extend(imageops::grayscale(&thumbnail).into_raw());
    }
    thumbnails
}

impl PatchFeatures {
    pub(super) fn new(embeddings: &[f32], channel_count: usize, thumbnails: Vec<u8>) -> Self {
        let patch_count = embeddings.len() / channel_count;
        PatchFeatures { embeddings: F16Vec::from_f32(embeddings), patch_count, channel_count, thumbnails }
    }

    pub fn list_small_patches(&self) -> std::ops::Range<usize> {
        0..self.thumbnails.len() / THUMBNAIL_LENGTH
    }

    pub fn list_large_patches(&self) -> std::ops::Range<usize> {
        self.list_small_patches().end..self.patch_count
    }

    pub(super) fn get_embedding(&self, patch_index: usize) -> Vec<f32> {
        self.embeddings.to_f32(patch_index * self.channel_count..(patch_index + 1) * self.channel_count)
    }

    /// Returns the grey levels of a small patch, in `0..=255`.
    pub(super) fn get_thumbnail(&self, patch_index: usize) -> Vec<f32> {
        self.thumbnails[patch_index * THUMBNAIL_LENGTH..][..THUMBNAIL_LENGTH]
            .iter()
            .copied()
            .map(f32::from)
            .collect()
    }
}

#[test]
fn small_patches_tile_and_large_ones_overlap_by_half_at_any_size() {
    let config = PatchConfig { box_grid_size: Some(2), ..PatchConfig::default() };
    assert_eq!(
        config.compute_patch_regions(Rect::from_size((90, 90)), 1.0, true).map(|regions| regions.len()),
        [4, 1]
    );
    let compute_regions =
        |width, height| config.compute_patch_regions(Rect::from_size((width, height)), 1.0, false);
    let [small, large] = compute_regions(1024, 768);
    assert_eq!((small.len(), small[9]), (48, [128.0; 4].into()));
    assert_eq!((large.len(), large[4]), (6, [256.0, 256.0, 512.0, 512.0].into()));
    for (width, height, expected_counts) in
        [(700, 456, [24, 2]), (50, 50, [16, 1]), (4000, 100, [32, 4]), (4096, 4096, [64, 16])]
    {
        let regions = compute_regions(width, height);
        assert_eq!(regions.each_ref().map(Vec::len), expected_counts);
        let covered_area: f32 = regions[0].iter().map(Rect::area).sum();
        assert!((covered_area / (width * height) as f32 - 1.0).abs() < 1e-4);
    }
}
