//! L2-regularized logistic regression on standardized features, solved by L-BFGS.

use serde::{Deserialize, Serialize};
use wide::f32x4;

use super::ridge::embed_isometrically;
use super::training_set::TrainingRow;
use crate::Result;
use crate::error::check_range;
use crate::math::{add_scaled, dot, lbfgs};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Logistic {
    /// The L2 penalty against the mean loss, with each row scaled to about unit norm. One value therefore suits any
    /// number of rows and features: scikit-learn's `C` is `1 / (ridge * row_count * feature_count)`.
    pub ridge: f32,
}

/// Computes `dot(features - feature_mean, weights) + bias`. The serialized names are stored in model files.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct LinearModel {
    /// The weighted mean of the training rows.
    #[serde(rename = "usual")]
    pub feature_mean: Vec<f32>,
    pub weights: Vec<f32>,
    bias: f32,
}

impl LinearModel {
    pub fn predict_logit(&self, features: &[f32]) -> f32 {
        let mut centred = features.to_vec();
        add_scaled(&mut centred, -1.0, &self.feature_mean);
        dot(&centred, &self.weights) + self.bias
    }
}

/// Scales a row to about unit norm.
struct Standardization {
    feature_mean: Vec<f32>,
    scales: Vec<f32>,
}

impl Standardization {
    /// Fits to `rows` and applies itself to them. It also scales their weights to a sum of 1.
    fn fit_in_place(rows: &mut [TrainingRow]) -> Self {
        let feature_count = rows[0].features.len();
        let total_weight = rows.iter().map(|row| row.weight).sum::<f32>();
        let mut feature_mean = vec![0.0; feature_count];
        for row in rows.iter_mut() {
            row.weight /= total_weight;
            add_scaled(&mut feature_mean, row.weight, &row.features);
        }
        let mut variances = vec![0.0; feature_count];
        for row in rows.iter() {
            for ((variance, value), mean) in variances.iter_mut().zip(&row.features).zip(&feature_mean) {
                *variance += row.weight * (value - mean) * (value - mean);
            }
        }
        // A feature that is constant up to rounding gets a scale of 0, and so a weight of 0.
        let compute_scale = |(variance, mean): (&f32, &f32)| {
            let is_varying = variance.sqrt() > 1e-4 * mean.abs();
            if is_varying { (variance * feature_count as f32).sqrt().recip() } else { 0.0 }
        };
        let scales = variances.iter().zip(&feature_mean).map(compute_scale).collect();
        let standardization = Standardization { feature_mean, scales };
        rows.iter_mut().for_each(|row| standardization.standardize_row(&mut row.features));
        standardization
    }

    fn standardize_row(&self, features: &mut [f32]) {
        add_scaled(features, -1.0, &self.feature_mean);
        multiply_elementwise(features, &self.scales);
    }
}

impl Logistic {
    pub(super) fn validate(&self) -> Result<()> {
        check_range("classifier.ridge", self.ridge, 1e-8, 100.0)
    }

    /// `rows` must not be empty.
    pub fn fit(&self, mut rows: Vec<TrainingRow>) -> LinearModel {
        let Standardization { feature_mean, scales } = Standardization::fit_in_place(&mut rows);
        let mut weights = lbfgs::minimize(vec![0.0; scales.len() + 1], |parameters| {
            self.compute_loss_and_gradient(&rows, parameters)
        });
        let bias = weights.pop().expect("the last parameter is the bias");
        multiply_elementwise(&mut weights, &scales);
        LinearModel { feature_mean, weights, bias }
    }

