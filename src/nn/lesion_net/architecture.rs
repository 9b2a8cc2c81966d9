//! The network's layers and how they connect, for training and for inference alike.
//!
//! The encoder is EfficientNet-B0 without its last convolution, with timm's layer names. The decoder is a feature
//! pyramid of depthwise-separable blocks.

use burn::tensor::{Tensor, activation};

use crate::nn::kernels::Activation;
use crate::nn::layers::FeatureMaps;

pub const STEM: &str = "conv_stem";
pub const STAGE_COUNT: usize = STAGES.len();
/// The side of an input must be a multiple of this, the stride of the last stage.
pub const INPUT_SIZE_MULTIPLE: usize = 32;
/// Input pixels along the side of one cell of the mask.
pub const MASK_STRIDE: usize = 4;
pub const MASK_LAYER: &str = "decoder.mask";
pub const CLASSIFIER_LAYER: &str = "head.logits";

const STEM_CHANNEL_COUNT: usize = 32;
const DECODER_CHANNEL_COUNT: usize = 48;
const DECODER_KERNEL_SIZE: usize = 5;
/// The stages whose outputs have strides 32, 16, 8 and 4.
const PYRAMID_STAGES: [usize; 4] = [6, 4, 2, 1];
/// Those whose outputs the classifier averages under the mask.
const POOLED_STAGES: [usize; 2] = [6, 4];

struct Stage {
    block_count: usize,
    kernel_size: usize,
    stride: usize,
    expansion: usize,
    channel_count: usize,
}

const STAGES: [Stage; 7] = [
    Stage { block_count: 1, kernel_size: 3, stride: 1, expansion: 1, channel_count: 16 },
    Stage { block_count: 2, kernel_size: 3, stride: 2, expansion: 6, channel_count: 24 },
    Stage { block_count: 2, kernel_size: 5, stride: 2, expansion: 6, channel_count: 40 },
    Stage { block_count: 3, kernel_size: 3, stride: 2, expansion: 6, channel_count: 80 },
    Stage { block_count: 3, kernel_size: 5, stride: 1, expansion: 6, channel_count: 112 },
    Stage { block_count: 4, kernel_size: 5, stride: 2, expansion: 6, channel_count: 192 },
    Stage { block_count: 1, kernel_size: 3, stride: 1, expansion: 6, channel_count: 320 },
];

/// The operations that training and inference implement differently. Each layer includes its normalization or bias.
pub trait Layers {
    /// `gates`, `[image, 1, 1, channel]`, multiply `input` first.
    fn apply_pointwise(
        &self,
        name: &str,
        input: FeatureMaps,
        gates: Option<FeatureMaps>,
        activation: Activation,
    ) -> FeatureMaps;

    /// It ends with SiLU.
    fn apply_depthwise(&self, name: &str, input: FeatureMaps, stride: usize) -> FeatureMaps;

    /// Returns `[image, 1, 1, channel]`.
    fn average_pixels(&self, input: FeatureMaps) -> FeatureMaps;

    /// In training, zeroes some of `input` at random and scales up the rest.
    fn apply_dropout(&self, input: FeatureMaps, _dropout: Dropout) -> FeatureMaps {
        input
    }
}

#[derive(Clone, Copy)]
pub enum Dropout {
    /// Of whole images in a residual branch. `depth` is the block's position in the encoder, in `0..1`.
    StochasticDepth { depth: f32 },
    /// Of single inputs of the classifier.
    Features,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Stem,
    Stage(usize),
    Decoder,
    Classifier,
}

pub struct LayerSpec {
    pub name: String,
    /// The batch normalization that follows it. A layer without one has a bias.
    pub norm_name: Option<String>,
    /// `[output, input, height, width]`, where `input` is 1 for a depthwise layer.
    pub shape: [usize; 4],
    pub part: Part,
}

impl LayerSpec {
    pub fn is_depthwise(&self) -> bool {
        self.shape[1] == 1
    }
}

/// An inverted residual block.
struct Block {
    name: String,
    stage_index: usize,
    input_channel_count: usize,
    stride: usize,
}

fn list_blocks() -> Vec<Block> {
    let mut blocks = Vec::new();
    let mut input_channel_count = STEM_CHANNEL_COUNT;
    for (stage_index, stage) in STAGES.iter().enumerate() {
        for block_index in 0..stage.block_count {
            let stride = if block_index == 0 { stage.stride } else { 1 };
            let name = format!("blocks.{stage_index}.{block_index}");
            blocks.push(Block { name, stage_index, input_channel_count, stride });
            input_channel_count = stage.channel_count;
        }
    }
    blocks
}

