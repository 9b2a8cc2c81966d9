//! Verification of a GPU runtime against the CPU. A GPU can fail without an error and leave plausible numbers.

use super::architectures::dinov2::{EMBEDDING_DIM, PATCH_SIZE};
use super::lesion_net::NetworkWeights;
use super::registry::Architecture;
use super::runtime::Runtime;
use crate::Result;

/// The largest squared error, relative to the squared norm, of any [`EMBEDDING_DIM`] consecutive outputs.
const TOLERANCE: f32 = 1e-3;

/// Fails unless `runtime` and its CPU runtime agree on every output of `architecture` for a small test image.
pub async fn verify_against_cpu(runtime: &impl Runtime, architecture: Architecture) -> Result<()> {
    let size = match architecture {
        // 65 tokens are more than any shader takes in one tile.
        Architecture::Dinov2 => 8 * PATCH_SIZE,
        _ => architecture.get_min_input_size(),
    };
    let pixels = create_test_image(size);
    let actual = runtime.forward(architecture, &pixels, size).await?;
    compare_outputs(&actual, &runtime.get_cpu_runtime().forward(architecture, &pixels, size).await?)
}

/// Likewise for a model's own network. `size` is that of inference, since each size has its own shaders.
pub async fn verify_trained_against_cpu(
    runtime: &impl Runtime,
    weights: &NetworkWeights,
    size: usize,
) -> Result<()> {
    /// The two logits are few beside the mask's, and would be lost in a relative error over both.
    const LOGIT_TOLERANCE: f32 = 0.05;
    let pixels = create_test_image(size);
    let actual = runtime.forward_trained(weights, &pixels, size).await?;
    let expected = runtime.get_cpu_runtime().forward_trained(weights, &pixels, size).await?;
    if !actual.iter().zip(&expected[..2]).all(|(a, b)| (a - b).abs() <= LOGIT_TOLERANCE) {
        return Err(engine_error!("runtime-gpu-self-test"));
    }
    compare_outputs(&actual, &expected)
}

fn create_test_image(size: usize) -> Vec<u8> {
    let row_length = size * 3;
    (0..size * row_length).map(|index| (index % row_length * 2 + index / row_length * 3) as u8).collect()
}

fn compare_outputs(actual: &[f32], expected: &[f32]) -> Result<()> {
    let is_close = |(actual, expected): (&[f32], &[f32])| {
        let squared_error: f32 = actual.iter().zip(expected).map(|(a, b)| (a - b).powi(2)).sum();
        squared_error <= TOLERANCE * expected.iter().map(|value| value * value).sum::<f32>()
    };
    if actual.len() == expected.len()
        && actual.chunks(EMBEDDING_DIM).zip(expected.chunks(EMBEDDING_DIM)).all(is_close)
    {
        Ok(())
    } else {
        Err(engine_error!("runtime-gpu-self-test"))
    }
}
