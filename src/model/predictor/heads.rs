//! Binary classifiers on frozen features: one for each crop, with their logits averaged.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::ScoredRegion;
use crate::classifier::FittedClassifier;
use crate::features::{CropFeatures, Extractor, PatchSelector};
use crate::labels::{Class, ClassHierarchy};
use crate::metrics::PlattCalibrator;
use crate::recipe::{Recipe, Task};

/// The classifiers for one binary target.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct HeadEnsemble {
    /// It has no weights where the recipe does not score the global view.
    #[serde(rename = "overview")]
    pub global_head: FittedClassifier,
    /// One for each crop, or a single one for a table row.
    #[serde(rename = "heads")]
    pub crop_heads: Vec<FittedClassifier>,
    /// One for each crop, if the extractor gives patches.
    #[serde(rename = "screenings", default, skip_serializing_if = "Vec::is_empty")]
    pub patch_selectors: Vec<PatchSelector>,
}

/// The feature vector for each classifier of a [`HeadEnsemble`].
pub struct EnsembleInput {
    pub global: Vec<f32>,
    /// Empty to score the global view alone.
    pub crops: Vec<Vec<f32>>,
}

/// A one-vs-rest ensemble with its calibrator.
#[derive(Debug, Clone)]
pub struct CalibratedEnsemble {
    pub ensemble: HeadEnsemble,
    pub calibrator: PlattCalibrator,
}

/// The ensembles for all the binary targets of a [`ClassHierarchy`].
#[derive(Debug, Clone, Default)]
pub struct ClassHeads {
    /// `None` where no class is known to be cancer.
    pub cancer: Option<HeadEnsemble>,
    /// One for each modelled class, in order.
    pub subclasses: Vec<CalibratedEnsemble>,
}

impl EnsembleInput {
    pub fn from_row(values: Vec<f32>) -> Self {
        EnsembleInput { global: Vec::new(), crops: vec![values] }
    }
}

/// Returns the input of the global head, which is empty if the recipe has none.
pub fn select_global_input(recipe: &Recipe, global_view: &CropFeatures) -> Vec<f32> {
    if recipe.scores_global_view() {
        global_view.as_tokens().select_features(&recipe.token_pooling.to_global())
    } else {
        Vec::new()
    }
}

/// Returns each input's logit from those of its heads. `logits_by_crop` must not be empty.
pub fn average_head_logits(recipe: &Recipe, global_logits: &[f32], logits_by_crop: &[Vec<f32>]) -> Vec<f32> {
    let global_weight = recipe.global_view_weight;
    let combine_logits = |(input_index, global_logit): (usize, &f32)| {
        let crop_sum: f32 = logits_by_crop.iter().map(|logits| logits[input_index]).sum();
        (1.0 - global_weight) * crop_sum / logits_by_crop.len() as f32 + global_weight * global_logit
    };
    global_logits.iter().enumerate().map(combine_logits).collect()
}

impl HeadEnsemble {
    /// Returns the input of the head at `crop_index`.
    pub fn select_crop_input(&self, recipe: &Recipe, crop_index: usize, features: &CropFeatures) -> Vec<f32> {
        match &recipe.extractor {
            None => features.as_tokens().select_features(&recipe.get_crop_pooling()),
            Some(Extractor::Patches(config)) => {
                self.patch_selectors[crop_index].pool_patches(config, features.as_patches())
            }
            Some(extractor) => extractor.select_features(features),
        }
    }

    fn create_input(
        &self,
        recipe: &Recipe,
        global_view: &CropFeatures,
        crops: &[Arc<CropFeatures>],
    ) -> EnsembleInput {
        EnsembleInput {
            global: select_global_input(recipe, global_view),
            crops: crops
                .iter()
                .enumerate()
                .map(|(index, crop)| self.select_crop_input(recipe, index, crop))
                .collect(),
        }
    }

