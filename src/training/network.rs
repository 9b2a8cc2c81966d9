//! End-to-end training of a recipe's network, with checkpoints.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::TrainingContext;
use super::binary_target::{BinaryTarget, WeightedLabel};
use super::feature_loader::{compute_cache_key, load_or_compute, load_preprocessed_image};
use super::network_samples::TrainingImage;
use super::segmentation_heads::fit_detection_head;
use crate::Result;
use crate::labels::ClassKind;
use crate::model::{ClassHeads, EndToEndPredictor, Predictor};
use crate::nn::{NetworkSample, NetworkTrainer, NetworkWeights, TrainerConfig, TrainingState, WeightsSpec};
use crate::random::{SeededRng, create_rng};
use crate::recipe::NetworkConfig;
use crate::serialization::{deserialize_with_checksum, serialize_with_checksum};
use crate::transform::AugmentationConfig;

const BATCH_SIZE: usize = 16;
/// In steps.
const CHECKPOINT_INTERVAL: usize = 100;

/// Returns a predictor of `heads`, with its network and any detection head trained on `train_indices`.
pub fn fit_end_to_end_predictor(
    heads: ClassHeads,
    context: &TrainingContext,
    train_indices: &[usize],
) -> Result<Predictor> {
    let detection_heads = Vec::from_iter(fit_detection_head(context, train_indices)?);
    Ok(Predictor::EndToEnd(EndToEndPredictor {
        network: fit_network(context, train_indices)?,
        heads,
        detection_heads,
    }))
}

/// Returns the experiment's network, trained on `train_indices`. Fits with the same examples share one, in memory and
/// in the host's cache, whatever else their recipes and datasets hold.
fn fit_network(context: &TrainingContext, train_indices: &[usize]) -> Result<NetworkWeights> {
    let experiment = &*context.experiment;
    let recipe = &experiment.recipe;
    let config = recipe.network.as_ref().expect("the recipe has a network");
    let labels =
        BinaryTarget::Cancer.weigh_labels(experiment, recipe.sample_weighting, train_indices.iter().copied());
    let describe_example = |label: &WeightedLabel| {
        let example = experiment.get_example(label.index);
        let masks = context.features[label.index].describe_segmentation_targets();
        (example.hash.content, example.class_kind, example.lesion_box, label.weight, masks)
    };
    let settings = (
        NetworkConfig { logit_weight: 0.0, boxed_logit_weight: None, box_prior: None, ..config.clone() },
        AugmentationConfig { copy_count: 0, ..recipe.augmentation.clone() },
        recipe.has_lesions(),
        WeightsSpec::get_trainable_encoder().get_version(),
        experiment.seed,
    );
    let key = compute_cache_key(experiment, &(settings, Vec::from_iter(labels.iter().map(describe_example))));
    let train = async { train_network(config, context, &labels, &format!("{key}-checkpoint")) };
    context.memo.get_or_compute(&key, || pollster::block_on(load_or_compute(&context.host, &key, train)))
}

fn train_network(
    config: &NetworkConfig,
    context: &TrainingContext,
    labels: &[WeightedLabel],
    checkpoint_key: &str,
) -> Result<NetworkWeights> {
    let (experiment, cache) = (&*context.experiment, context.host.cache.as_deref());
    let images: Vec<TrainingImage> =
        labels.iter().map(|label| load_image(context, label)).collect::<Result<_>>()?;
    let order = sample_order(labels, config.epoch_count, create_rng(experiment.seed, "network order"));
    let trainer_config = TrainerConfig {
        has_decoder: experiment.recipe.has_lesions(),
        frozen_stage_count: config.frozen_stage_count,
        learning_rate: config.learning_rate,
        step_count: order.len() / BATCH_SIZE,
        seed: experiment.seed,
    };
    let mut trainer = NetworkTrainer::new(trainer_config, &context.host.runtime)?;
    let checkpoint = cache.and_then(|cache| cache.get(checkpoint_key));
    if let Some(state) =
        checkpoint.and_then(|bytes| deserialize_with_checksum::<TrainingState>(checkpoint_key, &bytes))
    {
        trainer.state = state;
    }
    // Each sample has its own random stream, so a resumed run draws what an unbroken one would.
    let create_sample = |position: usize| {
        let rng = create_rng(experiment.seed, ("network sample", position));
        images[order[position]].create_sample(config, &experiment.recipe.augmentation, rng)
    };
    for step_index in trainer.state.step_index..trainer_config.step_count {
        let samples: Vec<NetworkSample> =
            (step_index * BATCH_SIZE..(step_index + 1) * BATCH_SIZE).map(create_sample).collect();
        let loss = trainer.step(&samples);
        if !loss.is_finite() {
            return Err(engine_error!("fit-diverged"));
        }
        if let Some(cache) = cache.filter(|_| trainer.state.step_index.is_multiple_of(CHECKPOINT_INTERVAL)) {
            cache.insert(checkpoint_key, &serialize_with_checksum(checkpoint_key, &trainer.state));
        }
    }
    // A checkpoint is thirteen times the size of the finished network.
    if let Some(cache) = cache {
        cache.insert(checkpoint_key, &[]);
    }
    trainer.export_weights()
}

fn load_image(context: &TrainingContext, label: &WeightedLabel) -> Result<TrainingImage> {
    let experiment = &*context.experiment;
    let example = experiment.get_example(label.index);
    let has_lesion = example.class_kind != ClassKind::Normal;
    // An unannotated lesion would be learnt as background.
    let is_annotated = experiment.recipe.has_lesions() && (example.lesion_box.is_some() || !has_lesion);
    Ok(TrainingImage {
        image: load_preprocessed_image(experiment, &context.host, label.index)?,
        lesions: is_annotated.then(|| context.features[label.index].segmentation_targets.clone()),
        lesion_box: example.lesion_box,
        is_cancer: label.is_positive,
        has_lesion,
    })
}

/// Returns indices into `labels` for whole batches of at least `epoch_count` epochs. Each epoch is a systematic sample
/// in proportion to the weights, shuffled.
fn sample_order(labels: &[WeightedLabel], epoch_count: usize, mut rng: SeededRng) -> Vec<usize> {
    let mean_weight = labels.iter().map(|label| f64::from(label.weight)).sum::<f64>() / labels.len() as f64;
    let sample_count = (epoch_count * labels.len()).next_multiple_of(BATCH_SIZE);
    let mut order = Vec::new();
    while order.len() < sample_count {
        let (epoch_start, mut position) = (order.len(), rng.random::<f64>());
        for (index, label) in labels.iter().enumerate() {
            position += f64::from(label.weight) / mean_weight;
            order.resize(epoch_start + position as usize, index);
        }
        order[epoch_start..].shuffle(&mut rng);
    }
    order.truncate(sample_count);
    order
}
