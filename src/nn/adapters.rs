//! Fine-tuning a backbone's last stages through small trainable adapters, which start as the identity.
//!
//! The published weights stay frozen, so both passes run on the integer kernels, and a model stores only its adapters.

use std::collections::HashMap;
use std::ops::Range;

use burn::tensor::activation::{relu, sigmoid};
use burn::tensor::{Device, Tensor, TensorData};
use serde::{Deserialize, Serialize};

use super::architectures::convnet::{ConvLayers, Convnet, SAME};
use super::architectures::normalization::InputNormalization;
use super::architectures::stages::StagedArchitecture;
use super::kernels::PoolMode;
use super::layers::{ConvParams, FeatureMaps, KernelBackend};
use super::operations::{FrozenConv, apply_gates, average_onto_grid, average_pixels, unfold_windows};
use super::quantize::{MAX_8_BIT, quantize_rows};
use super::registry::Architecture;
use super::weights::{LayerWeights, WeightValues};
use crate::math::{F16Vec, tensor_to_vec};

/// A squeeze-and-excitation block's bottleneck has this many times fewer channels.
const SE_REDUCTION: usize = 16;

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub enum AdapterKind {
    /// A squeeze-and-excitation block (Hu et al., 2018) on each residual block of ResNet-18. The backbone's output
    /// is then one feature map: the channels of its last `pooled_stage_count` stages, on a grid of `grid_size` cells
    /// square, or else on that of the last stage.
    SqueezeExcitation { pooled_stage_count: usize, grid_size: Option<usize> },
    /// An update of this rank to the weights of each convolution (LoRA; Hu et al., 2021).
    LowRank(usize),
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct AdapterLayout {
    /// It must be a [`StagedArchitecture`].
    pub backbone: Architecture,
    /// How many of the last stages have adapters.
    pub stage_count: usize,
    pub kind: AdapterKind,
}

/// What the frozen stages make of one view.
#[derive(Serialize, Deserialize)]
pub struct FrozenView {
    /// `[frozen stage][mean, max][channel]`.
    pub pooled: F16Vec,
    /// The input of the first adapted stage, `[y][x][channel]`.
    map: F16Vec,
    map_size: usize,
}

impl AdapterLayout {
    fn get_architecture(self) -> StagedArchitecture {
        self.backbone.as_staged().expect("the recipe was validated")
    }

    fn list_adapted_stages(self) -> Range<usize> {
        let total_count = self.get_architecture().get_stage_channels().len();
        total_count - self.stage_count..total_count
    }

    /// Returns each adapter's layer or block, and the shapes of its parameters. While all but the first of those are
    /// 0, the adapter changes nothing.
    pub fn list_adapters(self) -> Vec<(String, Vec<[usize; 2]>)> {
        let layers =
            self.list_adapted_stages().flat_map(|index| self.get_architecture().list_stage_shapes(index));
        let describe_adapter =
            |(name, [outputs, inputs, height, width]): (String, [usize; 4])| match self.kind {
                AdapterKind::LowRank(rank) => {
                    Some((name, vec![[inputs, rank], [height * width * rank, outputs]]))
                }
                AdapterKind::SqueezeExcitation { .. } => {
                    let reduced = outputs / SE_REDUCTION;
                    let shapes = vec![[outputs, reduced], [1, reduced], [reduced, outputs], [1, outputs]];
                    Some((name.strip_suffix(".conv2")?.into(), shapes))
                }
            };
        layers.filter_map(describe_adapter).collect()
    }

    /// Returns the channels of [`AdapterLayout::merge_taps`].
    pub fn count_output_channels(self) -> usize {
        self.backbone.get_tap_channels().iter().rev().take(self.get_output_grid().0).sum()
    }

    fn get_output_grid(self) -> (usize, Option<usize>) {
        match self.kind {
            AdapterKind::SqueezeExcitation { pooled_stage_count, grid_size } => {
                (pooled_stage_count, grid_size)
            }
            AdapterKind::LowRank(_) => (1, Some(1)),
        }
    }

    /// Returns `[view, cell, channel]` from the `taps` of [`AdaptedBackbone::run_adapted_stages`]. With low-rank
    /// adapters, that is the mean of the last one.
    pub fn merge_taps(self, mut taps: Vec<FeatureMaps>) -> Tensor<3> {
        let (stage_count, grid_size) = self.get_output_grid();
        let grid_size = grid_size.unwrap_or(taps[taps.len() - 1].dims()[1]);
        let merged_taps = taps.drain(taps.len() - stage_count..);
        Tensor::cat(merged_taps.map(|tap| average_onto_grid(tap, grid_size)).collect(), 2)
    }

    /// Returns an upper bound on the length of a [`FrozenView`] of `size` pixels.
    pub fn estimate_frozen_length(self, size: usize) -> usize {
        let first_stage = self.list_adapted_stages().start;
        let stride: usize = match self.get_architecture() {
            StagedArchitecture::Squeezenet => [2, 4, 4, 8, 8, 16, 16, 16][first_stage],
            _ => [4, 4, 8, 16][first_stage],
        };
        let [_, channel_count, ..] = self.get_architecture().list_stage_shapes(first_stage)[0].1;
        size.div_ceil(stride).pow(2) * channel_count
    }
}

/// Returns the convolution that takes the gradient of `layer`'s output to that of its input, at stride 1.
pub(super) fn transpose_convolution(layer: LayerWeights, [height, width]: [usize; 2]) -> LayerWeights {
    let (weights, kernel_area) = (layer.dequantize(), height * width);
    let filter_length = weights.len() / layer.bias.len();
    let mut values = Vec::with_capacity(weights.len());
    for start in (0..filter_length).step_by(kernel_area) {
        for filter in weights.chunks_exact(filter_length) {
            values.extend(filter[start..][..kernel_area].iter().rev());
        }
    }
    let input_count = filter_length / kernel_area;
    let (integers, scales) = quantize_rows(&values, values.len() / input_count, MAX_8_BIT);
    LayerWeights { values: WeightValues::Quantized(integers), scales, bias: vec![0.0; input_count] }
}

pub struct AdaptedBackbone<'a> {
    pub(super) layout: AdapterLayout,
    pub(super) frozen: &'a Convnet,
    pub(super) transposed: Option<&'a Convnet>,
}

