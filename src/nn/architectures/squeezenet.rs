//! SqueezeNet 1.1 (Iandola et al., 2016).

use super::convnet::{ConvLayers, SAME, VALID_STRIDE_2};
use crate::Result;
use crate::nn::layers::FeatureMaps;
use crate::nn::weights::{LayerWeights, WeightsFile};

/// The output channels of each fire module. Its squeeze layer has an eighth as many.
pub const FIRE_CHANNELS: [usize; 8] = [128, 128, 256, 256, 384, 384, 512, 512];
const STEM_CHANNELS: usize = 64;
/// The fire modules that max pooling precedes.
const POOLED_FIRES: [usize; 3] = [0, 2, 4];

pub fn read_layer(file: &WeightsFile, name: &str) -> Result<LayerWeights> {
    file.read_layers(&[name.into()])
}

pub fn apply_stem(network: &impl ConvLayers, images: FeatureMaps) -> FeatureMaps {
    network.conv_relu("stem", images, VALID_STRIDE_2)
}

/// Applies the fire module at `index`, after the max pooling that precedes it, if any.
pub fn apply_fire(network: &impl ConvLayers, index: usize, mut maps: FeatureMaps) -> FeatureMaps {
    if POOLED_FIRES.contains(&index) {
        maps = network.max_pool_3x3(maps, VALID_STRIDE_2);
    }
    let squeezed = network.conv_relu(&format!("fire{index}.squeeze"), maps, SAME);
    network.conv_relu_pair([1, 3].map(|size| format!("fire{index}.expand{size}")), squeezed)
}

/// Returns each layer's name and its weights' shape, `[outputs, inputs, height, width]`.
pub fn list_layer_shapes() -> Vec<(String, [usize; 4])> {
    let stem = ("stem".into(), [STEM_CHANNELS, 3, 3, 3]);
    [stem].into_iter().chain((0..FIRE_CHANNELS.len()).flat_map(list_fire_shapes)).collect()
}

/// Like [`list_layer_shapes`], for the fire module at `index`.
pub fn list_fire_shapes(index: usize) -> Vec<(String, [usize; 4])> {
    let (input_channels, channels) =
        (*FIRE_CHANNELS[..index].last().unwrap_or(&STEM_CHANNELS), FIRE_CHANNELS[index]);
    let mut layers = vec![(format!("fire{index}.squeeze"), [channels / 8, input_channels, 1, 1])];
    for size in [1, 3] {
        layers.push((format!("fire{index}.expand{size}"), [channels / 2, channels / 8, size, size]));
    }
    layers
}
