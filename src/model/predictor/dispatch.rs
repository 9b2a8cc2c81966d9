//! The kinds of predictor. A new kind is a variant here, a trainer in `training`, and an entry in `model::format`.

use super::{
    ClassHeads, Detection, EndToEndPredictor, FrozenPredictor, RawPrediction, ScoredRegion, TabularPredictor,
};
use crate::features::{CropFeatures, FeatureProvider};
use crate::labels::Class;
use crate::nn::Architecture;
use crate::recipe::Recipe;
use crate::{Rect, Result};

#[derive(Debug, Clone)]
pub enum Predictor {
    FrozenEncoder(FrozenPredictor),
    EndToEnd(EndToEndPredictor),
    Tabular(TabularPredictor),
}

impl Predictor {
    /// Scores the lesion in `user_box` or, without one, whatever `recipe.region` says. A recipe that scores whole
    /// images ignores the box. Detected lesions are scored only if `should_score_lesions` returns true.
    pub async fn predict_image(
        &self,
        recipe: &Recipe,
        provider: &impl FeatureProvider,
        global_view: &CropFeatures,
        user_box: Option<Rect>,
        should_score_lesions: impl Fn(&Detection) -> bool,
    ) -> Result<RawPrediction> {
        match self {
            Predictor::FrozenEncoder(predictor) => {
                predictor.predict(recipe, provider, global_view, user_box, should_score_lesions).await
            }
            Predictor::EndToEnd(predictor) => {
                predictor.predict(recipe, provider, global_view, user_box, should_score_lesions).await
            }
            Predictor::Tabular(_) => Err(engine_error!("dataset-needs-table")),
        }
    }

    /// `values` are in the order of `recipe.columns`.
    pub fn predict_row(&self, recipe: &Recipe, values: &[f32]) -> Result<ScoredRegion> {
        match self {
            Predictor::FrozenEncoder(_) | Predictor::EndToEnd(_) => {
                Err(engine_error!("dataset-needs-images"))
            }
            Predictor::Tabular(predictor) => Ok(predictor.predict(recipe, values)),
        }
    }

    /// Returns the networks whose weights it needs at inference.
    pub fn list_required_networks(&self, recipe: &Recipe) -> Vec<Architecture> {
        match self {
            Predictor::FrozenEncoder(_) | Predictor::EndToEnd(_) => {
                [Architecture::Dinov2].into_iter().chain(recipe.get_backbone()).collect()
            }
            Predictor::Tabular(_) => Vec::new(),
        }
    }

    /// Returns the indices of the small patches that are pooled for a crop, if the extractor gives patches.
    pub fn select_patches(&self, crop_index: usize, features: &CropFeatures) -> Option<Vec<usize>> {
        let selector = self
            .get_heads()
            .list_ensembles()
            .find_map(|ensemble| ensemble.patch_selectors.get(crop_index))?;
        Some(selector.select_patches(features.as_patches()))
    }

    pub(in crate::model) fn get_heads(&self) -> &ClassHeads {
        match self {
            Predictor::FrozenEncoder(predictor) => &predictor.heads,
            Predictor::EndToEnd(predictor) => &predictor.heads,
            Predictor::Tabular(predictor) => &predictor.heads,
        }
    }

    /// Whether its parameters are finite, and have the shapes that `recipe` and `classes` imply.
    pub(in crate::model) fn is_compatible(&self, recipe: &Recipe, classes: &[Class]) -> bool {
        self.get_heads().is_compatible(recipe, classes)
            && match self {
                Predictor::FrozenEncoder(predictor) => predictor.is_compatible(recipe),
                Predictor::EndToEnd(predictor) => predictor.is_compatible(recipe),
                Predictor::Tabular(_) => true,
            }
    }
}
