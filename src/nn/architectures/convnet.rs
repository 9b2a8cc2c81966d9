//! What the convolutional backbones share: named layers, input normalization and global pooling.

use std::collections::HashMap;
use std::sync::Arc;

use burn::tensor::{Tensor, TensorData};

use super::normalization::InputNormalization;
use crate::Result;
use crate::nn::kernels::{PoolMode, Window};
use crate::nn::layers::{ConvLayer, ConvParams, FeatureMaps, KernelBackend};
use crate::nn::weights::{LayerWeights, WeightsFile};

pub const SAME: ConvParams = ConvParams { stride: 1, is_padded: true };
pub const VALID: ConvParams = ConvParams { stride: 1, is_padded: false };
pub const VALID_STRIDE_2: ConvParams = ConvParams { stride: 2, is_padded: false };

pub struct Convnet {
    pub backend: KernelBackend,
    pub layers: HashMap<String, Arc<ConvLayer>>,
}

/// The layers that an architecture is written in, so that one definition serves a frozen and a fine-tuned backbone.
pub trait ConvLayers {
    fn has_layer(&self, name: &str) -> bool;
    fn conv(&self, name: &str, input: FeatureMaps, params: ConvParams) -> FeatureMaps;
    fn conv_relu(&self, name: &str, input: FeatureMaps, params: ConvParams) -> FeatureMaps;
    /// Applies two layers to `input`, with [`SAME`] padding and ReLU, and concatenates their channels.
    fn conv_relu_pair(&self, names: [String; 2], input: FeatureMaps) -> FeatureMaps;
    fn max_pool_3x3(&self, input: FeatureMaps, params: ConvParams) -> FeatureMaps;
    /// Applies the squeeze-and-excitation block of the residual block `name`, if it has one.
    fn excite_residual(&self, name: &str, residual: FeatureMaps) -> FeatureMaps;
}

impl ConvLayers for Convnet {
    fn has_layer(&self, name: &str) -> bool {
        self.layers.contains_key(name)
    }

    fn conv(&self, name: &str, input: FeatureMaps, params: ConvParams) -> FeatureMaps {
        ConvLayer::forward_concatenated(&[&self.layers[name]], input, params, false)
    }

    fn conv_relu(&self, name: &str, input: FeatureMaps, params: ConvParams) -> FeatureMaps {
        ConvLayer::forward_concatenated(&[&self.layers[name]], input, params, true)
    }

    fn conv_relu_pair(&self, names: [String; 2], input: FeatureMaps) -> FeatureMaps {
        ConvLayer::forward_concatenated(&names.map(|name| &*self.layers[&name]), input, SAME, true)
    }

    fn max_pool_3x3(&self, input: FeatureMaps, params: ConvParams) -> FeatureMaps {
        self.backend.pool(input, params.to_window([3; 2]), PoolMode::Max)
    }

    fn excite_residual(&self, _: &str, residual: FeatureMaps) -> FeatureMaps {
        residual
    }
}

impl Convnet {
    /// Loads each convolution in `file`. `read_layer` takes its name and its kernel size.
    pub fn load(
        file: &WeightsFile,
        backend: KernelBackend,
        read_layer: impl Fn(&str, [usize; 2]) -> Result<LayerWeights>,
    ) -> Result<Self> {
        let mut layers = HashMap::new();
        for (name, kernel_size) in file.list_convolutions() {
            let layer = backend.create_convolution(read_layer(&name, kernel_size)?, kernel_size);
            layers.insert(name, layer.into());
        }
        Ok(Convnet { backend, layers })
    }

    /// Converts RGB images, `size` pixels square and concatenated, to the network's input.
    pub fn normalize_images(
        &self,
        pixels: &[u8],
        size: usize,
        normalization: InputNormalization,
    ) -> FeatureMaps {
        let tables = normalization.build_lookup_tables();
        let channel_count = self.backend.get_input_channel_count();
        let mut values = vec![0.0; pixels.len() / 3 * channel_count];
        for (normalized, pixel) in values.chunks_exact_mut(channel_count).zip(pixels.as_chunks::<3>().0) {
            normalized[..3]
                .copy_from_slice(&[0, 1, 2].map(|channel| tables[channel][usize::from(pixel[channel])]));
        }
        let shape = [pixels.len() / (size * size * 3), size, size, channel_count];
        Tensor::from_data(TensorData::new(values, shape), &self.backend.get_device())
    }

    pub fn avg_pool_3x3(&self, input: FeatureMaps) -> FeatureMaps {
        self.backend.pool(input, SAME.to_window([3; 2]), PoolMode::Average)
    }

    /// Returns a row for each image: `[tap][mean, max][channel]`, and then the last tap's mean over its channels,
    /// `[y][x]`.
    pub fn global_pool(&self, taps: Vec<FeatureMaps>) -> Tensor<2> {
        let mut parts: Vec<Tensor<2>> = taps.iter().flat_map(|tap| self.pool_tap(tap)).collect();
        parts.extend(taps.last().map(|tap| tap.clone().mean_dim(3).flatten(1, 3)));
        Tensor::cat(parts, 1)
    }

    /// Returns the mean and the maximum of each channel, each `[image, channel]`.
    pub fn pool_tap(&self, tap: &FeatureMaps) -> [Tensor<2>; 2] {
        let [_, height, width, _] = tap.dims();
        let window = Window { size: [height, width], stride: 1, is_padded: false };
        [
            tap.clone().flatten::<3>(1, 2).mean_dim(1).flatten(1, 2),
            self.backend.pool(tap.clone(), window, PoolMode::Max).flatten(1, 3),
        ]
    }
}
