//! Reading of layers from a safetensors file, as published or quantized.

use std::cell::RefCell;
use std::fmt::Display;
use std::io::{ErrorKind, Read, Seek, SeekFrom};
use std::ops::Range;

use half::f16;
use safetensors::tensor::{Dtype, Metadata, TensorInfo};

use crate::math::add_scaled;
use crate::{Error, Result};

/// The file starts with the length of its JSON header, as a little-endian `u64`.
const LENGTH_PREFIX_BYTES: usize = 8;

pub fn create_corrupt_weights_error(cause: impl Display) -> Error {
    engine_error!("weights-damaged", cause = cause.to_string())
}

pub trait ReadSeek: Read + Seek {}
impl<T: Read + Seek> ReadSeek for T {}

/// An open safetensors file. Its matrices are read one at a time, since WebAssembly memory never shrinks.
pub struct WeightsFile<'a> {
    reader: RefCell<Box<dyn ReadSeek + 'a>>,
    header: Metadata,
    /// The offset in the file that the tensors' offsets count from.
    data_offset: usize,
    /// The bytes of the many small tensors that precede the 8-bit ones, read in one call.
    prefetched: Vec<u8>,
}

fn read_range(reader: &mut dyn ReadSeek, range: Range<usize>) -> Result<Vec<u8>> {
    let file_length = reader.seek(SeekFrom::End(0)).map_err(create_corrupt_weights_error)?;
    if range.end as u64 > file_length {
        return Err(create_corrupt_weights_error(ErrorKind::UnexpectedEof));
    }
    let mut bytes = vec![0; range.len()];
    reader.seek(SeekFrom::Start(range.start as u64)).map_err(create_corrupt_weights_error)?;
    reader.read_exact(&mut bytes).map_err(create_corrupt_weights_error)?;
    Ok(bytes)
}

impl<'a> WeightsFile<'a> {
    pub fn open(mut reader: Box<dyn ReadSeek + 'a>) -> Result<Self> {
        let header_length =
            u64::from_le(bytemuck::pod_read_unaligned(&read_range(&mut reader, 0..LENGTH_PREFIX_BYTES)?));
        let data_offset = usize::try_from(header_length)
            .map_err(create_corrupt_weights_error)?
            .saturating_add(LENGTH_PREFIX_BYTES);
        let header_bytes = read_range(&mut reader, LENGTH_PREFIX_BYTES..data_offset)?;
        let header: Metadata = serde_json::from_slice(&header_bytes).map_err(create_corrupt_weights_error)?;
        let quantized_tensors = header.tensors().into_values().filter(|tensor| tensor.dtype == Dtype::I8);
        let prefetched_length = quantized_tensors.map(|tensor| tensor.data_offsets.0).min().unwrap_or(0);
        let prefetched = read_range(&mut reader, data_offset..data_offset + prefetched_length)?;
        Ok(WeightsFile { reader: reader.into(), header, data_offset, prefetched })
    }

    fn find_tensor(&self, name: &str) -> Result<&TensorInfo> {
        self.header.info(name).ok_or_else(|| create_corrupt_weights_error(name))
    }

    fn read_bytes(&self, tensor: &TensorInfo) -> Result<Vec<u8>> {
        let (start, end) = tensor.data_offsets;
        match self.prefetched.get(start..end) {
            Some(bytes) => Ok(bytes.to_vec()),
            None => {
                read_range(&mut *self.reader.borrow_mut(), self.data_offset + start..self.data_offset + end)
            }
        }
    }

    /// Returns the length that the header implies for the whole file.
    pub fn get_byte_count(&self) -> usize {
        self.data_offset.saturating_add(self.header.data_len())
    }

    pub fn is_quantized(&self) -> bool {
        self.header.tensors().values().any(|tensor| tensor.dtype == Dtype::I8)
    }

    /// Iterates over each tensor's name and shape.
    pub fn list_shapes(&self) -> impl Iterator<Item = (String, &[usize])> {
        self.header.tensors().into_iter().map(|(name, tensor)| (name, &*tensor.shape))
    }

    /// Iterates over each convolution's name and kernel size, `[height, width]`.
    pub fn list_convolutions(&self) -> impl Iterator<Item = (String, [usize; 2])> {
        self.list_shapes().filter_map(|(name, shape)| match *shape {
            [_, _, height, width] => Some((name.strip_suffix(".weight")?.into(), [height, width])),
            _ => None,
        })
    }

    /// Reads an `f32` or `f16` tensor.
    pub fn read_floats(&self, name: &str) -> Result<Vec<f32>> {
        let tensor = self.find_tensor(name)?;
        let bytes = self.read_bytes(tensor)?;
        match tensor.dtype {
            Dtype::F32 => Ok(bytemuck::pod_collect_to_vec(&bytes)),
            Dtype::F16 => Ok(bytemuck::pod_collect_to_vec(&bytes).into_iter().map(f16::to_f32).collect()),
            other => Err(create_corrupt_weights_error(other)),
        }
    }

