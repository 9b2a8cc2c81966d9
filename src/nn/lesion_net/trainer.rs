//! Training, one batch at a time. The caller owns the loop, and can store the [`TrainingState`] after any step.

use std::collections::BTreeMap;

use burn::tensor::Tensor;
use serde::{Deserialize, Serialize};

use super::architecture::{EncoderOutputs, LayerSpec, Part, apply_remaining_layers, list_layers};
use super::inference::LesionNet;
use super::loss::{NetworkSample, compute_loss};
use super::optimizer::{AdamWStep, Moments, compute_schedule_factor};
use super::parameters::{TensorKind, TensorValues, export_tensors, initialize_tensors};
use super::trainable::TrainableLayers;
use super::weights::NetworkWeights;
use crate::Result;
use crate::math::{dot, tensor_to_vec};
use crate::nn::kernels::BatchStatistics;
use crate::nn::{LocalRuntime, WeightsSpec};
use crate::random::{SeededRng, create_rng};

const WEIGHT_DECAY: f32 = 0.05;
const MAX_GRADIENT_NORM: f32 = 1.0;
const DECODER_LEARNING_RATE: f32 = 2e-3;
const CLASSIFIER_LEARNING_RATE: f32 = 5e-4;
/// The weight of one batch in a running mean or variance.
const STATISTICS_MOMENTUM: f32 = 0.05;

#[derive(Clone, Copy)]
pub struct TrainerConfig {
    pub has_decoder: bool,
    /// The first stages, which keep their pretrained weights and statistics as the stem does.
    pub frozen_stage_count: usize,
    /// The encoder's, at its peak.
    pub learning_rate: f32,
    pub step_count: usize,
    pub seed: u64,
}

/// All that training needs to resume.
#[derive(Serialize, Deserialize)]
pub struct TrainingState {
    /// Of the next step.
    pub step_index: usize,
    pub(super) tensors: TensorValues,
    moments: BTreeMap<String, Moments>,
}

pub struct NetworkTrainer {
    config: TrainerConfig,
    frozen_stages: LesionNet,
    trainable_layers: Vec<LayerSpec>,
    pub state: TrainingState,
}

/// The outcome of one batch.
struct BatchResult<'a> {
    loss: f32,
    gradients: TensorValues,
    statistics: Vec<(&'a str, BatchStatistics)>,
}

impl NetworkTrainer {
    /// Starts from the pretrained encoder, which `runtime` loads.
    pub fn new(config: TrainerConfig, runtime: &LocalRuntime) -> Result<Self> {
        let pretrained = runtime.open_weights(WeightsSpec::get_trainable_encoder())?;
        let layers = list_layers(config.has_decoder);
        let tensors = initialize_tensors(&layers, &pretrained, create_rng(config.seed, "network weights"))?;
        let (frozen_layers, trainable_layers): (Vec<_>, Vec<_>) =
            layers.into_iter().partition(|layer| match layer.part {
                Part::Stem => true,
                Part::Stage(stage_index) => stage_index < config.frozen_stage_count,
                Part::Decoder | Part::Classifier => false,
            });
        Ok(NetworkTrainer {
            config,
            frozen_stages: LesionNet::load(&pretrained, runtime.select_backend(&pretrained), &frozen_layers)?,
            trainable_layers,
            state: TrainingState { step_index: 0, tensors, moments: BTreeMap::new() },
        })
    }