impl AdaptedBackbone<'_> {
    /// Runs the stem and the stages with no adapters on concatenated RGB images of `size` pixels square.
    pub fn run_frozen_stages(&self, pixels: &[u8], size: usize) -> Vec<FrozenView> {
        let architecture = self.layout.get_architecture();
        let images = self.frozen.normalize_images(pixels, size, InputNormalization::IMAGENET);
        let stem_output = architecture.apply_stem(self.frozen, images);
        let frozen_stages = 0..self.layout.list_adapted_stages().start;
        let mut taps = architecture.apply_stages(self.frozen, frozen_stages, stem_output.clone());
        let pooled_parts: Vec<Vec<f32>> =
            taps.iter().flat_map(|tap| self.frozen.pool_tap(tap)).map(tensor_to_vec).collect();
        let maps = taps.pop().unwrap_or(stem_output);
        let [view_count, map_size, ..] = maps.dims();
        let maps = tensor_to_vec(maps);
        let create_view = |index: usize| {
            let select_view = |values: &[f32]| {
                values[index * values.len() / view_count..][..values.len() / view_count].to_vec()
            };
            let pooled: Vec<f32> = pooled_parts.iter().flat_map(|part| select_view(part)).collect();
            FrozenView {
                pooled: F16Vec::from_f32(&pooled),
                map: F16Vec::from_f32(&select_view(&maps)),
                map_size,
            }
        };
        (0..view_count).map(create_view).collect()
    }

    /// Returns the output of each adapted stage. `parameters` are on the CPU's autodiff device, in the order of
    /// [`AdapterLayout::list_adapters`]. `views` have one size, and must not be empty.
    pub fn run_adapted_stages(
        &self,
        mut parameters: &[Tensor<2>],
        views: &[&FrozenView],
    ) -> Vec<FeatureMaps> {
        let mut layers = AdaptedLayers { backbone: self, adapters: HashMap::new() };
        for (name, shapes) in self.layout.list_adapters() {
            layers
                .adapters
                .insert(name, parameters.split_off(..shapes.len()).expect("parameters match the layout"));
        }
        let (values, map_size) =
            (Vec::from_iter(views.iter().map(|view| view.map.to_f32(..))).concat(), views[0].map_size);
        let shape = [views.len(), map_size, map_size, values.len() / (views.len() * map_size * map_size)];
        let maps = Tensor::from_data(TensorData::new(values, shape), &Device::flex().autodiff());
        self.layout.get_architecture().apply_stages(&layers, self.layout.list_adapted_stages(), maps)
    }

    /// Pools the `taps` of [`AdaptedBackbone::run_adapted_stages`] as [`Architecture`] describes. A row follows its
    /// view's [`FrozenView::pooled`].
    pub fn pool_adapted_stages(&self, taps: Vec<FeatureMaps>) -> Tensor<2> {
        self.frozen.global_pool(taps.into_iter().map(Tensor::inner).collect())
    }
}

