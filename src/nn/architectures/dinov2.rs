//! DINOv2-small (Oquab et al., 2023), the vision transformer that the shipped models share.

use std::collections::HashMap;
use std::sync::Mutex;

use burn::tensor::ops::{InterpolateMode, InterpolateOptions};
use burn::tensor::{Device, Tensor, TensorData, module};

use super::normalization::InputNormalization;
use crate::Result;
use crate::nn::kernels::Activation;
use crate::nn::layers::{KernelBackend, LinearLayer};
use crate::nn::weights::WeightsFile;

/// The side, in pixels, of the patch that one DINOv2 token represents.
pub const PATCH_SIZE: usize = 14;
/// The channels of a DINOv2 token.
pub const EMBEDDING_DIM: usize = 384;
/// The transformer blocks, counted from 1, whose tokens DINOv2 returns.
pub const OUTPUT_BLOCKS: [usize; 4] = [3, 6, 9, 12];
const BLOCK_COUNT: usize = 12;
const HEAD_COUNT: usize = 6;
/// Patches along one side of the images that the position embeddings were trained on.
const PRETRAINED_GRID_SIZE: usize = 37;

pub struct Dinov2 {
    backend: KernelBackend,
    patch_embedding: LinearLayer,
    /// With its position embedding added, `[1, 1, EMBEDDING_DIM]`.
    class_token: Tensor<3>,
    /// `[PRETRAINED_GRID_SIZE][PRETRAINED_GRID_SIZE][EMBEDDING_DIM]`.
    pretrained_position_embeddings: Vec<f32>,
    /// Interpolated for each grid size seen so far, `[1, grid_size * grid_size, EMBEDDING_DIM]`.
    position_embeddings: Mutex<HashMap<usize, Tensor<3>>>,
    blocks: Vec<TransformerBlock>,
    output_norm: LayerNorm,
}

struct TransformerBlock {
    attention_norm: LayerNorm,
    query_key_value: LinearLayer,
    attention_output: LinearLayer,
    mlp_norm: LayerNorm,
    mlp_hidden: LinearLayer,
    mlp_output: LinearLayer,
}

struct LayerNorm {
    weight: Tensor<1>,
    bias: Tensor<1>,
}

impl Dinov2 {
    pub fn load(file: &WeightsFile, backend: KernelBackend) -> Result<Self> {
        let mut class_position = file.read_floats("embeddings.position_embeddings")?;
        let pretrained_position_embeddings = class_position.split_off(EMBEDDING_DIM);
        let class_token = file.read_floats("embeddings.cls_token")?;
        let class_token: Vec<f32> =
            class_token.iter().zip(class_position).map(|(token, position)| token + position).collect();
        Ok(Dinov2 {
            patch_embedding: backend
                .create_linear(file.read_layers(&["embeddings.patch_embeddings.projection".into()])?),
            class_token: Tensor::from_data(
                TensorData::new(class_token, [1, 1, EMBEDDING_DIM]),
                &backend.get_device(),
            ),
            pretrained_position_embeddings,
            position_embeddings: Mutex::default(),
            blocks: (0..BLOCK_COUNT)
                .map(|index| TransformerBlock::load(file, index, &backend))
                .collect::<Result<_>>()?,
            output_norm: LayerNorm::load(file, "layernorm", &backend)?,
            backend,
        })
    }

    fn get_position_embeddings(&self, grid_size: usize) -> Tensor<3> {
        let mut cache = self.position_embeddings.lock().expect("interpolation does not panic");
        cache.entry(grid_size).or_insert_with(|| self.interpolate_position_embeddings(grid_size)).clone()
    }

    fn interpolate_position_embeddings(&self, grid_size: usize) -> Tensor<3> {
        let shape = [1, PRETRAINED_GRID_SIZE, PRETRAINED_GRID_SIZE, EMBEDDING_DIM];
        let pretrained = Tensor::<4>::from_data(
            TensorData::new(self.pretrained_position_embeddings.clone(), shape),
            &Device::flex(),
        );
        let options = InterpolateOptions::new(InterpolateMode::Bicubic)
            .with_align_corners(false)
            .with_output_size([grid_size, grid_size]);
        let interpolated = module::interpolate(pretrained.permute([0, 3, 1, 2]), options);
        let embeddings =
            interpolated.permute([0, 2, 3, 1]).reshape([1, grid_size * grid_size, EMBEDDING_DIM]);
        Tensor::from_data(embeddings.into_data(), &self.backend.get_device())
    }

