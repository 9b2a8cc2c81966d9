//! A trained network, as a model file stores it.

use std::io::{Cursor, ErrorKind, Read};
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_bytes::ByteBuf;

use super::architecture::{LayerSpec, MASK_LAYER, list_layers};
use super::inference::LesionNet;
use super::parameters::TensorKind;
use crate::Result;
use crate::nn::layers::KernelBackend;
use crate::nn::weights::{WeightsFile, create_corrupt_weights_error};

/// A safetensors file that is known to have the network's tensors. Clones share it.
#[derive(Clone)]
pub struct NetworkWeights(Arc<SharedWeights>);

struct SharedWeights {
    bytes: Vec<u8>,
    has_decoder: bool,
    name: String,
    network: OnceLock<Result<LesionNet>>,
}

impl NetworkWeights {
    /// Fails unless `bytes` have every tensor of the network, quantized and in its shape.
    pub fn from_bytes(bytes: Vec<u8>) -> Result<Self> {
        let file = WeightsFile::open(Box::new(Cursor::new(&bytes)))?;
        let has_decoder = file.list_convolutions().any(|(name, _)| name == MASK_LAYER);
        for tensor in list_layers(has_decoder).iter().flat_map(LayerSpec::list_tensors) {
            if !file.has_tensor(&tensor.name, &tensor.shape, tensor.kind == TensorKind::Weight) {
                return Err(create_corrupt_weights_error(tensor.name));
            }
        }
        if file.get_byte_count() != bytes.len() {
            return Err(create_corrupt_weights_error(ErrorKind::UnexpectedEof));
        }
        drop(file);
        let mut checksum = flate2::Crc::new();
        checksum.update(&bytes);
        let name = format!("trained-{:08x}", checksum.sum());
        Ok(NetworkWeights(Arc::new(SharedWeights { bytes, has_decoder, name, network: OnceLock::new() })))
    }

    pub fn from_reader(mut file: impl Read) -> Result<Self> {
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes).map_err(create_corrupt_weights_error)?;
        NetworkWeights::from_bytes(bytes)
    }

    pub fn as_bytes(&self) -> &[u8] {
        &self.0.bytes
    }

    /// Returns a name such as `trained-1a2b3c4d`, by which another worker is asked to run it.
    pub fn get_name(&self) -> &str {
        &self.0.name
    }

    /// Whether it outputs a mask.
    pub fn has_decoder(&self) -> bool {
        self.0.has_decoder
    }

    pub(super) fn load(&self, backend: KernelBackend) -> Result<LesionNet> {
        let file = WeightsFile::open(Box::new(Cursor::new(self.as_bytes())))?;
        LesionNet::load(&file, backend, &list_layers(self.has_decoder()))
    }

    /// Loads the network on first use. A process has one device, so `backend` is the same in every call.
    pub(in crate::nn) fn get_network(&self, backend: KernelBackend) -> Result<&LesionNet> {
        self.0.network.get_or_init(|| self.load(backend)).as_ref().map_err(Clone::clone)
    }
}

impl std::fmt::Debug for NetworkWeights {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(self.get_name())
    }
}

impl Serialize for NetworkWeights {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.serialize_bytes(self.as_bytes())
    }
}

impl<'de> Deserialize<'de> for NetworkWeights {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        NetworkWeights::from_bytes(ByteBuf::deserialize(deserializer)?.into_vec())
            .map_err(serde::de::Error::custom)
    }
}
