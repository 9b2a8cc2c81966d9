//! A bidirectional LSTM (Graves and Schmidhuber, 2005) that reads a feature vector as a sequence of equal chunks. Its
//! loss weights the two classes equally.

use serde::{Deserialize, Serialize};

use super::adamax::train_with_adamax;
use super::estimator::Estimator;
use super::lstm::{Lstm, LstmStep};
use super::matrix::Matrix;
use super::training_set::{TrainingSchedule, TrainingSet, apply_dropout};
use crate::Result;
use crate::error::check_range;
use crate::math::add_scaled;
use crate::random::SeededRng;

const MAX_SEQUENCE_LENGTH: usize = 512;
/// The index among the parameters of the output layer's weights, which its bias follows.
const OUTPUT_WEIGHTS: usize = 6;
/// The gain of [`Matrix::sample_uniform`] for every parameter.
const INITIALIZATION_GAIN: f32 = 0.3;

/// Which hidden states of each direction the output layer gets.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum StatePooling {
    Last,
    /// Suits a feature map, whose positions all matter equally. They then also share one standardization.
    Mean,
}

/// The serialized names are recipe keys.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Bilstm {
    /// The number of chunks that a row is split into. The last is padded with zeros.
    #[serde(rename = "steps")]
    sequence_length: usize,
    /// A row longer than this is split into chunks of this size instead, such as the positions of a feature map.
    #[serde(rename = "piece", skip_serializing_if = "Option::is_none")]
    chunk_size: Option<usize>,
    /// In each direction.
    #[serde(rename = "hidden")]
    hidden_size: usize,
    #[serde(rename = "pool")]
    pooling: StatePooling,
    /// Applied to the inputs.
    dropout: f32,
    #[serde(rename = "epochs")]
    epoch_count: usize,
    #[serde(rename = "batch")]
    batch_size: usize,
    #[serde(rename = "rate")]
    learning_rate: f32,
}

impl Default for Bilstm {
    fn default() -> Self {
        Bilstm {
            sequence_length: 3,
            chunk_size: None,
            hidden_size: 16,
            pooling: StatePooling::Last,
            dropout: 0.2,
            epoch_count: 20,
            batch_size: 32,
            learning_rate: 0.01,
        }
    }
}

/// The values of a forward pass that its backward pass needs.
pub(super) struct BilstmPass {
    /// `[row * position, chunk_size]`.
    chunks: Matrix,
    steps_by_direction: [Vec<LstmStep>; 2],
    /// `[row, direction * hidden_size]`.
    pooled_states: Matrix,
    /// `[row, output]`.
    pub logits: Matrix,
}

fn create_directions(parameters: &[Matrix], sequence_length: usize) -> [Lstm<'_>; 2] {
    [0, 1].map(|index| Lstm::new(&parameters.as_chunks().0[index], sequence_length, index == 1))
}

impl Bilstm {
    pub(super) fn validate(&self) -> Result<()> {
        check_range("classifier.steps", self.sequence_length as f32, 1.0, MAX_SEQUENCE_LENGTH as f32)?;
        check_range("classifier.piece", self.chunk_size.unwrap_or(1) as f32, 1.0, 1e6)?;
        check_range("classifier.hidden", self.hidden_size as f32, 1.0, 512.0)?;
        check_range("classifier.dropout", self.dropout, 0.0, 0.9)?;
        self.get_schedule().validate()
    }

    /// Returns a network that takes one step for each position of a feature map.
    pub(super) fn for_feature_map(channel_count: usize) -> Self {
        Bilstm {
            sequence_length: 1,
            chunk_size: Some(channel_count),
            pooling: StatePooling::Mean,
            ..Bilstm::default()
        }
    }

    fn get_sequence_length(&self, input_count: usize) -> usize {
        match self.chunk_size {
            Some(chunk_size) if chunk_size < input_count => {
                input_count.div_ceil(chunk_size).min(MAX_SEQUENCE_LENGTH)
            }
            _ => self.sequence_length,
        }
    }

