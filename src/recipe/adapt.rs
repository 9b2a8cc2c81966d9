//! Adapting a recipe to data of another kind than it was written for.

use super::{Recipe, Region, Task};
use crate::nn::Architecture;
use crate::tuning::Parameter;

/// An extractor's view size for a small tile, in pixels. The tile holds no more detail than that.
const TILE_VIEW_SIZE: usize = 64;

impl Recipe {
    /// Takes the modality-specific settings from the default recipe for `task`.
    pub fn adapt_to_task(mut self, task: Task) -> Self {
        if task == self.task {
            return self;
        }
        let Recipe { region, class_labels, ood_tolerance, preprocessing, global_view, .. } =
            Recipe::load_default(task);
        if let Region::Patch(_) = region {
            self = Recipe { region, ..self.adapt_to_whole_images() };
            let view_size = match self.extractor {
                Some(_) => {
                    self.get_backbone().map_or(0, Architecture::get_min_input_size).max(TILE_VIEW_SIZE)
                }
                None => global_view.size,
            };
            for crop in &mut self.crops {
                crop.size = view_size;
            }
            self.tuning.space.retain(|path| !path.ends_with(".size"));
        } else if let Region::Patch(_) = self.region {
            self.region = Region::Whole;
        }
        Recipe { task, class_labels, ood_tolerance, preprocessing, global_view, ..self }
    }

    /// Drops the segmentation heads, which do not affect a boxed lesion's score.
    pub fn adapt_to_boxes(self) -> Self {
        let region = if self.has_lesions() { Region::Box } else { self.region };
        Recipe { region, detection_head: None, refinement_head: None, ..self }
    }

    /// Scores the whole foreground in place of a lesion. Crops that differ only in margin or squareness are merged.
    pub fn adapt_to_whole_images(mut self) -> Self {
        if !self.has_lesions() {
            return self;
        }
        for crop in std::mem::take(&mut self.crops) {
            let crop = crop.without_lesion_settings();
            if !self.crops.contains(&crop) {
                self.crops.push(crop);
            }
        }
        self.tuning.space.retain(|path| path != "overview_vote");
        Recipe {
            region: Region::Whole,
            samples_normal_boxes: false,
            global_view_weight: 0.0,
            detection_head: None,
            refinement_head: None,
            ..self
        }
    }

    /// Table rows go straight to the classifier, so an image recipe keeps only that, its weighting and their tuning.
    pub fn adapt_to_table(mut self, columns: &[String]) -> Self {
        if self.task != Task::Table {
            let Recipe { class_labels, sample_weighting, classifier, mut tuning, .. } = self;
            tuning.space.retain(|path| path.starts_with("classifier") || path.starts_with("balance"));
            self = Recipe {
                class_labels,
                sample_weighting,
                classifier,
                tuning,
                ..Recipe::load_default(Task::Table)
            };
        }
        if self.tuning.selects_columns && columns.len() > 1 {
            let options = columns.iter().map(|column| column.as_str().into()).collect();
            self.tuning.space.insert("columns", Parameter::Mask(options));
        }
        Recipe { columns: columns.to_vec(), ..self }
    }
}
