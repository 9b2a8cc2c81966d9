//! The choice of feature extractor: the shared encoder, or one of the published pipelines'.

use serde::{Deserialize, Serialize};

use super::cnn_pooling::CnnPoolingConfig;
use super::crop_features::FrozenFeatures;
use super::fine_tuning::{SeResnetConfig, validate_plan};
use super::forward::{get_pooled_length, run_backbone, run_frozen_stages};
use super::patches::{TYPICAL_PATCH_COUNT, create_thumbnails};
use super::{CropFeatures, FeatureData, PatchConfig, TokenFeatures, radiomics};
use crate::Result;
use crate::classifier::{Adapters, FineTuningPlan};
use crate::error::check_range;
use crate::math::F16Vec;
use crate::nn::{Architecture, LocalRuntime, Runtime};
use crate::segmentation::LevelSetConfig;
use crate::serialization::serialize;
use crate::transform::{CropConfig, CropSource, CropView, IntermediateImage};

/// A training run fine-tunes for each of its six fits, and for three inner folds of each. All keep their outputs.
const FINE_TUNING_COUNT: usize = 24;

/// A recipe's `[extractor]` table.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind")]
pub enum Extractor {
    /// Shape and texture of a level-set segmentation.
    #[serde(rename = "measurements")]
    Radiomics(LevelSetConfig),
    #[serde(rename = "pooled")]
    CnnPooling(CnnPoolingConfig),
    #[serde(rename = "patches")]
    Patches(PatchConfig),
    /// A feature map of ResNet-18, after trained squeeze-and-excitation blocks.
    #[serde(rename = "gated")]
    SeResnet(SeResnetConfig),
}

/// The extractor that runs on one crop.
#[derive(Clone, Copy)]
pub enum ExtractorRef<'a> {
    /// DINOv2. It also keeps a token map of `map_blocks`, for a segmentation head.
    SharedEncoder {
        map_blocks: &'a [usize],
    },
    Recipe(&'a Extractor),
}

impl Extractor {
    /// Returns its backbone, if it has one.
    pub fn get_architecture(&self) -> Option<Architecture> {
        match self {
            Extractor::Radiomics(_) => None,
            Extractor::CnnPooling(config) => Some(config.backbone),
            Extractor::Patches(config) => Some(config.backbone),
            Extractor::SeResnet(_) => Some(Architecture::Resnet18),
        }
    }

    /// Returns `None` if it has no backbone, or a frozen one.
    pub fn get_fine_tuning_plan(&self) -> Option<FineTuningPlan> {
        match self {
            Extractor::Radiomics(_) => None,
            Extractor::CnnPooling(config) => Some(config.fine_tuning?.to_plan(config.backbone)),
            Extractor::Patches(config) => Some(config.fine_tuning?.to_plan(config.backbone)),
            Extractor::SeResnet(config) => Some(config.to_plan()),
        }
    }

    /// Completes the features of `crops`, which hold the frozen stages' output for views of one size. It must have a
    /// fine-tuning plan, which `adapters` followed.
    pub fn apply_adapters(
        &self,
        adapters: &Adapters,
        runtime: &LocalRuntime,
        crops: &[&CropFeatures],
    ) -> Result<Vec<CropFeatures>> {
        let layout = self.get_fine_tuning_plan().expect("the backbone is fine-tuned").layout;
        let views: Vec<_> = crops.iter().flat_map(|crop| &crop.as_frozen().views).collect();
        let mut outputs = adapters.run_backbone(layout, runtime, &views)?.into_iter();
        let complete_crop = |crop: &&CropFeatures| {
            let FrozenFeatures { views, thumbnails } = crop.as_frozen();
            let outputs: Vec<Vec<f32>> = outputs.by_ref().take(views.len()).collect();
            let is_displayed = !crop.view_pixels.is_empty();
            CropFeatures {
                geometries: crop.geometries.clone(),
                data: self.summarize_outputs(&outputs, thumbnails.clone()),
                contour: None,
                view_pixels: crop.view_pixels.clone(),
                intermediates: Vec::from_iter(
                    is_displayed.then(|| self.draw_activations(&outputs[0])).flatten(),
                ),
            }
        };
        Ok(crops.iter().map(complete_crop).collect())
    }

