//! Boxes of tissue in normal images, with the sizes of the dataset's lesions.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::duplicates::THUMBNAIL_SIZE;
use super::{Sample, SampleSummary};
use crate::Rect;
use crate::math::quantile;
use crate::random::create_rng;

/// A cell is tissue above this fraction of the image's bright level, which is the quantile below.
const TISSUE_LEVEL: f32 = 0.25;
const BRIGHT_QUANTILE: f32 = 0.95;

/// Returns the cells of a coarse grid that are tissue, as are all their neighbours, in source pixels. That leaves out
/// the skin line and most labels.
pub fn list_tissue_cells(summary: &SampleSummary) -> Vec<Rect> {
    let Some(signature) = &summary.signature else { return Vec::new() };
    let (levels, side) = (&signature.levels, THUMBNAIL_SIZE as usize);
    let threshold = TISSUE_LEVEL * quantile(levels.iter().copied().map(f32::from), BRIGHT_QUANTILE);
    let list_adjacent = |coordinate: usize| coordinate.saturating_sub(1)..(coordinate + 2).min(side);
    let is_tissue = |index: usize| {
        list_adjacent(index / side)
            .all(|y| list_adjacent(index % side).all(|x| f32::from(levels[y * side + x]) > threshold))
    };
    let cells = Rect::from_size(summary.size).split_into_grid(side, side);
    cells.enumerate().filter(|&(index, _)| is_tissue(index)).map(|(_, cell)| cell).collect()
}

pub(super) struct NormalBoxSampler {
    /// `[width, height]` of each lesion, as fractions of its image's.
    relative_sizes: Vec<[f32; 2]>,
}

impl NormalBoxSampler {
    pub fn new<'a>(samples: impl Iterator<Item = (&'a Sample, &'a SampleSummary)>) -> Self {
        let compute_relative_size = |(sample, summary): (&Sample, &SampleSummary)| {
            let bounds = Rect::from_size(summary.size);
            let lesion_box =
                sample.lesion.or_else(|| summary.mask_bounds.clone().ok()?)?.intersect(&bounds)?;
            Some([lesion_box.width / bounds.width, lesion_box.height / bounds.height])
        };
        let mut relative_sizes: Vec<[f32; 2]> = samples.filter_map(compute_relative_size).collect();
        // The boxes must not depend on the order of a manifest's rows.
        relative_sizes.sort_by_key(|size| size.map(f32::to_bits));
        NormalBoxSampler { relative_sizes }
    }

    /// Returns a box with the size of a random lesion, centred in tissue as far as the image's edges allow. `None` if
    /// there is no lesion or no tissue.
    pub fn sample_box(&self, summary: &SampleSummary) -> Option<Rect> {
        let mut rng = create_rng(summary.hash.content, "normal box");
        let bounds = Rect::from_size(summary.size);
        let [relative_width, relative_height] = self.relative_sizes.choose(&mut rng)?;
        let [width, height] = [relative_width * bounds.width, relative_height * bounds.height].map(f32::ceil);
        let [x, y] = list_tissue_cells(summary).choose(&mut rng)?.to_absolute([rng.random(), rng.random()]);
        let compute_start =
            |centre: f32, side: f32, limit: f32| (centre - side / 2.0).round().min(limit - side).max(0.0);
        Some(
            [compute_start(x, width, bounds.width), compute_start(y, height, bounds.height), width, height]
                .into(),
        )
    }
}
