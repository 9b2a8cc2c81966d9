//! A forward pass over a crop's views, with its output checked.

use crate::Result;
use crate::nn::{AdapterLayout, Architecture, FrozenView, LocalRuntime, Runtime};
use crate::transform::CropView;

/// A convolutional backbone's early feature maps are large, so batches are small.
const BATCH_SIZE: usize = 4;

/// Returns the pixels of `views`, and the side of each.
fn concatenate_pixels(views: &[CropView]) -> (Vec<u8>, usize) {
    let pixels: Vec<&[u8]> = views.iter().map(|view| &view.pixels.as_raw()[..]).collect();
    (pixels.concat(), views[0].pixels.width() as usize)
}

/// Returns the network's output for each of `views`, checked by [`split_outputs`].
pub async fn run_forward_pass(
    runtime: &impl Runtime,
    architecture: Architecture,
    views: &[CropView],
    is_valid_length: impl Fn(usize) -> bool,
) -> Result<Vec<Vec<f32>>> {
    let (pixels, size) = concatenate_pixels(views);
    let values = runtime.forward(architecture, &pixels, size).await?;
    split_outputs(&values, views.len(), is_valid_length)
}

/// Returns each view's part of `values`. A GPU can fail silently, so each part must be finite and have a length that
/// `is_valid_length` accepts.
pub fn split_outputs(
    values: &[f32],
    view_count: usize,
    is_valid_length: impl Fn(usize) -> bool,
) -> Result<Vec<Vec<f32>>> {
    let output_length = values.len() / view_count;
    let has_valid_shape = output_length * view_count == values.len() && is_valid_length(output_length);
    if !has_valid_shape || !values.iter().all(|value| value.is_finite()) {
        return Err(engine_error!("runtime-invalid-output"));
    }
    Ok(values.chunks(output_length).map(Vec::from).collect())
}

/// Returns a convolutional backbone's output for each of `views`.
pub async fn run_backbone(
    runtime: &impl Runtime,
    backbone: Architecture,
    views: &[CropView],
) -> Result<Vec<Vec<f32>>> {
    let mut outputs = Vec::new();
    for batch in views.chunks(BATCH_SIZE) {
        outputs.extend(
            run_forward_pass(runtime, backbone, batch, |length| length > get_pooled_length(backbone)).await?,
        );
    }
    Ok(outputs)
}

/// Returns what the stages before the adapters of `layout` make of each of `views`.
pub fn run_frozen_stages(
    runtime: &LocalRuntime,
    layout: AdapterLayout,
    views: &[CropView],
) -> Result<Vec<FrozenView>> {
    let backbone = runtime.get_adapted_backbone(layout, false)?;
    let batches = views.chunks(BATCH_SIZE).map(concatenate_pixels);
    Ok(batches.flat_map(|(pixels, size)| backbone.run_frozen_stages(&pixels, size)).collect())
}

/// Returns the length of the `[tap][mean, max][channel]` values that a backbone's output starts with.
pub fn get_pooled_length(backbone: Architecture) -> usize {
    2 * backbone.get_tap_channels().iter().sum::<usize>()
}