    /// Returns the logits of `test_rows` for each of `ridges`, `[ridge][test row]`. `rows` must not be empty.
    ///
    /// The fits share one standardization and one factorization, and each starts from the one before. So they are
    /// fastest if `ridges` descend.
    pub fn predict_ridge_path(
        mut rows: Vec<TrainingRow>,
        mut test_rows: Vec<Vec<f32>>,
        ridges: &[f32],
    ) -> Vec<Vec<f32>> {
        let standardization = Standardization::fit_in_place(&mut rows);
        test_rows.iter_mut().for_each(|row| standardization.standardize_row(row));
        let mut weight_count = standardization.scales.len();
        // The penalty does not depend on the basis, and the training rows span no more dimensions than their number.
        if rows.len() + test_rows.len() < weight_count {
            weight_count = rows.len();
            let vectors = rows.iter_mut().map(|row| &mut row.features).chain(&mut test_rows);
            embed_isometrically(vectors.collect());
        }
        let mut parameters = vec![0.0; weight_count + 1];
        let mut logits = Vec::new();
        for &ridge in ridges {
            parameters = lbfgs::minimize(parameters, |parameters| {
                Logistic { ridge }.compute_loss_and_gradient(&rows, parameters)
            });
            let (bias, weights) = parameters.split_last().expect("the last parameter is the bias");
            logits.push(test_rows.iter().map(|row| dot(&row[..weight_count], weights) + bias).collect());
        }
        logits
    }

    /// `parameters` are the weights and then the bias. A row that is shorter than the weights ends in zeros.
    fn compute_loss_and_gradient(&self, rows: &[TrainingRow], parameters: &[f32]) -> (f64, Vec<f32>) {
        let (&bias, weights) = parameters.split_last().expect("the last parameter is the bias");
        let mut loss = f64::from(0.5 * self.ridge * dot(weights, weights));
        let mut gradient: Vec<f32> = weights.iter().map(|weight| self.ridge * weight).collect();
        let mut bias_gradient = 0.0;
        // Four rows share each SIMD exponential and logarithm.
        for chunk in rows.chunks(4) {
            let logits: [f32; 4] = std::array::from_fn(|index| {
                chunk.get(index).map_or(0.0, |row| dot(&row.features, &weights[..row.features.len()]) + bias)
            });
            // These are of the less probable class, which keeps them from overflowing.
            let odds = (-f32x4::from_array(logits).abs()).exp();
            let softplus_terms = (1.0 + odds).ln().to_array();
            let minority_probabilities = (odds / (1.0 + odds)).to_array();
            for (index, row) in chunk.iter().enumerate() {
                let error_logit = if row.is_positive { -logits[index] } else { logits[index] };
                loss += f64::from(row.weight)
                    * (f64::from(error_logit.max(0.0)) + f64::from(softplus_terms[index]));
                let error_probability = if error_logit > 0.0 {
                    1.0 - minority_probabilities[index]
                } else {
                    minority_probabilities[index]
                };
                let logit_gradient =
                    row.weight * if row.is_positive { -error_probability } else { error_probability };
                add_scaled(&mut gradient, logit_gradient, &row.features);
                bias_gradient += logit_gradient;
            }
        }
        gradient.push(bias_gradient);
        (loss, gradient)
    }
}

fn multiply_elementwise(values: &mut [f32], scales: &[f32]) {
    for (value, scale) in values.iter_mut().zip(scales) {
        *value *= scale;
    }
}

#[cfg(test)]
proptest::proptest! {
    #![proptest_config(crate::test_support::create_proptest_config(24))]

    /// With more features than rows the path uses the factorization, which duplicate rows make singular.
    #[test]
    fn ridge_path_matches_separate_fits(row_count in 8..60usize, feature_count in 1..120usize) {
        let mut rng = crate::random::create_rng(0, (row_count, feature_count));
        let inputs = super::matrix::Matrix::sample_uniform([row_count + 5, feature_count], 1.0, &mut rng);
        let mut features: Vec<Vec<f32>> = inputs.iterate_rows().map(Vec::from).collect();
        features[2] = features[0].clone();
        let test_rows = features.split_off(row_count);
        let create_rows = || -> Vec<TrainingRow> {
            let create_row = |(index, features): (usize, &Vec<f32>)| TrainingRow {
                features: features.clone(),
                is_positive: index % 2 == 0,
                weight: 1.0 + (index % 3) as f32,
            };
            features.iter().enumerate().map(create_row).collect()
        };
        let ridges = [0.1, 0.01, 0.003];
        for (ridge, actual) in ridges.into_iter().zip(Logistic::predict_ridge_path(create_rows(), test_rows.clone(), &ridges)) {
            let model = Logistic { ridge }.fit(create_rows());
            let expected: Vec<f32> = test_rows.iter().map(|row| model.predict_logit(row)).collect();
            crate::test_support::assert_all_close(&actual, &expected, 0.05);
        }
    }
}
