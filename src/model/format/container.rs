//! The file's layout: a signature, a little-endian format version, a SHA-256, then the model in MessagePack.

use sha2::{Digest, Sha256};

use super::stored::StoredModel;
use crate::Result;
use crate::model::Model;
use crate::recipe::Task;
use crate::serialization::{deserialize, serialize};

const SIGNATURE: &[u8] = b"AGATHA-MODEL";
const FORMAT_VERSION: u32 = 8;
const CHECKSUM_LENGTH: usize = 32;

impl Model {
    pub fn to_bytes(&self) -> Vec<u8> {
        let body = serialize(self);
        [SIGNATURE, &FORMAT_VERSION.to_le_bytes(), &Sha256::digest(&body), &body].concat()
    }

    /// Whether `bytes` start like a model file, valid or not.
    pub fn has_signature(bytes: &[u8]) -> bool {
        bytes.starts_with(SIGNATURE)
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        let damaged = || engine_error!("model-damaged");
        let rest = bytes.strip_prefix(SIGNATURE).ok_or_else(|| engine_error!("model-bad-signature"))?;
        let (format_version, rest) = rest.split_first_chunk().ok_or_else(damaged)?;
        let format_version = u32::from_le_bytes(*format_version);
        if format_version > FORMAT_VERSION {
            return Err(engine_error!("model-newer-format", format = format_version, known = FORMAT_VERSION));
        }
        let (checksum, body) = rest.split_at_checked(CHECKSUM_LENGTH).ok_or_else(damaged)?;
        if format_version == 0 || checksum != &Sha256::digest(body)[..] {
            return Err(damaged());
        }
        let stored: StoredModel = deserialize(body).ok_or_else(damaged)?;
        let mut model = stored.migrate(format_version);
        model.recipe.validate()?;
        if model.recipe.task != Task::Table && !model.provenance.has_current_weights(&model.recipe) {
            return Err(engine_error!("model-other-encoder"));
        }
        model.provenance.version = format!("{}-{}", model.recipe.task.as_str(), hex::encode(&checksum[..4]));
        if model.is_valid() { Ok(model) } else { Err(damaged()) }
    }

    /// Returns the model as a user gets it from its file, which gives it a version.
    pub fn finalize(&self) -> Result<Self> {
        Model::from_bytes(&self.to_bytes())
    }
}