    /// Takes one optimizer step on `samples`, and returns their loss before it.
    pub fn step(&mut self, samples: &[NetworkSample]) -> f32 {
        let TrainerConfig { learning_rate: encoder_rate, step_count, seed, .. } = self.config;
        let step_index = self.state.step_index;
        let rng = create_rng(seed, ("network dropout", step_index));
        let frozen_outputs = self.apply_frozen_stages(samples);
        let BatchResult { loss, gradients, statistics } = run_backpropagation(
            &self.trainable_layers,
            &self.state.tensors,
            frozen_outputs,
            samples,
            Some(rng),
        );

        let TrainingState { tensors, moments, .. } = &mut self.state;
        let norm = gradients.values().map(|gradient| dot(gradient, gradient)).sum::<f32>().sqrt();
        for layer in &self.trainable_layers {
            let peak_rate = match layer.part {
                Part::Stem | Part::Stage(_) => encoder_rate,
                Part::Decoder => DECODER_LEARNING_RATE,
                Part::Classifier => CLASSIFIER_LEARNING_RATE,
            };
            for tensor in layer.list_tensors().into_iter().filter(|tensor| tensor.kind.has_gradient()) {
                let optimizer_step = AdamWStep {
                    step_index,
                    learning_rate: peak_rate * compute_schedule_factor(step_index, step_count),
                    weight_decay: if tensor.kind == TensorKind::Weight { WEIGHT_DECAY } else { 0.0 },
                    gradient_scale: (MAX_GRADIENT_NORM / norm).min(1.0),
                };
                let values = tensors.get_mut(&tensor.name).expect("every tensor has values");
                optimizer_step.update_tensor(
                    values,
                    &gradients[&tensor.name],
                    moments.entry(tensor.name.clone()).or_default(),
                );
            }
        }
        // The first batches replace the initial statistics, which say nothing of these images.
        let momentum = STATISTICS_MOMENTUM.max(1.0 / (step_index + 1) as f32);
        for (norm_name, BatchStatistics { means, variances }) in statistics {
            for (suffix, batch_values) in [("running_mean", means), ("running_var", variances)] {
                let running_values =
                    tensors.get_mut(&format!("{norm_name}.{suffix}")).expect("it has statistics");
                for (running, batch_value) in running_values.iter_mut().zip(batch_values) {
                    *running += momentum * (batch_value - *running);
                }
            }
        }
        self.state.step_index += 1;
        loss
    }

    /// Returns the loss of `samples` without dropout, and its gradients.
    #[cfg(test)]
    pub(super) fn compute_gradients(&self, samples: &[NetworkSample]) -> (f32, TensorValues) {
        let frozen_outputs = self.apply_frozen_stages(samples);
        let result =
            run_backpropagation(&self.trainable_layers, &self.state.tensors, frozen_outputs, samples, None);
        (result.loss, result.gradients)
    }

    /// Returns the network as it is stored in a model.
    pub fn export_weights(&self) -> Result<NetworkWeights> {
        let prefixes = &WeightsSpec::get_trainable_encoder().high_precision_prefixes;
        NetworkWeights::from_bytes(export_tensors(
            &list_layers(self.config.has_decoder),
            &self.state.tensors,
            prefixes,
        )?)
    }

    /// Returns the outputs of the stem and the frozen stages. Each image goes alone, so that its maps stay in the cache.
    fn apply_frozen_stages(&self, samples: &[NetworkSample]) -> EncoderOutputs {
        let apply = |NetworkSample { pixels, .. }: &NetworkSample| {
            let outputs = self.frozen_stages.apply_stem(pixels, pixels.width() as usize);
            outputs.apply_stages(&self.frozen_stages, self.config.frozen_stage_count)
        };
        EncoderOutputs::concatenate_images(&Vec::from_iter(samples.iter().map(apply)), Tensor::from_inner)
    }
}

fn run_backpropagation<'a>(
    specs: &'a [LayerSpec],
    tensors: &TensorValues,
    frozen_outputs: EncoderOutputs,
    samples: &[NetworkSample],
    dropout_rng: Option<SeededRng>,
) -> BatchResult<'a> {
    let layers = TrainableLayers::new(specs, tensors, dropout_rng);
    let has_decoder = specs.iter().any(|spec| spec.part == Part::Decoder);
    let loss = compute_loss(apply_remaining_layers(&layers, frozen_outputs, has_decoder), samples);
    let mut all_gradients = loss.backward();
    let take_gradient = |(name, parameter): (String, Tensor<4>)| {
        (
            name,
            tensor_to_vec(
                parameter.grad_remove(&mut all_gradients).expect("the loss depends on every parameter"),
            ),
        )
    };
    BatchResult {
        loss: loss.into_scalar(),
        gradients: layers.parameters.into_iter().map(take_gradient).collect(),
        statistics: layers.statistics.into_inner(),
    }
}
