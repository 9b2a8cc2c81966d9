//! The networks' outputs, compared with PyTorch's from `tests/reference/encoder.py` and `backbones.py`.

use std::sync::LazyLock;

use agatha::cli::weights;
use agatha::nn::{Architecture, EMBEDDING_DIM, LocalRuntime, Runtime, verify_against_cpu};
use image::RgbImage;
use pollster::block_on;
use safetensors::SafeTensors;

use crate::data;

pub static RUNTIME: LazyLock<LocalRuntime> = LazyLock::new(weights::create_runtime);

const ARCHITECTURES: [Architecture; 5] = [
    Architecture::Dinov2,
    Architecture::Resnet18,
    Architecture::Resnet50,
    Architecture::InceptionV4,
    Architecture::Squeezenet,
];

pub fn compute_cosine_similarity(a: &[f32], b: &[f32]) -> f32 {
    let dot = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
    dot(a, b) / (dot(a, a) * dot(b, b)).sqrt()
}

pub fn generate_rings(size: u32) -> RgbImage {
    RgbImage::from_fn(size, size, |x, y| {
        image::Rgb([20, 29, 38].map(|width| ((x * x + 2 * y * y) / width) as u8))
    })
}

/// Returns the centre crop of `name`, which is `DATASET/FILE` or the synthetic `rings`. `None` if the dataset is missing.
fn load_input(name: &str, size: u32) -> Option<RgbImage> {
    let Some((set, file)) = name.split_once('/') else { return Some(generate_rings(size)) };
    let pixels = data::load_image(&data::find_dataset(set)?.join(file)).pixels;
    let (left, top) = ((pixels.width() - size) / 2, (pixels.height() - size) / 2);
    Some(image::imageops::crop_imm(&pixels, left, top, size, size).to_image())
}

#[test]
fn encoder_matches_pytorch_in_f32_and_quantized() {
    let f32_runtime = LocalRuntime::from_bytes_loader(weights::load_published_weights);
    let fixture = SafeTensors::deserialize(include_bytes!("../fixtures/encoder.safetensors")).unwrap();
    assert_eq!(fixture.len(), 5);
    for (name, expected) in fixture.iter() {
        let (size, file) = name.split_once(' ').unwrap();
        let Some(pixels) = load_input(file, size.parse().unwrap()) else { continue };
        let expected: Vec<f32> = bytemuck::pod_collect_to_vec(expected.data());
        for (runtime, min_similarity) in [(&f32_runtime, 0.9999), (&*RUNTIME, 0.995)] {
            let tokens =
                block_on(runtime.forward(Architecture::Dinov2, &pixels, pixels.width() as usize)).unwrap();
            let mut similarity = 1.0f32;
            for (block, expected) in tokens.chunks(tokens.len() / 4).zip(expected.chunks(2 * EMBEDDING_DIM)) {
                let (class_token, patch_tokens) = block.split_at(EMBEDDING_DIM);
                let patch_sum: Vec<f32> = (0..EMBEDDING_DIM)
                    .map(|channel| patch_tokens[channel..].iter().step_by(EMBEDDING_DIM).sum())
                    .collect();
                similarity = similarity
                    .min(compute_cosine_similarity(class_token, &expected[..EMBEDDING_DIM]))
                    .min(compute_cosine_similarity(&patch_sum, &expected[EMBEDDING_DIM..]));
            }
            println!("{name}: {similarity}");
            assert!(similarity >= min_similarity, "{name}: {similarity}");
        }
    }
}