    fn get_schedule(&self) -> TrainingSchedule {
        TrainingSchedule {
            epoch_count: self.epoch_count,
            batch_size: self.batch_size,
            learning_rate: self.learning_rate,
        }
    }

    fn count_pooled_states(&self, sequence_length: usize) -> usize {
        if self.pooling == StatePooling::Mean { sequence_length } else { 1 }
    }

    /// Input weights, recurrent weights and a bias for each direction, and then the output layer.
    fn list_shapes(&self, input_count: usize, output_count: usize) -> Vec<[usize; 2]> {
        let chunk_size = input_count.div_ceil(self.get_sequence_length(input_count));
        let lstm_shapes =
            [chunk_size, self.hidden_size, 1].map(|row_count| [row_count, 4 * self.hidden_size]);
        [&lstm_shapes[..], &lstm_shapes, &[[2 * self.hidden_size, output_count], [1, output_count]]].concat()
    }

    pub(super) fn sample_parameters(
        &self,
        input_count: usize,
        output_count: usize,
        rng: &mut SeededRng,
    ) -> Vec<Matrix> {
        let shapes = self.list_shapes(input_count, output_count);
        shapes.into_iter().map(|shape| Matrix::sample_uniform(shape, INITIALIZATION_GAIN, rng)).collect()
    }

    pub(super) fn forward(&self, parameters: &[Matrix], inputs: Matrix) -> BilstmPass {
        let [row_count, input_count] = inputs.shape;
        let (sequence_length, chunk_size) = (self.get_sequence_length(input_count), parameters[0].shape[0]);
        let padding = vec![0.0; sequence_length * chunk_size - input_count];
        let values = match padding[..] {
            [] => inputs.values,
            _ => Vec::from_iter(inputs.iterate_rows().flat_map(|row| [row, &padding])).concat(),
        };
        let chunks = Matrix { shape: [row_count * sequence_length, chunk_size], values };
        let steps_by_direction =
            create_directions(parameters, sequence_length).map(|lstm| lstm.forward(&chunks));
        let pooled_count = self.count_pooled_states(sequence_length);
        let mut pooled_states = Matrix::zeros([row_count, 2 * self.hidden_size]);
        for (direction, steps) in steps_by_direction.iter().enumerate() {
            for step in &steps[sequence_length - pooled_count..] {
                for (pooled, hidden) in pooled_states.iterate_rows_mut().zip(step.hidden.iterate_rows()) {
                    add_scaled(
                        &mut pooled[direction * self.hidden_size..],
                        (pooled_count as f32).recip(),
                        hidden,
                    );
                }
            }
        }
        let logits = pooled_states.apply_linear(&parameters[OUTPUT_WEIGHTS], &parameters[OUTPUT_WEIGHTS + 1]);
        BilstmPass { chunks, steps_by_direction, pooled_states, logits }
    }

    /// Returns the gradient of each parameter. If `chunk_gradient` is given, that of the chunks is added to it.
    pub(super) fn backward(
        &self,
        parameters: &[Matrix],
        pass: &BilstmPass,
        logit_gradient: &Matrix,
        mut chunk_gradient: Option<&mut Matrix>,
    ) -> Vec<Matrix> {
        let sequence_length = pass.steps_by_direction[0].len();
        let pooled_count = self.count_pooled_states(sequence_length);
        let output_weights = &parameters[OUTPUT_WEIGHTS];
        let mut gradients = Vec::new();
        for (direction, lstm) in create_directions(parameters, sequence_length).into_iter().enumerate() {
            let shape = [self.hidden_size, output_weights.shape[1]];
            let values =
                output_weights.values[direction * shape[0] * shape[1]..][..shape[0] * shape[1]].to_vec();
            let weights = Matrix { shape, values }.map(|weight| weight / pooled_count as f32);
            gradients.extend(lstm.backward(
                &pass.chunks,
                &pass.steps_by_direction[direction],
                &Matrix::from_product(logit_gradient, weights.as_transposed()),
                pooled_count,
                chunk_gradient.as_deref_mut(),
            ));
        }
        gradients.extend(pass.pooled_states.compute_linear_gradients(logit_gradient));
        gradients
    }
}

