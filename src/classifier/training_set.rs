//! Weighted training data, its division into batches, and its loss.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::matrix::Matrix;
use crate::Result;
use crate::error::check_range;
use crate::random::{SeededRng, create_rng};

pub struct TrainingRow {
    pub features: Vec<f32>,
    pub is_positive: bool,
    /// Relative to the other rows' weights. 0 for an unlabelled row.
    pub weight: f32,
}

/// Returns the features, the labels and the weights of `rows`.
pub fn unzip_rows(rows: Vec<TrainingRow>) -> (Vec<Vec<f32>>, Vec<bool>, Vec<f32>) {
    rows.into_iter().map(|row| (row.features, row.is_positive, row.weight)).collect()
}

#[derive(Clone, Copy)]
pub struct TrainingSchedule {
    pub epoch_count: usize,
    pub batch_size: usize,
    pub learning_rate: f32,
}

impl TrainingSchedule {
    pub fn validate(self) -> Result<()> {
        check_range("classifier.epochs", self.epoch_count as f32, 1.0, 1000.0)?;
        check_range("classifier.batch", self.batch_size as f32, 1.0, 1024.0)?;
        check_range("classifier.rate", self.learning_rate, 1e-6, 1.0)
    }
}

/// A whole training set, or one batch of it.
#[derive(Clone)]
pub struct TrainingSet {
    /// `[row, input]`.
    pub inputs: Matrix,
    /// True for the positive class.
    labels: Vec<bool>,
    /// Their mean over the whole training set is 1.
    sample_weights: Vec<f32>,
}

/// Binary labels as a weighted least-squares problem.
pub struct RegressionTargets {
    /// 1 for a positive row, and -1 for a negative one.
    pub targets: Vec<f32>,
    /// They sum to 1.
    pub weights: Vec<f32>,
}

impl RegressionTargets {
    pub fn new(labels: &[bool], weights: &[f32]) -> Self {
        let total_weight = weights.iter().sum::<f32>();
        RegressionTargets {
            targets: to_signs(labels),
            weights: weights.iter().map(|weight| weight / total_weight).collect(),
        }
    }
}

fn to_signs(labels: &[bool]) -> Vec<f32> {
    labels.iter().map(|&is_positive| if is_positive { 1.0 } else { -1.0 }).collect()
}

impl TrainingSet {
    pub fn new(inputs: Matrix, labels: &[bool], weights: &[f32]) -> Self {
        let mean_weight = weights.iter().sum::<f32>() / weights.len() as f32;
        let sample_weights = weights.iter().map(|weight| weight / mean_weight).collect();
        TrainingSet { inputs, labels: labels.to_vec(), sample_weights }
    }

    pub fn get_input_count(&self) -> usize {
        self.inputs.shape[1]
    }

    /// Returns the same labels and weights with other `inputs`, which have as many rows.
    pub fn with_inputs(&self, inputs: Matrix) -> Self {
        TrainingSet { inputs, labels: self.labels.clone(), sample_weights: self.sample_weights.clone() }
    }

    /// Returns the same rows, reweighted so that each class has half of the total weight.
    pub fn balance_classes(&self) -> Self {
        let rows = || self.labels.iter().zip(&self.sample_weights);
        let class_totals = [false, true]
            .map(|class| rows().filter(|&(&label, _)| label == class).map(|(_, weight)| weight).sum::<f32>());
        let target_total = self.labels.len() as f32 / 2.0;
        let sample_weights =
            rows().map(|(&label, weight)| weight * target_total / class_totals[usize::from(label)]).collect();
        TrainingSet { sample_weights, ..self.clone() }
    }

    pub fn to_regression_targets(&self) -> RegressionTargets {
        RegressionTargets::new(&self.labels, &self.sample_weights)
    }

    /// Iterates over every row once in each epoch, reshuffled each time. It takes one draw from `rng`.
    pub fn iterate_batches(
        &self,
        epoch_count: usize,
        batch_size: usize,
        rng: &mut SeededRng,
    ) -> impl Iterator<Item = TrainingSet> + use<'_> {
        let mut shuffle_rng = create_rng(rng.random(), "batches");
        let split_epoch = move |_| {
            let mut row_indices: Vec<usize> = (0..self.labels.len()).collect();
            row_indices.shuffle(&mut shuffle_rng);
            row_indices.chunks(batch_size).map(Vec::from).collect::<Vec<_>>()
        };
        (0..epoch_count).flat_map(split_epoch).map(|row_indices| self.select_rows(&row_indices))
    }

    fn select_rows(&self, row_indices: &[usize]) -> TrainingSet {
        let input_count = self.get_input_count();
        let mut values = Vec::with_capacity(row_indices.len() * input_count);
        for index in row_indices {
            values.extend_from_slice(&self.inputs.values[index * input_count..][..input_count]);
        }
        TrainingSet {
            inputs: Matrix { shape: [row_indices.len(), input_count], values },
            labels: row_indices.iter().map(|&index| self.labels[index]).collect(),
            sample_weights: row_indices.iter().map(|&index| self.sample_weights[index]).collect(),
        }
    }

    /// Returns the gradient by `logits` (`[batch_size, 1]`) of their mean binary cross-entropy, weighted by
    /// `sample_weights`.
    pub fn compute_logit_gradient(&self, logits: Matrix) -> Matrix {
        let mut gradient = logits.apply_sigmoid();
        for ((value, &label), weight) in
            gradient.values.iter_mut().zip(&self.labels).zip(&self.sample_weights)
        {
            *value = (*value - f32::from(label)) * weight / self.labels.len() as f32;
        }
        gradient
    }
}

/// Sets each of `values` to 0 with `probability`, and leaves the others unscaled.
pub fn apply_masking_noise(mut values: Matrix, probability: f32, rng: &mut SeededRng) -> Matrix {
    // Random bits are most of the cost, and 16 resolve the probability finely enough.
    let mut draws = vec![0u16; values.values.len()];
    rng.fill(&mut draws[..]);
    let threshold = (probability * 65_536.0) as u16;
    for (value, draw) in values.values.iter_mut().zip(draws) {
        *value = if draw < threshold { 0.0 } else { *value };
    }
    values
}

/// Inverted dropout, which keeps the expected value of each of `values`.
pub fn apply_dropout(values: Matrix, probability: f32, rng: &mut SeededRng) -> Matrix {
    let scale = (1.0 - probability).recip();
    apply_masking_noise(values, probability, rng).map(|value| value * scale)
}

#[test]
fn dropout_zeroes_its_fraction_and_keeps_the_mean() {
    let values = apply_dropout(Matrix::from_fn([100, 100], || 1.0), 0.3, &mut create_rng(0, "")).values;
    let zero_count = values.iter().filter(|&&value| value == 0.0).count();
    assert!(zero_count.abs_diff(3000) < 150 && (values.iter().sum::<f32>() - 1e4).abs() < 200.0);
}
