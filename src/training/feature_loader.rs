//! Computing one example's features, or reading them from the cache. No label or fold affects them.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Experiment, Host};
use crate::dataset::read_image;
use crate::features::{CropFeatures, FeatureRequest};
use crate::nn::{Architecture, Runtime};
use crate::random::{SeededRng, create_rng};
use crate::recipe::Task;
use crate::serialization::{compute_content_hash, deserialize_with_checksum, serialize_with_checksum};
use crate::transform::{Augmenter, CropSource, PreprocessedImage};
use crate::{Result, parallel};

/// Part of every cache key. Raise it when a change to the code alters features, segmentation heads or networks.
const CACHE_REVISION: u32 = 3;

/// A request for the original crop of an example, or for an augmented copy.
#[derive(Clone, Copy)]
pub(super) struct CopyRequest<'a> {
    pub request: FeatureRequest<'a>,
    /// 0 for the original.
    pub copy_index: usize,
}

/// Returns all that training needs of an example: each copy of the global view, then of each candidate crop.
pub(super) fn list_copy_requests(experiment: &Experiment, index: usize) -> Vec<CopyRequest<'_>> {
    let recipe = &experiment.recipe;
    let mut requests = Vec::new();
    if recipe.task != Task::Table {
        requests.push(recipe.create_global_request());
    }
    if experiment.has_crops(index) {
        let lesion_box = experiment.get_example(index).lesion_box;
        for (crop_index, crop) in experiment.candidate_crops.iter().enumerate() {
            requests.push(FeatureRequest {
                crop,
                lesion_box,
                extractor: recipe.get_crop_extractor(crop_index),
            });
        }
    }
    let list_copies = |request| {
        (0..=recipe.augmentation.copy_count).map(move |copy_index| CopyRequest { request, copy_index })
    };
    requests.into_iter().flat_map(list_copies).collect()
}

/// Returns the sorted, distinct cache keys of [`list_copy_requests`].
pub fn list_cache_keys(experiment: &Experiment, index: usize) -> Vec<String> {
    index_requests_by_key(experiment, index).into_keys().collect()
}

/// Returns roughly how many bytes the features of all examples take.
pub fn estimate_feature_bytes(experiment: &Experiment) -> u64 {
    let copies = experiment
        .dataset
        .list_all_indices()
        .flat_map(|index| index_requests_by_key(experiment, index).into_values());
    copies.map(|CopyRequest { request, .. }| request.extractor.estimate_byte_count(request.crop) as u64).sum()
}

fn index_requests_by_key(experiment: &Experiment, index: usize) -> BTreeMap<String, CopyRequest<'_>> {
    let copies = list_copy_requests(experiment, index).into_iter();
    copies.map(|copy| (compute_feature_key(experiment, index, copy), copy)).collect()
}

pub(super) fn compute_feature_key(experiment: &Experiment, index: usize, copy: CopyRequest) -> String {
    let FeatureRequest { crop, lesion_box, extractor } = copy.request;
    let augmentation =
        (copy.copy_index > 0).then_some((copy.copy_index, experiment.seed, &experiment.recipe.augmentation));
    let content_hash = experiment.get_example(index).hash.content;
    compute_cache_key(experiment, &(content_hash, crop, lesion_box, augmentation, extractor.to_cache_key()))
}

/// `inputs` holds all that the cached value depends on, apart from preprocessing and the encoder's weights.
pub(super) fn compute_cache_key(experiment: &Experiment, inputs: &impl Serialize) -> String {
    let encoder_version = Architecture::Dinov2.get_weights_spec().get_version();
    hex::encode(compute_content_hash(&(
        CACHE_REVISION,
        encoder_version,
        &experiment.recipe.preprocessing,
        inputs,
    )))
}

/// Returns the cached value under `key`, or else computes and caches it.
pub(super) async fn load_or_compute<T: Serialize + DeserializeOwned>(
    host: &Host,
    key: &str,
    compute: impl Future<Output = Result<T>>,
) -> Result<T> {
    let Some(cache) = &host.cache else { return compute.await };
    if let Some(value) = cache.get(key).and_then(|bytes| deserialize_with_checksum(key, &bytes)) {
        return Ok(value);
    }
    let value = compute.await?;
    cache.insert(key, &serialize_with_checksum(key, &value));
    Ok(value)
}

pub(super) fn load_preprocessed_image(
    experiment: &Experiment,
    host: &Host,
    index: usize,
) -> Result<PreprocessedImage> {
    let sample = &experiment.get_example(index).sample;
    let image = read_image(sample, &*host.files).map_err(|cause| cause.in_file(&sample.file))?;
    Ok(experiment.recipe.preprocessing.apply(&image))
}

/// Loads the features of one example. It decodes the image only on a cache miss, and then only once.
pub struct FeatureLoader<'a> {
    experiment: &'a Experiment,
    host: &'a Host,
    index: usize,
    image: OnceCell<Result<PreprocessedImage>>,
}

impl<'a> FeatureLoader<'a> {
    pub fn new(experiment: &'a Experiment, host: &'a Host, index: usize) -> Self {
        FeatureLoader { experiment, host, index, image: OnceCell::new() }
    }

    /// Computes the cache entry for each of [`list_cache_keys`], so that the page can spread examples over workers.
    pub async fn compute_cache_entries(&self, runtime: &impl Runtime) -> Result<Vec<Vec<u8>>> {
        let compute_entry = |(key, copy): (String, _)| async move {
            Ok(serialize_with_checksum(&key, &self.compute_features(runtime, copy).await?))
        };
        parallel::try_join_all(
            index_requests_by_key(self.experiment, self.index).into_iter().map(compute_entry),
        )
        .await
    }

    pub(super) async fn load(&self, copy: CopyRequest<'_>) -> Result<Arc<CropFeatures>> {
        let key = compute_feature_key(self.experiment, self.index, copy);
        load_or_compute(self.host, &key, self.compute_features(&*self.host.runtime, copy)).await.map(Arc::new)
    }

    pub(super) fn get_image(&self) -> Result<&PreprocessedImage> {
        let image =
            self.image.get_or_init(|| load_preprocessed_image(self.experiment, self.host, self.index));
        image.as_ref().map_err(Clone::clone)
    }

    async fn compute_features(&self, runtime: &impl Runtime, copy: CopyRequest<'_>) -> Result<CropFeatures> {
        let recipe = &self.experiment.recipe;
        let CopyRequest { request: FeatureRequest { crop, lesion_box, extractor }, copy_index } = copy;
        let augmenter = (copy_index > 0).then(|| Augmenter {
            config: &recipe.augmentation,
            rng: self.create_augmentation_rng(copy),
            copy_index,
            caliper_box: None,
        });
        let source = CropSource { image: self.get_image()?, lesion_box, augmenter };
        Ok(extractor.extract(runtime, crop, source).await?.without_display_data())
    }

    /// The stream depends on the pixels and the crop's geometry, and not on the example's index, so that cached
    /// copies stay valid when the dataset changes.
    fn create_augmentation_rng(&self, copy: CopyRequest) -> SeededRng {
        let FeatureRequest { crop, lesion_box, .. } = copy.request;
        let [x, y, width, height] = lesion_box.map_or([0.0; 4], <[f32; 4]>::from).map(f32::to_bits);
        let geometry = [crop.size as u32, crop.tile_count as u32, crop.margin.to_bits(), x, y, width, height];
        let content_hash = self.experiment.get_example(self.index).hash.content;
        create_rng(self.experiment.seed, (("augmentation", copy.copy_index), (content_hash, &geometry[..])))
    }
}
