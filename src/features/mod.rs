//! From crops to feature vectors, by the shared DINOv2 encoder or by a published pipeline's extractor.

mod cnn_pooling;
mod crop_features;
mod extractor;
mod fine_tuning;
mod forward;
mod network_output;
mod patch_selector;
mod patches;
mod provider;
mod radiomics;
mod token_features;
mod token_pooling;

pub use crop_features::{CropFeatures, FeatureData};
pub use extractor::{Extractor, ExtractorRef};
pub use network_output::{NetworkOutput, NetworkRequest};
pub use patch_selector::{LabelledPatches, PatchSelector};
pub use patches::{PatchConfig, PatchFeatures};
pub use provider::{FeatureProvider, FeatureRequest, OnlineFeatureProvider};
pub use token_features::TokenFeatures;
pub use token_pooling::{TokenPooling, TokenPoolingConfig};