#[test]
fn each_backbone_tap_matches_timm_in_f32_and_quantized() {
    let f32_runtime = LocalRuntime::from_bytes_loader(weights::load_published_weights);
    let fixture = SafeTensors::deserialize(include_bytes!("../fixtures/backbones.safetensors")).unwrap();
    assert_eq!(fixture.len(), 6);
    for (name, expected) in fixture.iter() {
        let [backbone, size, file] = name.split(' ').collect::<Vec<_>>()[..] else { panic!("{name}") };
        let architecture = ARCHITECTURES
            .into_iter()
            .find(|architecture| architecture.get_weights_spec().name == backbone)
            .unwrap();
        let Some(pixels) = load_input(file, size.parse().unwrap()) else { continue };
        let expected: Vec<f32> =
            bytemuck::pod_collect_to_vec(expected.data()).into_iter().map(half::f16::to_f32).collect();
        for (runtime, min_similarity) in [(&f32_runtime, 0.9999), (&*RUNTIME, 0.99)] {
            let actual = block_on(runtime.forward(architecture, &pixels, pixels.width() as usize)).unwrap();
            let mut similarity = 1.0f32;
            let mut offset = 0;
            // Each tap has a mean pool followed by a max pool.
            for channel_count in architecture.get_tap_channels().iter().flat_map(|&count| [count; 2]) {
                let range = offset..offset + channel_count;
                similarity =
                    similarity.min(compute_cosine_similarity(&actual[range.clone()], &expected[range]));
                offset += channel_count;
            }
            println!("{name}: {similarity}");
            assert!(similarity >= min_similarity && offset == expected.len(), "{name}: {similarity}");
        }
    }
}

#[test]
fn batched_output_matches_single_image_output() {
    let (first, second) =
        (generate_rings(84).into_raw(), image::imageops::rotate90(&generate_rings(84)).into_raw());
    for architecture in ARCHITECTURES {
        let single = [&first, &second]
            .map(|pixels| block_on(RUNTIME.forward(architecture, pixels, 84)).unwrap())
            .concat();
        let batched = block_on(RUNTIME.forward(architecture, &[&first[..], &second].concat(), 84)).unwrap();
        assert_eq!(single.len(), batched.len());
        assert!(
            single.iter().zip(batched).all(|(single, batched)| (single - batched).abs() < 0.02),
            "{architecture:?}"
        );
    }
}

#[test]
fn the_self_test_passes_a_correct_runtime_and_detects_one_stale_token() {
    struct StaleTokenRuntime;
    impl Runtime for StaleTokenRuntime {
        async fn forward(
            &self,
            architecture: Architecture,
            pixels: &[u8],
            size: usize,
        ) -> agatha::Result<Vec<f32>> {
            let mut tokens = RUNTIME.forward(architecture, pixels, size).await?;
            tokens.copy_within(EMBEDDING_DIM..2 * EMBEDDING_DIM, 0);
            Ok(tokens)
        }
        fn get_cpu_runtime(&self) -> &LocalRuntime {
            &RUNTIME
        }
    }
    for architecture in ARCHITECTURES {
        assert_eq!(block_on(verify_against_cpu(&*RUNTIME, architecture)), Ok(()));
        assert!(block_on(verify_against_cpu(&StaleTokenRuntime, architecture)).is_err(), "{architecture:?}");
    }
}

#[test]
fn the_cpu_self_test_catches_damaged_weights() {
    let damaged = LocalRuntime::from_bytes_loader(|backbone| {
        let mut bytes = weights::load_quantized_weights(backbone)?;
        let middle = bytes.len() / 2;
        bytes[middle..middle + 512 * 1024].fill(0x55);
        Ok(bytes)
    });
    assert!(damaged.load(Architecture::Dinov2).unwrap_err().to_string().contains("self-test"));
}

#[test]
fn unknown_or_truncated_weights_are_rejected() {
    let error = Architecture::Dinov2.get_weights_spec().quantize(b"not the published file").unwrap_err();
    assert!(error.to_string().contains("SHA-256"));
    let truncated = LocalRuntime::from_bytes_loader(|backbone| {
        let bytes = weights::load_quantized_weights(backbone)?;
        Ok(bytes[..100_000].into())
    });
    assert!(truncated.load(Architecture::Dinov2).is_err());
}