    /// Returns an uncalibrated logit for each of `inputs`, which all have the same number of crops. For a neural
    /// classifier a batch is far faster than single inputs.
    pub fn predict_logits(&self, recipe: &Recipe, inputs: &[EnsembleInput]) -> Vec<f32> {
        let global_rows: Vec<&[f32]> = inputs.iter().map(|input| &*input.global).collect();
        let global_logits = recipe.classifier.predict_logits(&self.global_head, &global_rows);
        if inputs.first().is_none_or(|input| input.crops.is_empty()) {
            return global_logits;
        }
        let mut logits_by_crop = Vec::new();
        for (crop_index, head) in self.crop_heads.iter().enumerate() {
            let rows: Vec<&[f32]> = inputs.iter().map(|input| &*input.crops[crop_index]).collect();
            logits_by_crop.push(recipe.classifier.predict_logits(head, &rows));
        }
        average_head_logits(recipe, &global_logits, &logits_by_crop)
    }

    /// Whether it has the classifiers that `recipe` describes, with finite parameters.
    fn is_compatible(&self, recipe: &Recipe) -> bool {
        let feature_counts = match &recipe.extractor {
            _ if recipe.task == Task::Table => vec![recipe.columns.len()],
            Some(extractor) => recipe.crops.iter().map(|crop| extractor.count_features(crop)).collect(),
            None => vec![recipe.get_crop_pooling().count_features(); recipe.crops.len()],
        };
        let has_patch_selectors = recipe.get_patch_config().is_none_or(|config| {
            self.patch_selectors.len() == feature_counts.len()
                && self.patch_selectors.iter().all(|selector| selector.is_compatible(config))
        });
        let has_crop_heads = self.crop_heads.len() == feature_counts.len()
            && self
                .crop_heads
                .iter()
                .zip(feature_counts)
                .all(|(head, count)| recipe.classifier.is_compatible(head, count));
        let is_global_head_empty =
            matches!(&self.global_head, FittedClassifier::Linear(linear) if linear.weights.is_empty());
        let has_global_head = (is_global_head_empty && !recipe.scores_global_view())
            || recipe
                .classifier
                .is_compatible(&self.global_head, recipe.token_pooling.to_global().count_features());
        has_patch_selectors && has_crop_heads && has_global_head
    }
}

impl ClassHeads {
    /// Returns a region with its scores set. `create_input` gives each ensemble's input.
    pub(super) fn score(
        &self,
        recipe: &Recipe,
        create_input: impl Fn(&HeadEnsemble) -> EnsembleInput,
    ) -> ScoredRegion {
        let predict_logit =
            |ensemble: &HeadEnsemble| ensemble.predict_logits(recipe, &[create_input(ensemble)])[0];
        let predict_probability =
            |head: &CalibratedEnsemble| head.calibrator.predict_probability(predict_logit(&head.ensemble));
        ScoredRegion {
            logit: self.cancer.as_ref().map_or(0.0, predict_logit),
            one_vs_rest: self.subclasses.iter().map(predict_probability).collect(),
            ..ScoredRegion::default()
        }
    }

    /// With no `crops`, it scores the global view alone.
    pub(super) fn score_crops(
        &self,
        recipe: &Recipe,
        global_view: &CropFeatures,
        crops: Vec<Arc<CropFeatures>>,
    ) -> ScoredRegion {
        let scored = self.score(recipe, |ensemble| ensemble.create_input(recipe, global_view, &crops));
        ScoredRegion { crops, ..scored }
    }

    pub(super) fn list_ensembles(&self) -> impl Iterator<Item = &HeadEnsemble> {
        self.cancer.iter().chain(self.subclasses.iter().map(|head| &head.ensemble))
    }

    pub(super) fn is_compatible(&self, recipe: &Recipe, classes: &[Class]) -> bool {
        self.subclasses.len() == ClassHierarchy(classes).list_modelled_classes().count()
            && self.subclasses.iter().all(|head| head.calibrator.is_finite())
            && self.list_ensembles().all(|ensemble| ensemble.is_compatible(recipe))
    }
}
