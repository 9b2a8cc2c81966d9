//! The supported architectures, and where each one's weights come from.

use std::io::Cursor;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::architectures::dinov2::PATCH_SIZE;
use super::architectures::stages::StagedArchitecture;
use super::quantize::{NamedTensor, serialize_quantized};
use super::weights::WeightsFile;
use crate::Result;

/// A backbone. Unless a variant says otherwise, its output for one image is `[tap][mean, max][channel]`, and then the
/// last tap's mean over its channels, `[y][x]`.
///
/// The variants are in the order of `models/backbones.toml`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Architecture {
    /// Outputs `[OUTPUT_BLOCKS][token][EMBEDDING_DIM]`: the class token, and then the patches in row-major order.
    Dinov2,
    Resnet18,
    Resnet50,
    InceptionV4,
    Squeezenet,
}

impl Architecture {
    pub(super) const COUNT: usize = Architecture::Squeezenet as usize + 1;

    pub fn get_weights_spec(self) -> &'static WeightsSpec {
        &WeightsSpec::list_all()[self as usize]
    }

    /// Returns `None` for an architecture that cannot be fine-tuned.
    pub fn as_staged(self) -> Option<StagedArchitecture> {
        match self {
            Architecture::Dinov2 | Architecture::InceptionV4 => None,
            Architecture::Resnet18 => Some(StagedArchitecture::Resnet18),
            Architecture::Resnet50 => Some(StagedArchitecture::Resnet50),
            Architecture::Squeezenet => Some(StagedArchitecture::Squeezenet),
        }
    }

    /// Returns the channel count of each globally pooled tap.
    pub fn get_tap_channels(self) -> &'static [usize] {
        match self {
            Architecture::InceptionV4 => &[384, 384, 1024, 1536],
            _ => self.as_staged().map_or(&[], StagedArchitecture::get_stage_channels),
        }
    }

    /// Returns the side of the smallest image that it accepts, in pixels.
    pub fn get_min_input_size(self) -> usize {
        match self {
            Architecture::Dinov2 => 2 * PATCH_SIZE,
            Architecture::InceptionV4 => 75,
            _ => 32,
        }
    }
}

/// One entry of `models/backbones.toml`.
#[derive(Debug, Deserialize)]
pub struct WeightsSpec {
    pub name: String,
    /// `None` for weights that this project trains, and keeps in `models/`.
    pub published: Option<PublishedWeights>,
    /// Name prefixes of the layers that keep 12 bits. They are small, and their error at 8 bits would propagate.
    #[serde(default, rename = "fine")]
    pub(super) high_precision_prefixes: Vec<String>,
    #[serde(rename = "converted_sha256")]
    quantized_sha256: String,
}

#[derive(Debug, Deserialize)]
pub struct PublishedWeights {
    pub url: String,
    sha256: String,
}

impl WeightsSpec {
    pub fn list_all() -> &'static [WeightsSpec] {
        #[derive(Deserialize)]
        struct Registry {
            backbone: Vec<WeightsSpec>,
        }
        static REGISTRY: LazyLock<Registry> = LazyLock::new(|| {
            toml::from_str(include_str!("../../models/backbones.toml")).expect("backbones.toml is valid")
        });
        &REGISTRY.backbone
    }

    /// Returns the pretrained weights that end-to-end training starts from.
    pub fn get_trainable_encoder() -> &'static WeightsSpec {
        WeightsSpec::list_all()
            .iter()
            .find(|spec| spec.name == "efficientnet-b0")
            .expect("backbones.toml lists it")
    }

    /// Verifies the `published` file, and returns it quantized to 8 bits.
    pub fn quantize(&self, published: &[u8]) -> Result<Vec<u8>> {
        /// Name fragments of ImageNet's classifier and of the batch norm counters.
        const UNUSED_TENSORS: [&str; 5] = ["fc.", "last_linear.", "classifier.", "conv_head.", "num_batches"];
        self.verify_published(published)?;
        let file = WeightsFile::open(Box::new(Cursor::new(published)))?;
        let tensors = file
            .list_shapes()
            .filter(|(name, _)| !UNUSED_TENSORS.iter().any(|fragment| name.contains(fragment)))
            .map(|(name, shape)| {
                Ok(NamedTensor { values: file.read_floats(&name)?, name, shape: shape.into() })
            });
        serialize_quantized(tensors, &self.high_precision_prefixes)
    }

    /// Returns the SHA-256 of the quantized file, which identifies the exact weights that features come from.
    pub fn get_version(&self) -> &str {
        &self.quantized_sha256
    }

    pub fn verify_published(&self, published: &[u8]) -> Result<()> {
        self.verify_checksum(published, self.published.as_ref().map_or("", |file| &file.sha256))
    }

    /// Verifies a result of [`WeightsSpec::quantize`].
    pub fn verify_quantized(&self, quantized: &[u8]) -> Result<()> {
        self.verify_checksum(quantized, &self.quantized_sha256)
    }

    fn verify_checksum(&self, bytes: &[u8], expected_sha256: &str) -> Result<()> {
        let actual_sha256 = hex::encode(Sha256::digest(bytes));
        if actual_sha256 != expected_sha256 {
            return Err(engine_error!("weights-checksum", name = self.name, found = actual_sha256));
        }
        Ok(())
    }
}
