//! The features of one crop, whichever extractor computed them.

use image::RgbImage;
use serde::{Deserialize, Serialize};

use super::{PatchFeatures, TokenFeatures};
use crate::math::F16Vec;
use crate::nn::FrozenView;
use crate::segmentation::Contour;
use crate::transform::{CropGeometry, CropView, IntermediateImage};

#[derive(Serialize, Deserialize)]
pub struct CropFeatures {
    /// One for each view.
    pub geometries: Vec<CropGeometry>,
    pub data: FeatureData,
    /// In source pixels, if the extractor segments the lesion.
    pub contour: Option<Contour>,
    /// Each view's pixels. They are kept for display, and are never cached.
    #[serde(skip)]
    pub view_pixels: Vec<RgbImage>,
    /// The extractor's own intermediate images, likewise.
    #[serde(skip)]
    pub intermediates: Vec<IntermediateImage>,
}

/// The recipe's extractor determines the variant.
#[derive(Serialize, Deserialize)]
pub enum FeatureData {
    Tokens(TokenFeatures),
    Vector(F16Vec),
    Patches(PatchFeatures),
    /// From a backbone that is fine-tuned. Its adapters turn this into one of the other variants.
    Frozen(FrozenFeatures),
}

#[derive(Serialize, Deserialize)]
pub struct FrozenFeatures {
    pub views: Vec<FrozenView>,
    /// Those of the small patches, if the views are patches.
    #[serde(with = "serde_bytes")]
    pub(super) thumbnails: Vec<u8>,
}

impl CropFeatures {
    pub fn new(views: Vec<CropView>, data: FeatureData) -> Self {
        let (geometries, view_pixels) = views.into_iter().map(|view| (view.geometry, view.pixels)).unzip();
        CropFeatures { geometries, data, contour: None, view_pixels, intermediates: Vec::new() }
    }

    /// Frees all that only display and saliency need.
    pub fn without_display_data(mut self) -> Self {
        if let FeatureData::Tokens(tokens) = &mut self.data {
            tokens.view_tokens = Vec::new();
        }
        CropFeatures { view_pixels: Vec::new(), intermediates: Vec::new(), ..self }
    }

    pub fn as_tokens(&self) -> &TokenFeatures {
        let FeatureData::Tokens(tokens) = &self.data else {
            panic!("expected the shared encoder's features")
        };
        tokens
    }

    pub fn as_vector(&self) -> &F16Vec {
        let FeatureData::Vector(vector) = &self.data else { panic!("expected a feature vector") };
        vector
    }

    pub fn as_frozen(&self) -> &FrozenFeatures {
        let FeatureData::Frozen(frozen) = &self.data else { panic!("expected the frozen stages' output") };
        frozen
    }

    pub fn as_patches(&self) -> &PatchFeatures {
        let FeatureData::Patches(patches) = &self.data else { panic!("expected patch features") };
        patches
    }
}
