//! ResNet-18 and ResNet-50 (He et al., 2016), with timm's layer names.

use burn::tensor::activation::relu;

use super::convnet::{ConvLayers, SAME};
use crate::Result;
use crate::nn::layers::{ConvParams, FeatureMaps};
use crate::nn::weights::{LayerWeights, WeightsFile};

const STEM_CHANNELS: usize = 64;
pub const RESNET18_CHANNELS: [usize; 4] = [64, 128, 256, 512];
pub const RESNET50_CHANNELS: [usize; 4] = [256, 512, 1024, 2048];
const RESNET50_BLOCK_COUNTS: [usize; 4] = [3, 4, 6, 3];

pub fn read_layer(file: &WeightsFile, name: &str) -> Result<LayerWeights> {
    let batch_norm_name = name.replace("conv", "bn").replace("downsample.0", "downsample.1");
    file.read_with_batch_norm(name, &batch_norm_name, 1e-5)
}

pub fn apply_stem(network: &impl ConvLayers, images: FeatureMaps) -> FeatureMaps {
    let params = ConvParams { stride: 2, ..SAME };
    network.max_pool_3x3(network.conv_relu("conv1", images, params), params)
}

pub fn apply_stage(network: &impl ConvLayers, stage_index: usize, mut maps: FeatureMaps) -> FeatureMaps {
    for block_index in 0.. {
        let block = format_block_name(stage_index, block_index);
        if !network.has_layer(&format!("{block}.conv1")) {
            break;
        }
        let stride = if block_index == 0 && stage_index > 0 { 2 } else { 1 };
        let residual = apply_residual_branch(network, &block, maps.clone(), stride);
        maps =
            relu(network.excite_residual(&block, residual) + apply_shortcut(network, &block, maps, stride));
    }
    maps
}

/// Returns what `block` adds to its shortcut. Its first 3x3 convolution takes the `stride`.
fn apply_residual_branch(
    network: &impl ConvLayers,
    block: &str,
    input: FeatureMaps,
    stride: usize,
) -> FeatureMaps {
    let [conv1, conv2, conv3] = [1, 2, 3].map(|number| format!("{block}.conv{number}"));
    let strided = ConvParams { stride, ..SAME };
    let is_bottleneck = network.has_layer(&conv3);
    if is_bottleneck {
        let reduced = network.conv_relu(&conv1, input, SAME);
        network.conv(&conv3, network.conv_relu(&conv2, reduced, strided), SAME)
    } else {
        network.conv(&conv2, network.conv_relu(&conv1, input, strided), SAME)
    }
}

fn apply_shortcut(network: &impl ConvLayers, block: &str, input: FeatureMaps, stride: usize) -> FeatureMaps {
    let projection = format!("{block}.downsample.0");
    if network.has_layer(&projection) {
        network.conv(&projection, input, ConvParams { stride, ..SAME })
    } else {
        input
    }
}

fn format_block_name(stage_index: usize, block_index: usize) -> String {
    format!("layer{}.{block_index}", stage_index + 1)
}

/// Returns the name of each convolution in a stage, and its weights' shape, `[outputs, inputs, height, width]`.
pub fn list_stage_shapes(is_resnet50: bool, stage_index: usize) -> Vec<(String, [usize; 4])> {
    let (channels, block_count) = if is_resnet50 {
        (RESNET50_CHANNELS, RESNET50_BLOCK_COUNTS[stage_index])
    } else {
        (RESNET18_CHANNELS, 2)
    };
    let (mut inputs, outputs) =
        (*channels[..stage_index].last().unwrap_or(&STEM_CHANNELS), channels[stage_index]);
    let width = outputs / 4;
    let mut layers = Vec::new();
    for block in (0..block_count).map(|block_index| format_block_name(stage_index, block_index)) {
        let shapes: &[_] = match is_resnet50 {
            true => &[[width, inputs, 1, 1], [width, width, 3, 3], [outputs, width, 1, 1]],
            false => &[[outputs, inputs, 3, 3], [outputs, outputs, 3, 3]],
        };
        layers
            .extend(shapes.iter().zip(1..).map(|(&shape, number)| (format!("{block}.conv{number}"), shape)));
        if inputs != outputs {
            layers.push((format!("{block}.downsample.0"), [outputs, inputs, 1, 1]));
        }
        inputs = outputs;
    }
    layers
}
