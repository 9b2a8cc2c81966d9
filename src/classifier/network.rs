//! A fitted [`Estimator`]: its input standardization and its parameters.

use serde::{Deserialize, Serialize};

use super::estimator::Estimator;
use super::matrix::Matrix;
use super::training_set::{TrainingRow, TrainingSet, unzip_rows};
use crate::math::Pca;
use crate::random::{SeededRng, create_rng};

/// Inputs are clipped to this many standard deviations. A feature that hardly varied in training could otherwise
/// dominate the rest.
const MAX_Z_SCORE: f32 = 6.0;

/// The field names are stored in model files.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct FittedNetwork {
    pca: Pca,
    pub(super) parameters: Vec<Matrix>,
}

impl FittedNetwork {
    pub(super) fn fit(estimator: &dyn Estimator, rows: Vec<TrainingRow>, seed: u64) -> Self {
        let (features, labels, weights) = unzip_rows(rows);
        let (pca, inputs) = fit_standardization(estimator, &features);
        let parameters =
            estimator.fit(&TrainingSet::new(inputs, &labels, &weights), &mut create_estimator_rng(seed));
        FittedNetwork { pca, parameters }
    }

    pub(super) fn predict_logits(&self, estimator: &dyn Estimator, rows: &[&[f32]]) -> Vec<f32> {
        if rows.is_empty() {
            return Vec::new();
        }
        estimator.predict_logits(&self.parameters, &self.standardize(rows))
    }

    /// Returns the network's inputs, `[row, input]`. `rows` must not be empty.
    pub(super) fn standardize(&self, rows: &[&[f32]]) -> Matrix {
        standardize_rows(&self.pca, rows)
    }

    pub(super) fn is_compatible(&self, estimator: &dyn Estimator, feature_count: usize) -> bool {
        let input_count = match estimator.get_pca_component_count() {
            0 => feature_count,
            component_count => component_count.min(feature_count),
        };
        self.pca.transform(&vec![0.0; feature_count]).len() == input_count
            && self
                .parameters
                .iter()
                .map(|parameter| parameter.shape)
                .eq(estimator.list_parameter_shapes(input_count))
            && self.parameters.iter().all(Matrix::is_valid)
    }
}

pub fn create_estimator_rng(seed: u64) -> SeededRng {
    create_rng(seed, "classifier")
}

/// Returns the standardization that `estimator` needs, fitted to `rows`, and the inputs that it gives for them.
pub fn fit_standardization(estimator: &dyn Estimator, rows: &[Vec<f32>]) -> (Pca, Matrix) {
    let pca = match estimator.get_channel_count(rows[0].len()) {
        Some(channel_count) => Pca::fit_channels(rows, channel_count),
        None => Pca::fit(rows, estimator.get_pca_component_count().min(rows[0].len())),
    };
    let inputs = standardize_rows(&pca, rows);
    (pca, inputs)
}

fn standardize_rows(pca: &Pca, rows: &[impl AsRef<[f32]>]) -> Matrix {
    let mut values = Vec::new();
    for row in rows {
        values.extend(
            pca.transform(row.as_ref()).into_iter().map(|value| value.clamp(-MAX_Z_SCORE, MAX_Z_SCORE)),
        );
    }
    Matrix { shape: [rows.len(), values.len() / rows.len()], values }
}
