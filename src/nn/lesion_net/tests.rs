//! Comparisons with PyTorch, from `tests/reference/lesion_net.py`.

use std::collections::BTreeMap;

use image::{Rgb, RgbImage};
use serde::Deserialize;

use super::architecture::{MASK_STRIDE, Part, list_layers};
use super::inference::LesionNet;
use super::optimizer::{AdamWStep, Moments};
use super::*;
use crate::cli::weights;
use crate::math::{dot, tensor_to_vec};
use crate::nn::LocalRuntime;
use crate::nn::layers::KernelBackend;
use crate::serialization::{deserialize, serialize};
use crate::test_support::{assert_all_close, load_reference};

const SIZE: usize = 96;
const CONFIG: TrainerConfig =
    TrainerConfig { has_decoder: true, frozen_stage_count: 1, learning_rate: 1e-3, step_count: 4, seed: 0 };

#[derive(Deserialize)]
struct Reference {
    outputs: Vec<f32>,
    loss: f32,
    /// Each tensor's norm, and its dot product with a pattern.
    gradients: BTreeMap<String, [f32; 2]>,
}

fn create_pattern(length: usize, offset: usize) -> Vec<f32> {
    (offset..offset + length)
        .map(|index| ((index * index * 7 + index * 3) % 1009) as f32 / 504.0 - 1.0)
        .collect()
}

fn create_samples() -> [NetworkSample; 3] {
    let create_pixels = |image_index: u32| {
        RgbImage::from_fn(SIZE as u32, SIZE as u32, |x, y| {
            Rgb([0, 1, 2].map(|channel| ((x * x + 2 * y * y) / (20 + 9 * (3 * image_index + channel))) as u8))
        })
    };
    let cell_count = (SIZE / MASK_STRIDE).pow(2);
    let mask = create_pattern(cell_count, 0).iter().map(|value| value.max(0.0)).collect();
    [
        NetworkSample { pixels: create_pixels(0), is_cancer: true, has_lesion: true, mask: Some(mask) },
        NetworkSample {
            pixels: create_pixels(1),
            is_cancer: false,
            has_lesion: false,
            mask: Some(vec![0.0; cell_count]),
        },
        NetworkSample { pixels: create_pixels(2), is_cancer: false, has_lesion: true, mask: None },
    ]
}

/// Returns a trainer with the published encoder, and the reference's weights in the other layers.
fn create_reference_trainer() -> NetworkTrainer {
    let runtime = LocalRuntime::from_bytes_loader(weights::load_published_weights);
    let mut trainer = NetworkTrainer::new(CONFIG, &runtime).unwrap();
    for layer in
        list_layers(true).iter().filter(|layer| matches!(layer.part, Part::Decoder | Part::Classifier))
    {
        let values = trainer.state.tensors.get_mut(&format!("{}.weight", layer.name)).unwrap();
        *values = create_pattern(values.len(), 0).iter().map(|value| 0.1 * value).collect();
    }
    trainer
}

#[test]
fn loss_and_every_gradient_match_pytorch() {
    let reference: Reference = load_reference("lesion_net");
    let (loss, gradients) = create_reference_trainer().compute_gradients(&create_samples());
    assert!((loss - reference.loss).abs() < 1e-3, "expected {}, got {loss}", reference.loss);
    assert!(gradients.keys().eq(reference.gradients.keys()));
    for (name, gradient) in gradients {
        let expected @ [norm, _] = reference.gradients[&name];
        let actual = [dot(&gradient, &gradient).sqrt(), dot(&gradient, &create_pattern(gradient.len(), 5))];
        let is_close = (0..2).all(|index| (actual[index] - expected[index]).abs() < 0.01 * norm + 1e-4);
        assert!(is_close, "{name}: expected {expected:?}, got {actual:?}");
    }
}

#[test]
fn exported_network_matches_pytorch_on_both_cpu_backends() {
    let Reference { outputs: expected, .. } = load_reference("lesion_net");
    let exported = create_reference_trainer().export_weights().unwrap();
    let [sample, ..] = create_samples();
    let forward = |network: &LesionNet| tensor_to_vec(network.forward(&sample.pixels, SIZE));
    let outputs = forward(exported.get_network(KernelBackend::Int16Cpu).unwrap());
    let burn_network = exported.load(KernelBackend::Burn(burn::tensor::Device::flex())).unwrap();
    assert_all_close(&outputs, &forward(&burn_network), 0.01);
    // The difference is that of 8-bit weights.
    assert_all_close(&outputs[..2], &expected[..2], 0.1);
    let deviations: Vec<f32> = expected[2..].iter().map(|logit| logit + 2.0).collect();
    let errors: Vec<f32> = outputs[2..].iter().zip(&expected[2..]).map(|(a, b)| a - b).collect();
    let relative_error = (dot(&errors, &errors) / dot(&deviations, &deviations)).sqrt();
    assert!(relative_error < 0.05, "{relative_error}");
}

#[test]
fn adamw_matches_pytorch() {
    let (mut values, mut moments) = (create_pattern(6, 0), Moments::default());
    for step_index in 0..3 {
        let step = AdamWStep { step_index, learning_rate: 0.1, weight_decay: 0.05, gradient_scale: 0.5 };
        step.update_tensor(&mut values, &create_pattern(6, 10 * step_index + 10), &mut moments);
    }
    assert_all_close(&values, &load_reference::<Vec<f32>>("adamw"), 1e-5);
}

#[test]
fn training_lowers_the_loss_and_resumes_exactly() {
    let (runtime, samples) = (weights::create_runtime(), create_samples());
    for has_decoder in [true, false] {
        let create_trainer =
            || NetworkTrainer::new(TrainerConfig { has_decoder, ..CONFIG }, &runtime).unwrap();
        let (mut unbroken, mut resumed) = (create_trainer(), create_trainer());
        let (initial_loss, _) = unbroken.compute_gradients(&samples);
        unbroken.step(&samples);
        resumed.state = deserialize(&serialize(&unbroken.state)).unwrap();
        for _ in 0..2 {
            assert_eq!(unbroken.step(&samples), resumed.step(&samples));
        }
        assert!(
            unbroken.export_weights().unwrap().as_bytes() == resumed.export_weights().unwrap().as_bytes()
        );
        assert!(unbroken.compute_gradients(&samples).0 < 0.9 * initial_loss);
    }
}

#[test]
fn weights_with_a_missing_or_misshapen_tensor_are_rejected() {
    let bytes = create_reference_trainer().export_weights().unwrap().as_bytes().to_vec();
    for (original, replacement) in [("head.logits.bias", "head.logits.bia_"), ("[2,752,1,1]", "[752,2,1,1]")]
    {
        let start = bytes.windows(original.len()).position(|window| window == original.as_bytes()).unwrap();
        let mut damaged = bytes.clone();
        damaged[start..][..original.len()].copy_from_slice(replacement.as_bytes());
        assert!(NetworkWeights::from_bytes(damaged).is_err(), "{replacement}");
    }
    assert!(NetworkWeights::from_bytes(bytes[..bytes.len() / 2].into()).is_err());
}
