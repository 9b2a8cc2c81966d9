//! Inception-v4 (Szegedy et al., 2017), with timm's layer names.

use burn::tensor::Tensor;

use super::convnet::{ConvLayers, Convnet, SAME, VALID, VALID_STRIDE_2};
use super::normalization::InputNormalization;
use crate::Result;
use crate::nn::layers::{ConvParams, FeatureMaps};
use crate::nn::weights::{LayerWeights, WeightsFile};

/// Maps each channel to `-1.0..=1.0`.
pub const NORMALIZATION: InputNormalization =
    InputNormalization { means: [0.5; 3], standard_deviations: [0.5; 3] };
const MODULE_COUNT: usize = 22;
/// The last module of the stem, and the last Inception-A, Inception-B and Inception-C modules.
const TAPPED_MODULES: [usize; 4] = [5, 9, 17, 21];

pub fn read_layer(file: &WeightsFile, name: &str) -> Result<LayerWeights> {
    file.read_with_batch_norm(name, &format!("{}bn", name.trim_end_matches("conv")), 1e-3)
}

pub fn compute_taps(network: &Convnet, images: FeatureMaps) -> Vec<FeatureMaps> {
    let mut maps = images;
    let mut taps = Vec::new();
    for module_index in 0..MODULE_COUNT {
        maps = apply_module(network, module_index, maps);
        if TAPPED_MODULES.contains(&module_index) {
            taps.push(maps.clone());
        }
    }
    taps
}

fn apply_module(network: &Convnet, module_index: usize, input: FeatureMaps) -> FeatureMaps {
    let get_name = |suffix: &str| format!("features.{module_index}{suffix}.conv");
    let conv = |suffix: &str, maps, params| network.conv_relu(&get_name(suffix), maps, params);
    let conv_input = |suffix: &str, params| conv(suffix, input.clone(), params);
    // Only a branch's last layer may shrink the map.
    let branch = |branch_index: usize, layer_count: usize, last_params: ConvParams| {
        let mut maps = input.clone();
        for layer_index in 0..layer_count {
            let params = if layer_index + 1 == layer_count { last_params } else { SAME };
            maps = conv(&format!(".branch{branch_index}.{layer_index}"), maps, params);
        }
        maps
    };
    let conv_pair = |suffix: &str, maps| {
        network.conv_relu_pair(["a", "b"].map(|letter| get_name(&format!("{suffix}{letter}"))), maps)
    };
    let max_pool = || network.max_pool_3x3(input.clone(), VALID_STRIDE_2);
    let avg_pool_branch = || conv(".branch3.1", network.avg_pool_3x3(input.clone()), SAME);
    let branches = match module_index {
        // The stem.
        0..=2 => return conv_input("", [VALID_STRIDE_2, VALID, SAME][module_index]),
        3 => vec![max_pool(), conv_input(".conv", VALID_STRIDE_2)],
        4 => vec![branch(0, 2, VALID), branch(1, 4, VALID)],
        5 => vec![conv_input(".conv", VALID_STRIDE_2), max_pool()],
        // Inception-A, then Reduction-A.
        6..=9 => {
            vec![conv_input(".branch0", SAME), branch(1, 2, SAME), branch(2, 3, SAME), avg_pool_branch()]
        }
        10 => vec![conv_input(".branch0", VALID_STRIDE_2), branch(1, 3, VALID_STRIDE_2), max_pool()],
        // Inception-B, then Reduction-B.
        11..=17 => {
            vec![conv_input(".branch0", SAME), branch(1, 3, SAME), branch(2, 5, SAME), avg_pool_branch()]
        }
        18 => vec![branch(0, 2, VALID_STRIDE_2), branch(1, 4, VALID_STRIDE_2), max_pool()],
        // Inception-C.
        _ => {
            let deep =
                (0..3).fold(input.clone(), |maps, index| conv(&format!(".branch2_{index}"), maps, SAME));
            let shallow = conv_input(".branch1_0", SAME);
            vec![
                conv_input(".branch0", SAME),
                conv_pair(".branch1_1", shallow),
                conv_pair(".branch2_3", deep),
                avg_pool_branch(),
            ]
        }
    };
    Tensor::cat(branches, 3)
}
