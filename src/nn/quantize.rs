//! Symmetric per-output-channel weight quantization, stored as a safetensors file.

use half::f16;
use safetensors::tensor::{Dtype, TensorView};

use super::weights::create_corrupt_weights_error;
use crate::Result;

pub(super) const MAX_8_BIT: f32 = 127.0;
const MAX_12_BIT: f32 = 2047.0;

pub struct NamedTensor {
    pub name: String,
    pub shape: Vec<usize>,
    pub values: Vec<f32>,
}

struct EncodedTensor {
    name: String,
    dtype: Dtype,
    shape: Vec<usize>,
    bytes: Vec<u8>,
}

impl EncodedTensor {
    fn new<T: bytemuck::Pod>(name: String, dtype: Dtype, shape: Vec<usize>, values: &[T]) -> Self {
        EncodedTensor { name, dtype, shape, bytes: bytemuck::cast_slice(values).to_vec() }
    }
}

/// Returns a safetensors file of `tensors`. Weight matrices and convolutions get 8 bits, or 12 if their name starts
/// with one of `high_precision_prefixes`, and a `NAME.scale` tensor. Embeddings get `f16`, and the rest stay `f32`.
pub fn serialize_quantized(
    tensors: impl Iterator<Item = Result<NamedTensor>>,
    high_precision_prefixes: &[String],
) -> Result<Vec<u8>> {
    let mut encoded = Vec::new();
    for tensor in tensors {
        let NamedTensor { name, shape, values } = tensor?;
        let is_embedding = name.starts_with("embeddings.");
        if is_embedding && shape.len() > 2 {
            let halves: Vec<f16> = values.into_iter().map(f16::from_f32).collect();
            encoded.push(EncodedTensor::new(name, Dtype::F16, shape, &halves));
        } else if !is_embedding && shape.len() > 1 {
            let is_high_precision = high_precision_prefixes.iter().any(|prefix| name.starts_with(prefix));
            let max_integer = if is_high_precision { MAX_12_BIT } else { MAX_8_BIT };
            let (integers, scales) = quantize_rows(&values, values.len() / shape[0], max_integer);
            encoded.push(EncodedTensor::new(format!("{name}.scale"), Dtype::F32, vec![shape[0]], &scales));
            if is_high_precision {
                encoded.push(EncodedTensor::new(name, Dtype::I16, shape, &integers));
            } else {
                let bytes: Vec<i8> = integers.into_iter().map(|integer| integer as i8).collect();
                encoded.push(EncodedTensor::new(name, Dtype::I8, shape, &bytes));
            }
        } else {
            encoded.push(EncodedTensor::new(name, Dtype::F32, shape, &values));
        }
    }
    let views = encoded.iter().map(|tensor| {
        (
            &tensor.name,
            TensorView::new(tensor.dtype, tensor.shape.clone(), &tensor.bytes)
                .expect("the bytes fill the shape"),
        )
    });
    safetensors::serialize(views, None).map_err(create_corrupt_weights_error)
}

/// Returns integers in `-max_integer..=max_integer`, and the scale of each row.
pub(super) fn quantize_rows(values: &[f32], row_length: usize, max_integer: f32) -> (Vec<i16>, Vec<f32>) {
    let (mut integers, mut scales) = (Vec::new(), Vec::new());
    for row in values.chunks_exact(row_length) {
        let scale =
            row.iter().fold(f32::MIN_POSITIVE, |max_abs, value| max_abs.max(value.abs())) / max_integer;
        integers.extend(row.iter().map(|value| (value / scale).round() as i16));
        scales.push(scale);
    }
    (integers, scales)
}