    /// Returns the views that its backbone takes, and the thumbnails of those that are small patches.
    fn extract_views(&self, crop: &CropConfig, source: CropSource) -> (Vec<CropView>, Vec<u8>) {
        let Extractor::Patches(config) = self else { return (crop.extract_views(source), Vec::new()) };
        let (scale, is_boxed) = (source.image.scale, source.lesion_box.is_some());
        let mut small_patch_count = 0;
        let views = crop.extract_subdivided_views(source, |region| {
            let regions_by_scale = config.compute_patch_regions(region, scale, is_boxed);
            small_patch_count = regions_by_scale[0].len();
            regions_by_scale.concat()
        });
        let thumbnails = create_thumbnails(&views[..small_patch_count]);
        (views, thumbnails)
    }

    /// `outputs` are its backbone's for each view of a crop.
    fn summarize_outputs(&self, outputs: &[Vec<f32>], thumbnails: Vec<u8>) -> FeatureData {
        match self {
            Extractor::CnnPooling(config) => FeatureData::Vector(config.average_outputs(outputs)),
            Extractor::Patches(config) => {
                FeatureData::Patches(config.collect_embeddings(outputs, thumbnails))
            }
            _ => FeatureData::Vector(F16Vec::from_f32(&outputs[0])),
        }
    }

    /// Returns a map of where its backbone responds, from the `output` for one view.
    fn draw_activations(&self, output: &[f32]) -> Option<IntermediateImage> {
        match self {
            Extractor::CnnPooling(config) => Some(IntermediateImage::from_feature_map(
                message!("intermediate-activation"),
                &output[get_pooled_length(config.backbone)..],
            )),
            Extractor::SeResnet(config) => {
                let sums: Vec<f32> =
                    output.chunks(config.count_channels()).map(|cell| cell.iter().sum()).collect();
                Some(IntermediateImage::from_feature_map(message!("intermediate-se-activation"), &sums))
            }
            _ => None,
        }
    }

    /// Returns the length of a classifier's input for `crop`.
    pub fn count_features(&self, crop: &CropConfig) -> usize {
        match self {
            Extractor::Radiomics(_) => radiomics::FEATURE_COUNT,
            Extractor::CnnPooling(config) => {
                config.list_feature_ranges().iter().map(|range| range.len()).sum()
            }
            Extractor::Patches(config) => 2 * config.hidden_size,
            Extractor::SeResnet(config) => config.count_features(crop.size),
        }
    }

    /// Returns a classifier's input. Patch features go through a [`super::PatchSelector`] instead.
    pub fn select_features(&self, features: &CropFeatures) -> Vec<f32> {
        let vector = features.as_vector();
        match self {
            Extractor::CnnPooling(config) => {
                config.list_feature_ranges().into_iter().flat_map(|range| vector.to_f32(range)).collect()
            }
            _ => vector.to_f32(..),
        }
    }

    /// Rejects settings that are inconsistent, or that would take unbounded time or memory.
    pub fn validate(&self, crops: &[CropConfig]) -> Result<()> {
        let architecture = self.get_architecture();
        let min_size = architecture.map_or(32, Architecture::get_min_input_size);
        for (index, crop) in crops.iter().enumerate() {
            check_range(&format!("looks.{index}.size"), crop.size as f32, min_size as f32, 518.0)?;
            let has_several_views = crop.tile_count > 0 || crop.dihedral_count > 1;
            if has_several_views && !matches!(self, Extractor::CnnPooling(_)) {
                return Err(engine_error!("recipe-one-view"));
            }
        }
        match self {
            Extractor::Radiomics(config) => config.validate(),
            Extractor::SeResnet(config) => config.validate(),
            _ if architecture.is_some_and(|backbone| backbone.get_tap_channels().is_empty()) => {
                Err(engine_error!("recipe-backbone"))
            }
            Extractor::CnnPooling(config) => config.validate(),
            Extractor::Patches(config) => config.validate(),
        }?;
        self.get_fine_tuning_plan().map_or(Ok(()), validate_plan)
    }
}