/// Returns every layer. A network that scores whole images has no decoder.
pub fn list_layers(has_decoder: bool) -> Vec<LayerSpec> {
    let stem_shape = [STEM_CHANNEL_COUNT, 3, 3, 3];
    let mut layers = vec![LayerSpec {
        name: STEM.into(),
        norm_name: Some("bn1".into()),
        shape: stem_shape,
        part: Part::Stem,
    }];
    let mut add_layer =
        |part, prefix: &str, name: &str, norm_name: Option<&str>, [output, input, side]: [usize; 3]| {
            layers.push(LayerSpec {
                name: format!("{prefix}.{name}"),
                norm_name: norm_name.map(|norm_name| format!("{prefix}.{norm_name}")),
                shape: [output, input, side, side],
                part,
            });
        };
    for Block { name, stage_index, input_channel_count: input, .. } in list_blocks() {
        let Stage { kernel_size, expansion, channel_count: output, .. } = STAGES[stage_index];
        let (part, hidden) = (Part::Stage(stage_index), input * expansion);
        if expansion == 1 {
            add_layer(part, &name, "conv_dw", Some("bn1"), [hidden, 1, kernel_size]);
            add_layer(part, &name, "conv_pw", Some("bn2"), [output, hidden, 1]);
        } else {
            add_layer(part, &name, "conv_pw", Some("bn1"), [hidden, input, 1]);
            add_layer(part, &name, "conv_dw", Some("bn2"), [hidden, 1, kernel_size]);
            add_layer(part, &name, "conv_pwl", Some("bn3"), [output, hidden, 1]);
        }
        add_layer(part, &name, "se.conv_reduce", None, [input / 4, hidden, 1]);
        add_layer(part, &name, "se.conv_expand", None, [hidden, input / 4, 1]);
    }
    let mut feature_count = STAGES[STAGE_COUNT - 1].channel_count;
    if has_decoder {
        let width = DECODER_CHANNEL_COUNT;
        for (level, stage_index) in PYRAMID_STAGES.into_iter().enumerate() {
            let name = format!("decoder.{level}");
            add_layer(
                Part::Decoder,
                &name,
                "lateral",
                Some("bn1"),
                [width, STAGES[stage_index].channel_count, 1],
            );
            if level > 0 {
                add_layer(Part::Decoder, &name, "conv_dw", Some("bn2"), [width, 1, DECODER_KERNEL_SIZE]);
                add_layer(Part::Decoder, &name, "conv_pw", Some("bn3"), [width, width, 1]);
            }
        }
        add_layer(Part::Decoder, "decoder", "mask", None, [1, width, 1]);
        feature_count +=
            POOLED_STAGES.map(|stage_index| STAGES[stage_index].channel_count).iter().sum::<usize>();
    }
    add_layer(Part::Classifier, "head", "logits", None, [2, feature_count, 1]);
    layers
}

/// The outputs of the encoder's first stages, as far as later layers read them.
pub struct EncoderOutputs {
    /// `[stem, stage 0, ...]`. An output that nothing further reads is `None`.
    maps: Vec<Option<FeatureMaps>>,
}

impl EncoderOutputs {
    pub fn new(stem_output: FeatureMaps) -> Self {
        EncoderOutputs { maps: vec![Some(stem_output)] }
    }

    /// Returns the outputs for all of `images` as one batch, each passed through `convert`.
    pub fn concatenate_images(images: &[EncoderOutputs], convert: fn(FeatureMaps) -> FeatureMaps) -> Self {
        let concatenate = |index: usize| {
            let parts: Option<Vec<_>> = images.iter().map(|image| image.maps[index].clone()).collect();
            parts.map(|parts| convert(Tensor::cat(parts, 0)))
        };
        EncoderOutputs { maps: (0..images[0].maps.len()).map(concatenate).collect() }
    }

    /// Applies the stages that are missing among the first `stage_count`.
    pub fn apply_stages(mut self, layers: &impl Layers, stage_count: usize) -> Self {
        for stage_index in self.maps.len() - 1..stage_count {
            let is_read_later = PYRAMID_STAGES.contains(&stage_index.wrapping_sub(1));
            let input =
                if is_read_later { self.maps[stage_index].clone() } else { self.maps[stage_index].take() };
            self.maps.push(input.map(|input| apply_stage(layers, stage_index, input)));
        }
        self
    }

    fn get_stage(&self, stage_index: usize) -> FeatureMaps {
        self.maps[stage_index + 1].clone().expect("the pyramid's stages are kept")
    }
}