    /// Returns `[image, OUTPUT_BLOCKS, token, EMBEDDING_DIM]` for concatenated RGB images of `size` pixels square.
    pub fn forward(&self, pixels: &[u8], size: usize) -> Tensor<4> {
        let patches = Tensor::<3>::from_data(extract_patches(pixels, size), &self.backend.get_device());
        let class_tokens = self.class_token.clone().repeat_dim(0, patches.dims()[0]);
        let patch_tokens =
            self.patch_embedding.forward(patches) + self.get_position_embeddings(size / PATCH_SIZE);
        let mut tokens = Tensor::cat(vec![class_tokens, patch_tokens], 1);
        let mut outputs = Vec::new();
        for (block, block_number) in self.blocks.iter().zip(1..) {
            tokens = block.forward(tokens, &self.backend);
            if OUTPUT_BLOCKS.contains(&block_number) {
                outputs.push(self.output_norm.forward(tokens.clone(), &self.backend));
            }
        }
        Tensor::stack(outputs, 1)
    }
}

/// Returns normalized pixels, `[image, patch, (channel, y, x)]`.
fn extract_patches(pixels: &[u8], size: usize) -> TensorData {
    let grid_size = size / PATCH_SIZE;
    let tables = InputNormalization::IMAGENET.build_lookup_tables();
    let mut values = Vec::with_capacity(pixels.len());
    for patch_row in pixels.chunks_exact(PATCH_SIZE * size * 3) {
        for patch_column in 0..grid_size {
            for (channel, table) in tables.iter().enumerate() {
                for row in patch_row.chunks_exact(size * 3) {
                    let row_pixels =
                        row[patch_column * PATCH_SIZE * 3..][..PATCH_SIZE * 3].as_chunks::<3>().0;
                    values.extend(row_pixels.iter().map(|pixel| table[usize::from(pixel[channel])]));
                }
            }
        }
    }
    let image_count = pixels.len() / (size * size * 3);
    TensorData::new(values, [image_count, grid_size * grid_size, 3 * PATCH_SIZE * PATCH_SIZE])
}

impl TransformerBlock {
    fn load(file: &WeightsFile, index: usize, backend: &KernelBackend) -> Result<Self> {
        let get_name = |suffix: &str| format!("encoder.layer.{index}.{suffix}");
        // LayerScale is folded into the layer before it.
        let load_scaled = |layer: &str, layer_scale: &str| -> Result<LinearLayer> {
            let weights = file.read_layers(&[get_name(layer)])?;
            Ok(backend.create_linear(weights.scale_outputs(&file.read_floats(&get_name(layer_scale))?)))
        };
        let projections = ["query", "key", "value"]
            .map(|projection| get_name(&format!("attention.attention.{projection}")));
        Ok(TransformerBlock {
            attention_norm: LayerNorm::load(file, &get_name("norm1"), backend)?,
            query_key_value: backend.create_linear(file.read_layers(&projections)?),
            attention_output: load_scaled("attention.output.dense", "layer_scale1.lambda1")?,
            mlp_norm: LayerNorm::load(file, &get_name("norm2"), backend)?,
            mlp_hidden: backend.create_linear(file.read_layers(&[get_name("mlp.fc1")])?),
            mlp_output: load_scaled("mlp.fc2", "layer_scale2.lambda1")?,
        })
    }

    fn forward(&self, tokens: Tensor<3>, backend: &KernelBackend) -> Tensor<3> {
        let projected = self.query_key_value.forward(self.attention_norm.forward(tokens.clone(), backend));
        let tokens = self.attention_output.forward(backend.attention(projected, HEAD_COUNT)) + tokens;
        let hidden = self
            .mlp_hidden
            .forward_with_activation(self.mlp_norm.forward(tokens.clone(), backend), Activation::Gelu);
        self.mlp_output.forward(hidden) + tokens
    }
}

impl LayerNorm {
    fn load(file: &WeightsFile, name: &str, backend: &KernelBackend) -> Result<Self> {
        let load_vector = |suffix: &str| -> Result<Tensor<1>> {
            Ok(Tensor::from_floats(
                file.read_floats(&format!("{name}.{suffix}"))?.as_slice(),
                &backend.get_device(),
            ))
        };
        Ok(LayerNorm { weight: load_vector("weight")?, bias: load_vector("bias")? })
    }

    fn forward(&self, tokens: Tensor<3>, backend: &KernelBackend) -> Tensor<3> {
        backend.layer_norm(tokens, &self.weight, &self.bias)
    }
}
