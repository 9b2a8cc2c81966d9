//! An experiment with the features of all its examples in memory.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use super::feature_loader::{compute_feature_key, list_copy_requests};
use super::memo::Memo;
use super::segmentation_targets::collect_segmentation_targets;
use super::{Experiment, FeatureLoader, Host};
use crate::classifier::Adapters;
use crate::features::CropFeatures;
use crate::recipe::Task;
use crate::segmentation::ProbabilityMap;
use crate::serialization::ContentHash;
use crate::transform::CropConfig;
use crate::{Rect, Result, parallel};

/// The original features of a crop, followed by those of its augmented copies.
pub(super) type Copies = Vec<Arc<CropFeatures>>;

/// Clones share all their data.
#[derive(Clone)]
pub struct TrainingContext {
    pub experiment: Arc<Experiment>,
    pub host: Host,
    /// One for each example. Empty for a table, and until [`TrainingContext::extract_features`].
    pub(super) features: Arc<[ExampleFeatures]>,
    /// Specific to one fold, for a recipe that fine-tunes its backbone.
    pub(super) adapted: Option<Arc<AdaptedFeatures>>,
    pub(super) memo: Arc<Memo>,
}

pub(super) struct ExampleFeatures {
    pub global_view: Copies,
    /// One for each candidate crop. Empty for an example that lacks the box they need.
    pub crops: Vec<Copies>,
    /// All the lesions of the example's image, whichever example marks them.
    pub segmentation_targets: Arc<Vec<ProbabilityMap>>,
}

impl ExampleFeatures {
    /// Returns each lesion's bounds and area, which stand for it in a cache key.
    pub fn describe_segmentation_targets(&self) -> Vec<(Rect, f32)> {
        self.segmentation_targets.iter().map(|lesion| (lesion.region, lesion.values.iter().sum())).collect()
    }
}

/// Trained adapters, and their output for the examples of one fold.
pub(super) struct AdaptedFeatures {
    /// Identifies the fold.
    pub key: ContentHash,
    pub adapters: Adapters,
    /// One for each candidate crop, by example index.
    pub crops: HashMap<usize, Vec<Copies>>,
}

impl TrainingContext {
    /// It holds no features yet, which is enough to evaluate a trained model.
    pub fn new(experiment: Experiment, host: Host) -> Self {
        TrainingContext {
            experiment: experiment.into(),
            host,
            features: Arc::default(),
            adapted: None,
            memo: Arc::default(),
        }
    }

    /// Loads all the features that training needs, from the cache where it has them.
    pub fn extract_features(&mut self) -> Result<()> {
        let (experiment, host) = (&*self.experiment, &self.host);
        let recipe = &experiment.recipe;
        let indices: Vec<usize> =
            experiment.dataset.list_all_indices().filter(|_| recipe.task != Task::Table).collect();
        let mut targets = HashMap::new();
        if recipe.locates_lesions() || recipe.outlines_lesions() {
            let examples: Vec<_> = indices.iter().map(|&index| experiment.get_example(index)).collect();
            targets = collect_segmentation_targets(&examples, &*host.files)?;
        }
        host.progress.start_stage(message!("progress-encoding"), indices.len());
        // Two crops may be equal, and so may two examples' images.
        let features_by_key: Mutex<HashMap<String, Arc<CropFeatures>>> = Mutex::default();
        let lock_features = || features_by_key.lock().expect("no thread has panicked");
        let features: Result<_> = parallel::map(&indices, |&index| {
            let loader = FeatureLoader::new(experiment, host, index);
            let mut loaded = Vec::new();
            for copy in list_copy_requests(experiment, index) {
                let key = compute_feature_key(experiment, index, copy);
                let shared = lock_features().get(&key).cloned();
                let features = shared.map_or_else(|| pollster::block_on(loader.load(copy)), Ok)?;
                lock_features().insert(key, features.clone());
                loaded.push(features);
            }
            host.progress.advance();
            let mut copies_by_crop = loaded.chunks(recipe.augmentation.copy_count + 1).map(Vec::from);
            Ok(ExampleFeatures {
                global_view: copies_by_crop.next().unwrap_or_default(),
                crops: copies_by_crop.collect(),
                segmentation_targets: targets
                    .get(&experiment.get_example(index).hash.content)
                    .cloned()
                    .unwrap_or_default(),
            })
        });
        self.features = features?;
        Ok(())
    }

    /// Returns the classifier-side features of an example for `crop`, which is one of the candidate crops.
    pub(super) fn get_crop_copies(&self, index: usize, crop: &CropConfig) -> &Copies {
        let crops =
            self.adapted.as_ref().map_or(&self.features[index].crops, |adapted| &adapted.crops[&index]);
        &crops[self.find_candidate_crop(crop).expect("every candidate crop was extracted")]
    }

    pub(super) fn get_adapters(&self) -> Option<Adapters> {
        self.adapted.as_ref().map(|adapted| adapted.adapters.clone())
    }

    pub(super) fn find_candidate_crop(&self, crop: &CropConfig) -> Option<usize> {
        self.experiment.candidate_crops.iter().position(|candidate| candidate == crop)
    }
}