impl ExtractorRef<'_> {
    pub async fn extract(
        self,
        runtime: &impl Runtime,
        crop: &CropConfig,
        source: CropSource<'_>,
    ) -> Result<CropFeatures> {
        match self {
            ExtractorRef::SharedEncoder { map_blocks } => {
                let views = crop.extract_views(source);
                let tokens = TokenFeatures::extract(runtime, &views, map_blocks).await?;
                Ok(CropFeatures::new(views, FeatureData::Tokens(tokens)))
            }
            ExtractorRef::Recipe(Extractor::Radiomics(config)) => {
                Ok(radiomics::extract(config, crop.extract_views(source)))
            }
            ExtractorRef::Recipe(extractor) => {
                let (views, thumbnails) = extractor.extract_views(crop, source);
                if let Some(plan) = extractor.get_fine_tuning_plan() {
                    let frozen_views = run_frozen_stages(runtime.get_cpu_runtime(), plan.layout, &views)?;
                    let frozen = FrozenFeatures { views: frozen_views, thumbnails };
                    return Ok(CropFeatures::new(views, FeatureData::Frozen(frozen)));
                }
                let backbone = extractor.get_architecture().expect("the other extractors have a backbone");
                let outputs = run_backbone(runtime, backbone, &views).await?;
                let mut features =
                    CropFeatures::new(views, extractor.summarize_outputs(&outputs, thumbnails));
                features.intermediates.extend(extractor.draw_activations(&outputs[0]));
                Ok(features)
            }
        }
    }

    /// Returns roughly how many bytes training holds for one crop.
    pub fn estimate_byte_count(self, crop: &CropConfig) -> usize {
        let extractor = match self {
            ExtractorRef::SharedEncoder { map_blocks } => {
                return TokenFeatures::estimate_byte_count(crop.size, map_blocks.len());
            }
            ExtractorRef::Recipe(extractor) => extractor,
        };
        // Most fields are half as long again as they are wide.
        let tile_count = (3 * crop.tile_count.pow(2) / 2).max(1);
        let (view_count, output_bytes) = match extractor {
            Extractor::Radiomics(_) => (1, 1024),
            Extractor::CnnPooling(config) => {
                (tile_count * crop.dihedral_count, 2 * get_pooled_length(config.backbone))
            }
            Extractor::Patches(config) => (TYPICAL_PATCH_COUNT, config.estimate_byte_count()),
            Extractor::SeResnet(config) => (1, 2 * config.count_features(crop.size)),
        };
        extractor.get_fine_tuning_plan().map_or(output_bytes, |plan| {
            2 * view_count * plan.layout.estimate_frozen_length(crop.size) + FINE_TUNING_COUNT * output_bytes
        })
    }

    /// Serializes the settings that the extracted features depend on, and no others, for use in a cache key.
    pub fn to_cache_key(self) -> Vec<u8> {
        let extractor = match self {
            ExtractorRef::SharedEncoder { map_blocks } => return serialize(&map_blocks),
            ExtractorRef::Recipe(extractor) => extractor,
        };
        let weights = extractor
            .get_architecture()
            .map(|backbone| (backbone, backbone.get_weights_spec().get_version()));
        let mut key = match extractor {
            Extractor::Radiomics(config) => serialize(config),
            Extractor::Patches(config) => serialize(&(weights, config.patch_sizes, config.box_grid_size)),
            Extractor::CnnPooling(_) | Extractor::SeResnet(_) => serialize(&weights),
        };
        key.extend(
            extractor.get_fine_tuning_plan().iter().flat_map(|plan| serialize(&plan.layout.stage_count)),
        );
        key
    }
}
