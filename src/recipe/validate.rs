//! Parsing and validating a recipe.

use super::{Recipe, Region, Task};
use crate::Result;
use crate::error::check_range;
use crate::nn::{OUTPUT_BLOCKS, PATCH_SIZE};
use crate::transform::CropConfig;
use crate::transform::filters::Filter;

impl Recipe {
    pub fn parse(toml_text: &str) -> Result<Self> {
        let recipe: Recipe = toml::from_str(toml_text)
            .map_err(|cause| engine_error!("recipe-parse-failed", cause = cause.to_string()))?;
        recipe.validate()?;
        Ok(recipe)
    }

    /// Rejects settings that are inconsistent, or that would take unbounded time or memory.
    pub fn validate(&self) -> Result<()> {
        check_range("tolerance", self.ood_tolerance, 1.0, 10.0)?;
        check_range("overview_vote", self.global_view_weight, 0.0, 1.0)?;
        check_range("balance.patients", self.sample_weighting.patients, 0.0, 1.0)?;
        check_range("picture.longest_side", self.preprocessing.longest_side as f32, 32.0, 4096.0)?;
        self.tuning.validate()?;
        self.classifier.validate()?;
        let segments_lesions = self.has_segmentation_head() || self.network.is_some();
        if self.samples_normal_boxes && (self.region != Region::Box || segments_lesions) {
            return Err(engine_error!("recipe-normal-boxes"));
        }
        if self.task == Task::Table {
            return self.validate_table_recipe();
        }
        self.validate_features()?;
        self.augmentation.validate()?;
        self.validate_crops()?;
        self.validate_network()?;
        self.validate_segmentation()
    }

    fn validate_network(&self) -> Result<()> {
        let Some(network) = &self.network else { return Ok(()) };
        if self.refinement_head.is_some() || self.extractor.is_some() {
            return Err(engine_error!("recipe-network-conflict"));
        }
        network.validate()
    }

    fn has_segmentation_head(&self) -> bool {
        self.detection_head.is_some() || self.refinement_head.is_some()
    }

    fn validate_table_recipe(&self) -> Result<()> {
        let has_image_settings = self.region != Region::Whole
            || !self.crops.is_empty()
            || self.global_view_weight != 0.0
            || self.extractor.is_some()
            || self.network.is_some()
            || self.has_segmentation_head();
        if has_image_settings { Err(engine_error!("recipe-table")) } else { Ok(()) }
    }

    fn validate_features(&self) -> Result<()> {
        check_length("looks", &self.crops, 1, 8)?;
        check_length("columns", &self.columns, 0, 0)?;
        if self.extractor.is_none() || self.scores_global_view() {
            check_length("features.pools", &self.token_pooling.poolings, 1, 6)?;
            validate_blocks("features.blocks", &self.token_pooling.blocks)?;
        }
        if let Some(extractor) = &self.extractor {
            extractor.validate(&self.crops)?;
        }
        let tunes_crops = self.tuning.space.paths().any(|path| path.starts_with("looks"));
        if self.refinement_head.is_some() && (self.extractor.is_some() || tunes_crops) {
            return Err(engine_error!("recipe-tracer-with-extractor"));
        }
        Ok(())
    }

    fn validate_crops(&self) -> Result<()> {
        if let Region::Patch(side) = self.region {
            check_range("region.patch", side as f32, 16.0, 1024.0)?;
        }
        check_range("overview.tiles", self.global_view.tile_count as f32, 0.0, 0.0)?;
        for (index, crop) in self.crops.iter().enumerate() {
            validate_crop(&format!("looks.{index}"), crop, self.extractor.is_none())?;
        }
        validate_crop("overview", &self.global_view, true)?;
        validate_filters("picture", &self.preprocessing.filters)
    }

    fn validate_segmentation(&self) -> Result<()> {
        for (key, head) in [("finder", &self.detection_head), ("tracer", &self.refinement_head)] {
            let Some(head) = head else { continue };
            validate_blocks(&format!("{key}.blocks"), &head.blocks)?;
            check_range(&format!("{key}.channels"), head.channels as f32, 1.0, 256.0)?;
            check_range(&format!("{key}.steps"), head.steps as f32, 1.0, 100_000.0)?;
        }
        if self.detects_lesions() && !self.locates_lesions() {
            Err(engine_error!("recipe-needs-finder"))
        } else if !self.has_lesions() && self.has_segmentation_head() {
            Err(engine_error!("recipe-no-lesions"))
        } else {
            Ok(())
        }
    }
}

fn check_length<T>(key: &str, items: &[T], min: usize, max: usize) -> Result<()> {
    check_range(&format!("the length of {key}"), items.len() as f32, min as f32, max as f32)
}

fn validate_blocks(key: &str, blocks: &[usize]) -> Result<()> {
    if (1..=OUTPUT_BLOCKS.len()).contains(&blocks.len())
        && blocks.iter().all(|block| OUTPUT_BLOCKS.contains(block))
    {
        return Ok(());
    }
    Err(engine_error!(
        "recipe-blocks",
        name = key,
        known = format!("{OUTPUT_BLOCKS:?}"),
        value = format!("{blocks:?}")
    ))
}

fn validate_crop(key: &str, crop: &CropConfig, uses_shared_encoder: bool) -> Result<()> {
    let size_key = format!("{key}.size");
    if uses_shared_encoder && !crop.size.is_multiple_of(PATCH_SIZE) {
        return Err(engine_error!("recipe-size", name = size_key, size = crop.size, patch = PATCH_SIZE));
    }
    check_range(&size_key, crop.size as f32, 28.0, 518.0)?;
    check_range(&format!("{key}.margin"), crop.margin, 0.0, 4.0)?;
    check_range(&format!("{key}.turns"), crop.dihedral_count as f32, 1.0, 8.0)?;
    let view_count = (crop.tile_count as f32).powi(2) * crop.dihedral_count as f32;
    check_range(&format!("{key}: tiles * tiles * turns"), view_count, 0.0, 16.0)?;
    validate_filters(key, &crop.filters)
}

fn validate_filters(key: &str, filters: &[Filter]) -> Result<()> {
    check_length(&format!("{key}.filters"), filters, 0, 16)?;
    filters.iter().try_for_each(|filter| filter.validate())
}