struct AdaptedLayers<'a> {
    backbone: &'a AdaptedBackbone<'a>,
    /// By the name of their layer or block.
    adapters: HashMap<String, &'a [Tensor<2>]>,
}

/// Multiplies the channels of each pixel by `weights`, `[inputs, outputs]`.
fn project_pixels(maps: FeatureMaps, weights: &Tensor<2>) -> FeatureMaps {
    let [image_count, height, width, _] = maps.dims();
    maps.flatten::<2>(0, 2).matmul(weights.clone()).reshape([image_count, height, width, weights.dims()[1]])
}

impl ConvLayers for AdaptedLayers<'_> {
    fn has_layer(&self, name: &str) -> bool {
        self.backbone.frozen.has_layer(name)
    }

    fn conv(&self, name: &str, input: FeatureMaps, params: ConvParams) -> FeatureMaps {
        let AdaptedBackbone { frozen, transposed, .. } = self.backbone;
        let frozen_conv = FrozenConv {
            layer: frozen.layers[name].clone(),
            transposed_layer: transposed.map(|transposed| transposed.layers[name].clone()),
            stride: params.stride,
        };
        let output = frozen_conv.forward(input.clone());
        let Some([down_weights, up_weights]) = self.adapters.get(name) else { return output };
        let kernel_size = (up_weights.dims()[0] / down_weights.dims()[1]).isqrt();
        let windows = unfold_windows(project_pixels(input, down_weights), params.to_window([kernel_size; 2]));
        output + project_pixels(windows, up_weights)
    }

    fn conv_relu(&self, name: &str, input: FeatureMaps, params: ConvParams) -> FeatureMaps {
        relu(self.conv(name, input, params))
    }

    fn conv_relu_pair(&self, names: [String; 2], input: FeatureMaps) -> FeatureMaps {
        Tensor::cat(names.map(|name| self.conv_relu(&name, input.clone(), SAME)).into(), 3)
    }

    fn max_pool_3x3(&self, input: FeatureMaps, params: ConvParams) -> FeatureMaps {
        KernelBackend::Burn(input.device()).pool(input, params.to_window([3; 2]), PoolMode::Max)
    }

    /// Scales each channel by a factor in `0.0..=2.0`.
    fn excite_residual(&self, name: &str, residual: FeatureMaps) -> FeatureMaps {
        let Some([squeeze_weights, squeeze_bias, weights, bias]) = self.adapters.get(name) else {
            return residual;
        };
        let channel_means: Tensor<2> = average_pixels(residual.clone()).flatten(1, 3);
        let bottleneck = relu(channel_means.matmul(squeeze_weights.clone()) + squeeze_bias.clone());
        let gates = sigmoid(bottleneck.matmul(weights.clone()) + bias.clone()) * 2.0;
        let [image_count, channel_count] = gates.dims();
        apply_gates(residual, gates.reshape([image_count, 1, 1, channel_count]))
    }
}