impl Estimator for Bilstm {
    fn get_channel_count(&self, feature_count: usize) -> Option<usize> {
        self.chunk_size
            .filter(|&size| self.pooling == StatePooling::Mean && feature_count.is_multiple_of(size))
    }

    fn list_parameter_shapes(&self, input_count: usize) -> Vec<[usize; 2]> {
        self.list_shapes(input_count, 1)
    }

    fn fit(&self, training_set: &TrainingSet, rng: &mut SeededRng) -> Vec<Matrix> {
        train_with_adamax(
            self.sample_parameters(training_set.get_input_count(), 1, rng),
            &training_set.balance_classes(),
            self.get_schedule(),
            rng,
            |parameters, batch, rng| {
                let pass = self.forward(parameters, apply_dropout(batch.inputs.clone(), self.dropout, rng));
                self.backward(parameters, &pass, &batch.compute_logit_gradient(pass.logits.clone()), None)
            },
        )
    }

    fn predict_logits(&self, parameters: &[Matrix], inputs: &Matrix) -> Vec<f32> {
        self.forward(parameters, inputs.clone()).logits.values
    }
}

#[cfg(test)]
mod tests {
    use std::ops::Range;

    use super::*;
    use crate::math::quantile;
    use crate::random::create_rng;
    use crate::test_support::{assert_all_close, load_reference};

    #[test]
    fn logits_match_pytorch() {
        let (inputs, parameters, expected): (Matrix, Vec<Matrix>, Vec<f32>) = load_reference("bilstm");
        let actual = Bilstm { hidden_size: 3, ..Bilstm::default() }.predict_logits(&parameters, &inputs);
        assert_all_close(&actual, &expected, 1e-5);
    }

    /// The last expected gradient is that of the padded inputs.
    #[test]
    fn gradients_match_pytorch() {
        for (pooling, name) in [(StatePooling::Last, "bilstm-last"), (StatePooling::Mean, "bilstm-mean")] {
            crate::classifier::test_data::assert_gradients_match(name, |parameters, batch| {
                let bilstm = Bilstm { hidden_size: 3, pooling, ..Bilstm::default() };
                let pass = bilstm.forward(parameters, batch.inputs.clone());
                let mut chunk_gradient = Matrix::zeros(pass.chunks.shape);
                let logit_gradient = batch.compute_logit_gradient(pass.logits.clone());
                let gradients =
                    bilstm.backward(parameters, &pass, &logit_gradient, Some(&mut chunk_gradient));
                [gradients, vec![chunk_gradient]].concat()
            });
        }
    }

    #[test]
    fn each_direction_learns_the_input_that_it_reads_last() {
        let bilstm = Bilstm {
            sequence_length: 30,
            hidden_size: 4,
            dropout: 0.0,
            epoch_count: 10,
            learning_rate: 0.03,
            ..Bilstm::default()
        };
        let mut rng = create_rng(0, "");
        let inputs = Matrix::sample_uniform([300, 30], 300f32.sqrt(), &mut rng);
        let labels: Vec<bool> = inputs.values.chunks(30).map(|row| row[0] + row[29] > 0.0).collect();
        let parameters = bilstm.fit(&TrainingSet::new(inputs.clone(), &labels, &[1.0; 300]), &mut rng);
        let count_correct = |ablated_units: Range<usize>, get_target: fn(&[f32]) -> f32| {
            let mut parameters = parameters.clone();
            parameters[OUTPUT_WEIGHTS].values[ablated_units].fill(0.0);
            let logits = bilstm.predict_logits(&parameters, &inputs);
            let median = quantile(logits.iter().copied(), 0.5);
            let rows = logits.iter().zip(inputs.values.chunks(30));
            rows.filter(|&(&logit, row)| (logit > median) == (get_target(row) > 0.0)).count()
        };
        let counts = [
            count_correct(0..0, |row| row[0] + row[29]),
            count_correct(4..8, |row| row[29]),
            count_correct(0..4, |row| row[0]),
        ];
        assert!(counts.iter().all(|&count| count > 270), "{counts:?}");
    }
}