    /// Reads a tensor as floats, with its scales applied if it is quantized.
    pub fn read_dequantized(&self, name: &str) -> Result<Vec<f32>> {
        match name.strip_suffix(".weight") {
            Some(layer_name) => Ok(self.read_weights(&[layer_name.into()], Vec::new())?.dequantize()),
            None => self.read_floats(name),
        }
    }

    /// Whether it has a tensor of that `name` and `shape`: of integers with a scale for each row, or else of floats.
    pub fn has_tensor(&self, name: &str, shape: &[usize], is_quantized: bool) -> bool {
        let Some(tensor) = self.header.info(name).filter(|tensor| tensor.shape == shape) else {
            return false;
        };
        if is_quantized {
            matches!(tensor.dtype, Dtype::I8 | Dtype::I16)
                && self.has_tensor(&format!("{name}.scale"), &shape[..1], false)
        } else {
            tensor.dtype == Dtype::F32
        }
    }

    /// Reads layers that have the same inputs as one layer, with their outputs concatenated.
    pub fn read_layers(&self, layer_names: &[String]) -> Result<LayerWeights> {
        let mut bias = Vec::new();
        for layer_name in layer_names {
            bias.extend(self.read_floats(&format!("{layer_name}.bias"))?);
        }
        self.read_weights(layer_names, bias)
    }

    /// Reads a layer that has no bias, and folds the batch normalization that follows it into its scales and bias.
    pub fn read_with_batch_norm(
        &self,
        layer_name: &str,
        norm_name: &str,
        epsilon: f32,
    ) -> Result<LayerWeights> {
        let read_norm_tensor = |suffix: &str| self.read_floats(&format!("{norm_name}.{suffix}"));
        let (gammas, variances) = (read_norm_tensor("weight")?, read_norm_tensor("running_var")?);
        let gains: Vec<f32> = gammas
            .iter()
            .zip(variances)
            .map(|(gamma, variance)| gamma / (variance + epsilon).sqrt())
            .collect();
        let negated_means = read_norm_tensor("running_mean")?.iter().map(|mean| -mean).collect();
        let mut weights = self.read_weights(&[layer_name.into()], negated_means)?.scale_outputs(&gains);
        add_scaled(&mut weights.bias, 1.0, &read_norm_tensor("bias")?);
        Ok(weights)
    }

    fn read_weights(&self, layer_names: &[String], bias: Vec<f32>) -> Result<LayerWeights> {
        let (mut integers, mut floats, mut scales) = (Vec::new(), Vec::new(), Vec::new());
        for layer_name in layer_names {
            let name = format!("{layer_name}.weight");
            let tensor = self.find_tensor(&name)?;
            match tensor.dtype {
                Dtype::I8 => {
                    integers.extend(self.read_bytes(tensor)?.iter().map(|&byte| i16::from(byte as i8)))
                }
                Dtype::I16 => {
                    integers.extend(bytemuck::pod_collect_to_vec::<u8, i16>(&self.read_bytes(tensor)?))
                }
                _ => floats.extend(self.read_floats(&name)?),
            }
            if integers.is_empty() {
                scales.extend(vec![1.0; tensor.shape[0]]);
            } else {
                scales.extend(self.read_floats(&format!("{name}.scale"))?);
            }
        }
        let values =
            if integers.is_empty() { WeightValues::Float(floats) } else { WeightValues::Quantized(integers) };
        Ok(LayerWeights { values, scales, bias })
    }
}

/// The parameters of a linear layer or a convolution.
#[derive(Clone)]
pub struct LayerWeights {
    /// `[output][input]`. A convolution's inputs are `[channel][y][x]`.
    pub values: WeightValues,
    /// Multiplies each output's row of `values`.
    pub scales: Vec<f32>,
    pub bias: Vec<f32>,
}

#[derive(Clone)]
pub enum WeightValues {
    Float(Vec<f32>),
    Quantized(Vec<i16>),
}

impl LayerWeights {
    /// Multiplies each output by its entry of `gains`.
    pub fn scale_outputs(mut self, gains: &[f32]) -> Self {
        for ((scale, bias), gain) in self.scales.iter_mut().zip(&mut self.bias).zip(gains) {
            *scale *= gain;
            *bias *= gain;
        }
        self
    }

    /// Returns the scaled weights, `[output][input]`.
    pub fn dequantize(&self) -> Vec<f32> {
        let mut weights = match &self.values {
            WeightValues::Float(values) => values.clone(),
            WeightValues::Quantized(values) => values.iter().copied().map(f32::from).collect(),
        };
        let input_count = weights.len() / self.scales.len();
        for (row, scale) in weights.chunks_exact_mut(input_count).zip(&self.scales) {
            for weight in row {
                *weight *= scale;
            }
        }
        weights
    }

    /// Returns the scaled weights, `[input][output]`.
    pub fn dequantize_transposed(&self) -> Vec<f32> {
        let weights = self.dequantize();
        let input_count = weights.len() / self.scales.len();
        (0..input_count).flat_map(|input| weights[input..].iter().step_by(input_count)).copied().collect()
    }
}