fn apply_stage(layers: &impl Layers, stage_index: usize, mut maps: FeatureMaps) -> FeatureMaps {
    let blocks = list_blocks();
    for (block_index, block) in
        blocks.iter().enumerate().filter(|(_, block)| block.stage_index == stage_index)
    {
        let apply = |name: &str, input, gates, activation| {
            layers.apply_pointwise(&format!("{}.{name}", block.name), input, gates, activation)
        };
        let (expanded, projection) = match STAGES[stage_index].expansion {
            1 => (maps.clone(), "conv_pw"),
            _ => (apply("conv_pw", maps.clone(), None, Activation::Silu), "conv_pwl"),
        };
        let filtered = layers.apply_depthwise(&format!("{}.conv_dw", block.name), expanded, block.stride);
        let squeezed =
            apply("se.conv_reduce", layers.average_pixels(filtered.clone()), None, Activation::Silu);
        let gates = apply("se.conv_expand", squeezed, None, Activation::Sigmoid);
        let branch = apply(projection, filtered, Some(gates), Activation::Identity);
        maps = if branch.dims() == maps.dims() {
            let depth = block_index as f32 / blocks.len() as f32;
            layers.apply_dropout(branch, Dropout::StochasticDepth { depth }) + maps
        } else {
            branch
        };
    }
    maps
}

/// Returns a row for each image: the logits of malignancy and of a lesion's presence, and then, with a decoder, those
/// of the mask, `[y][x]`.
pub fn apply_remaining_layers(layers: &impl Layers, outputs: EncoderOutputs, has_decoder: bool) -> Tensor<2> {
    let outputs = outputs.apply_stages(layers, STAGE_COUNT);
    let mut features = vec![layers.average_pixels(outputs.get_stage(STAGE_COUNT - 1))];
    let mask_logits = has_decoder.then(|| apply_decoder(layers, &outputs));
    if let Some(mask_logits) = &mask_logits {
        // The mask is trained by its own loss alone.
        let mask = activation::sigmoid(mask_logits.clone().detach());
        features
            .extend(POOLED_STAGES.map(|index| average_under_mask(outputs.get_stage(index), mask.clone())));
    }
    let features = Tensor::cat(features, 3);
    let centred = features.clone() - features.mean_dim(3);
    let normalized = centred.clone() / (centred.square().mean_dim(3) + 1e-5).sqrt();
    let inputs = layers.apply_dropout(normalized, Dropout::Features);
    let logits = layers.apply_pointwise(CLASSIFIER_LAYER, inputs, None, Activation::Identity);
    Tensor::cat([logits].into_iter().chain(mask_logits).map(|output| output.flatten(1, 3)).collect(), 1)
}

fn apply_decoder(layers: &impl Layers, outputs: &EncoderOutputs) -> FeatureMaps {
    let apply_lateral = |level: usize| {
        let input = outputs.get_stage(PYRAMID_STAGES[level]);
        layers.apply_pointwise(&format!("decoder.{level}.lateral"), input, None, Activation::Identity)
    };
    let mut maps = apply_lateral(0);
    for level in 1..PYRAMID_STAGES.len() {
        let merged = apply_lateral(level) + repeat_pixels(maps);
        let filtered = layers.apply_depthwise(&format!("decoder.{level}.conv_dw"), merged, 1);
        maps = layers.apply_pointwise(&format!("decoder.{level}.conv_pw"), filtered, None, Activation::Silu);
    }
    layers.apply_pointwise(MASK_LAYER, maps, None, Activation::Identity)
}

/// Nearest-neighbour upsampling by 2.
fn repeat_pixels(maps: FeatureMaps) -> FeatureMaps {
    let [image_count, height, width, channel_count] = maps.dims();
    let pixels = maps.reshape([image_count * height * width, channel_count]);
    let rows = Tensor::cat(vec![pixels; 2], 1).reshape([image_count * height, 2 * width * channel_count]);
    Tensor::cat(vec![rows; 2], 1).reshape([image_count, 2 * height, 2 * width, channel_count])
}

/// Returns the weighted mean of each image's pixels, `[image, 1, 1, channel]`. `mask` has a finer grid than `maps`.
fn average_under_mask(maps: FeatureMaps, mask: FeatureMaps) -> FeatureMaps {
    let [image_count, size, _, channel_count] = maps.dims();
    let factor = mask.dims()[1] / size;
    let cells = mask.reshape([image_count * size, factor, size, factor]).mean_dim(3).mean_dim(1);
    // An empty mask gives the plain mean.
    let weights = cells.reshape([image_count, 1, size * size]) + 1e-4;
    let sums = weights.clone().matmul(maps.reshape([image_count, size * size, channel_count]));
    (sums / weights.sum_dim(2)).reshape([image_count, 1, 1, channel_count])
}
