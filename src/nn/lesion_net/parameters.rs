//! The tensors that training changes, their initial values, and their export at 8 bits.

use std::collections::BTreeMap;

use rand::RngExt;

use super::architecture::{LayerSpec, MASK_LAYER, Part};
use crate::Result;
use crate::nn::quantize::{NamedTensor, serialize_quantized};
use crate::nn::weights::WeightsFile;
use crate::random::SeededRng;

/// The logit of about the fraction of an image that a lesion covers.
const INITIAL_MASK_LOGIT: f32 = -2.0;

/// The values of each tensor, by its name in the weights file.
pub type TensorValues = BTreeMap<String, Vec<f32>>;

#[derive(Clone, Copy, PartialEq)]
pub enum TensorKind {
    Weight,
    Bias,
    NormWeight,
    RunningMean,
    RunningVariance,
}

pub struct TensorSpec {
    pub name: String,
    pub shape: Vec<usize>,
    pub kind: TensorKind,
}

impl TensorKind {
    pub fn has_gradient(self) -> bool {
        !matches!(self, TensorKind::RunningMean | TensorKind::RunningVariance)
    }
}

impl LayerSpec {
    pub fn list_tensors(&self) -> Vec<TensorSpec> {
        let weight = TensorSpec {
            name: format!("{}.weight", self.name),
            shape: self.shape.into(),
            kind: TensorKind::Weight,
        };
        let create_vector = |owner: &str, suffix: &str, kind| TensorSpec {
            name: format!("{owner}.{suffix}"),
            shape: vec![self.shape[0]],
            kind,
        };
        let Some(norm_name) = &self.norm_name else {
            return vec![weight, create_vector(&self.name, "bias", TensorKind::Bias)];
        };
        vec![
            weight,
            create_vector(norm_name, "weight", TensorKind::NormWeight),
            create_vector(norm_name, "bias", TensorKind::Bias),
            create_vector(norm_name, "running_mean", TensorKind::RunningMean),
            create_vector(norm_name, "running_var", TensorKind::RunningVariance),
        ]
    }
}

/// Returns the tensors of `layers`: the encoder's from `pretrained`, and the others drawn as PyTorch draws them.
pub fn initialize_tensors(
    layers: &[LayerSpec],
    pretrained: &WeightsFile,
    mut rng: SeededRng,
) -> Result<TensorValues> {
    let mut tensors = TensorValues::new();
    for layer in layers {
        let bound = (layer.shape[1..].iter().product::<usize>() as f32).sqrt().recip();
        for TensorSpec { name, shape, kind } in layer.list_tensors() {
            let length = shape.iter().product();
            let values = match (layer.part, kind) {
                (Part::Stem | Part::Stage(_), _) => pretrained.read_dequantized(&name)?,
                (_, TensorKind::Weight) => (0..length).map(|_| rng.random_range(-bound..bound)).collect(),
                (_, TensorKind::NormWeight | TensorKind::RunningVariance) => vec![1.0; length],
                _ if layer.name == MASK_LAYER => vec![INITIAL_MASK_LOGIT],
                _ => vec![0.0; length],
            };
            tensors.insert(name, values);
        }
    }
    Ok(tensors)
}

/// Returns a safetensors file with 8-bit weights, or 12-bit for names that start with one of `high_precision_prefixes`.
pub fn export_tensors(
    layers: &[LayerSpec],
    tensors: &TensorValues,
    high_precision_prefixes: &[String],
) -> Result<Vec<u8>> {
    let named_tensors =
        layers.iter().flat_map(LayerSpec::list_tensors).map(|TensorSpec { name, shape, .. }| {
            let values = tensors[&name].clone();
            if !values.iter().all(|value| value.is_finite()) {
                return Err(engine_error!("fit-diverged"));
            }
            Ok(NamedTensor { name, shape, values })
        });
    serialize_quantized(named_tensors, high_precision_prefixes)
}
