//! The network with its batch normalization folded into its weights.

use std::collections::HashMap;

use burn::tensor::Tensor;

use super::architecture::{EncoderOutputs, LayerSpec, Layers, Part, STEM, apply_remaining_layers};
use crate::Result;
use crate::nn::architectures::convnet::{ConvLayers, Convnet};
use crate::nn::architectures::normalization::InputNormalization;
use crate::nn::kernels::{Activation, BATCH_NORM_EPSILON};
use crate::nn::layers::{ConvParams, FeatureMaps, KernelBackend, LinearLayer};
use crate::nn::separable_layers::DepthwiseLayer;
use crate::nn::weights::WeightsFile;

pub struct LesionNet {
    stem: Convnet,
    pointwise_layers: HashMap<String, LinearLayer>,
    depthwise_layers: HashMap<String, DepthwiseLayer>,
    has_decoder: bool,
}

impl LesionNet {
    /// Loads `specs`, which are all the layers or else those of the first stages.
    pub fn load(file: &WeightsFile, backend: KernelBackend, specs: &[LayerSpec]) -> Result<Self> {
        let mut network = LesionNet {
            stem: Convnet { backend: backend.clone(), layers: HashMap::new() },
            pointwise_layers: HashMap::new(),
            depthwise_layers: HashMap::new(),
            has_decoder: specs.iter().any(|spec| spec.part == Part::Decoder),
        };
        for spec in specs {
            let (name, kernel_size) = (spec.name.clone(), spec.shape[2]);
            let weights = match &spec.norm_name {
                Some(norm_name) => file.read_with_batch_norm(&name, norm_name, BATCH_NORM_EPSILON)?,
                None => file.read_layers(std::slice::from_ref(&name))?,
            };
            if spec.part == Part::Stem {
                network
                    .stem
                    .layers
                    .insert(name, backend.create_convolution(weights, [kernel_size; 2]).into());
            } else if spec.is_depthwise() {
                network.depthwise_layers.insert(name, backend.create_depthwise(weights, kernel_size));
            } else {
                network.pointwise_layers.insert(name, backend.create_linear(weights));
            }
        }
        Ok(network)
    }

    /// `pixels` are concatenated RGB images of `size` pixels square.
    pub fn apply_stem(&self, pixels: &[u8], size: usize) -> EncoderOutputs {
        let images = self.stem.normalize_images(pixels, size, InputNormalization::IMAGENET);
        let stem_output = self.stem.conv(STEM, images, ConvParams { stride: 2, is_padded: true });
        EncoderOutputs::new(self.stem.backend.apply_activation(stem_output, Activation::Silu))
    }

    /// Returns the rows that [`apply_remaining_layers`] describes.
    pub fn forward(&self, pixels: &[u8], size: usize) -> Tensor<2> {
        apply_remaining_layers(self, self.apply_stem(pixels, size), self.has_decoder)
    }
}

impl Layers for LesionNet {
    fn apply_pointwise(
        &self,
        name: &str,
        input: FeatureMaps,
        gates: Option<FeatureMaps>,
        activation: Activation,
    ) -> FeatureMaps {
        self.pointwise_layers[name].forward_pointwise(input, gates, activation)
    }

    fn apply_depthwise(&self, name: &str, input: FeatureMaps, stride: usize) -> FeatureMaps {
        self.depthwise_layers[name].forward(input, stride)
    }

    fn average_pixels(&self, input: FeatureMaps) -> FeatureMaps {
        self.stem.backend.average_pixels(input)
    }
}
