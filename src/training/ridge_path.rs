//! Approximate out-of-fold logits of logistic heads on the shared encoder, for tuning.
//!
//! A head is fitted along a grid of ridge penalties, once for each fold and choice of features. A candidate then costs
//! only an interpolation, whatever its penalty and its weighting of the heads. The grid is fixed, so no result depends
//! on the order in which candidates run.

use std::sync::Arc;

use super::TrainingContext;
use super::binary_target::{BinaryTarget, ExampleLogit};
use crate::classifier::{Classifier, Logistic, TrainingRow};
use crate::dataset::Fold;
use crate::features::CropFeatures;
use crate::model::{HeadEnsemble, average_head_logits, select_global_input};
use crate::recipe::{Recipe, Task};
use crate::tuning::Parameter;

const POINTS_PER_DECADE: f32 = 2.0;

/// Ridge penalties in geometric progression, from the largest to the smallest.
pub struct RidgeGrid(Vec<f32>);

impl RidgeGrid {
    /// Returns the grid that spans the recipe's own penalty and its search range. `None` unless `recipe` tunes a
    /// logistic head's penalty on a log scale, on the shared encoder's features.
    pub fn from_recipe(recipe: &Recipe) -> Option<Self> {
        let (&Classifier::Logistic(Logistic { ridge }), &Parameter::Log([low, high])) =
            (&recipe.classifier, recipe.tuning.space.get_parameter("classifier.ridge")?)
        else {
            return None;
        };
        let (low, high) = (ridge.min(low as f32), ridge.max(high as f32));
        let interval_count = ((high / low).log10() * POINTS_PER_DECADE).round() as usize;
        let compute_ridge = |index: usize| high * (low / high).powf(index as f32 / interval_count as f32);
        let is_applicable = recipe.task != Task::Table && recipe.extractor.is_none() && interval_count > 0;
        is_applicable.then(|| RidgeGrid((0..=interval_count).map(compute_ridge).collect()))
    }

    /// Like [`super::heads::predict_fold`]. `ridge` is the penalty of `candidate`, within the grid.
    pub fn predict_fold(
        &self,
        target: BinaryTarget,
        candidate: &Recipe,
        ridge: f32,
        context: &TrainingContext,
        fold: &Fold,
    ) -> Vec<ExampleLogit> {
        let experiment = &context.experiment;
        let test_indices: Vec<usize> =
            fold.test.iter().copied().filter(|&index| experiment.has_crops(index)).collect();
        // `None` is the global view.
        let predict_head = |crop_index: Option<usize>| {
            let crop = crop_index.map(|index| &candidate.crops[index]);
            let key =
                ("ridge path", target, fold, crop, &candidate.token_pooling, candidate.sample_weighting);
            let path: Arc<[Vec<f32>]> = context.memo.get_or_compute(&key, || {
                let get_copies = |index: usize| match crop {
                    Some(crop) => context.get_crop_copies(index, crop),
                    None => &context.features[index].global_view,
                };
                let select_input = |features: &CropFeatures| match crop_index {
                    Some(crop_index) => {
                        HeadEnsemble::default().select_crop_input(candidate, crop_index, features)
                    }
                    None => select_global_input(candidate, features),
                };
                let train_indices =
                    fold.train.iter().copied().filter(|&index| crop.is_none() || experiment.has_crops(index));
                let mut rows = Vec::new();
                for label in target.weigh_labels(experiment, candidate.sample_weighting, train_indices) {
                    rows.extend(get_copies(label.index).iter().map(|copy| TrainingRow {
                        features: select_input(copy),
                        is_positive: label.is_positive,
                        weight: label.weight,
                    }));
                }
                let test_rows =
                    test_indices.iter().map(|&index| select_input(&get_copies(index)[0])).collect();
                Logistic::predict_ridge_path(rows, test_rows, &self.0).into()
            });
            self.interpolate_logits(&path, ridge)
        };
        let global_logits =
            if candidate.scores_global_view() { predict_head(None) } else { vec![0.0; test_indices.len()] };
        let logits_by_crop: Vec<Vec<f32>> = (0..candidate.crops.len()).map(Some).map(predict_head).collect();
        let logits = average_head_logits(candidate, &global_logits, &logits_by_crop);
        test_indices.iter().zip(logits).map(|(&index, logit)| ExampleLogit { index, logit }).collect()
    }

    /// `path` is `[ridge][example]`. The interpolation is linear in the logarithm of the penalty.
    fn interpolate_logits(&self, path: &[Vec<f32>], ridge: f32) -> Vec<f32> {
        let position = (self.0[0] / ridge).ln() / (self.0[0] / self.0[1]).ln();
        let index = (position as usize).min(self.0.len() - 2);
        let fraction = position - index as f32;
        path[index]
            .iter()
            .zip(&path[index + 1])
            .map(|(start, end)| start + fraction * (end - start))
            .collect()
    }
}
