//! The backbones that are a stem and then a sequence of stages, any last few of which can be fine-tuned.

use super::convnet::ConvLayers;
use super::{resnet, squeezenet};
use crate::nn::layers::FeatureMaps;

/// A stage of SqueezeNet is one fire module.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum StagedArchitecture {
    Resnet18,
    Resnet50,
    Squeezenet,
}

impl StagedArchitecture {
    /// Returns the output channels of each stage.
    pub fn get_stage_channels(self) -> &'static [usize] {
        match self {
            StagedArchitecture::Resnet18 => &resnet::RESNET18_CHANNELS,
            StagedArchitecture::Resnet50 => &resnet::RESNET50_CHANNELS,
            StagedArchitecture::Squeezenet => &squeezenet::FIRE_CHANNELS,
        }
    }

    pub fn apply_stem(self, network: &impl ConvLayers, images: FeatureMaps) -> FeatureMaps {
        match self {
            StagedArchitecture::Squeezenet => squeezenet::apply_stem(network, images),
            _ => resnet::apply_stem(network, images),
        }
    }

    /// Returns the output of each of `stages`. `maps` is the input of the first.
    pub fn apply_stages(
        self,
        network: &impl ConvLayers,
        stages: std::ops::Range<usize>,
        mut maps: FeatureMaps,
    ) -> Vec<FeatureMaps> {
        let mut taps = Vec::new();
        for index in stages {
            maps = match self {
                StagedArchitecture::Squeezenet => squeezenet::apply_fire(network, index, maps),
                _ => resnet::apply_stage(network, index, maps),
            };
            taps.push(maps.clone());
        }
        taps
    }

    /// Returns the output of every stage.
    pub fn compute_taps(self, network: &impl ConvLayers, images: FeatureMaps) -> Vec<FeatureMaps> {
        self.apply_stages(network, 0..self.get_stage_channels().len(), self.apply_stem(network, images))
    }

    /// Returns the name of each convolution in a stage, and its weights' shape, `[outputs, inputs, height, width]`.
    pub fn list_stage_shapes(self, index: usize) -> Vec<(String, [usize; 4])> {
        match self {
            StagedArchitecture::Squeezenet => squeezenet::list_fire_shapes(index),
            _ => resnet::list_stage_shapes(self == StagedArchitecture::Resnet50, index),
        }
    }
}
