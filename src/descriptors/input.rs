//! The feature vectors that descriptors are predicted from.

use super::Descriptor;
use crate::features::CropFeatures;
use crate::recipe::{Recipe, Task};

/// The features of one lesion.
#[derive(Debug, Clone)]
pub struct DescriptorInput {
    /// The recipe's pooled tokens.
    pooled: Vec<f32>,
    /// `ln(height / width)` of the lesion box. A crop that is stretched to a square does not show it.
    log_aspect_ratio: f32,
}

/// Whether `recipe` scores ultrasound lesions with the shared encoder.
pub fn supports_descriptors(recipe: &Recipe) -> bool {
    recipe.task == Task::Ultrasound && recipe.has_lesions() && recipe.extractor.is_none()
}

impl DescriptorInput {
    /// `recipe` must support descriptors. Returns `None` if `first_crop` is not a lesion's.
    pub fn from_crop(recipe: &Recipe, first_crop: &CropFeatures) -> Option<Self> {
        let lesion_box = first_crop.geometries.first()?.lesion_box?;
        Some(DescriptorInput {
            pooled: first_crop.as_tokens().select_features(&recipe.token_pooling),
            log_aspect_ratio: (lesion_box.height.max(1.0) / lesion_box.width.max(1.0)).ln(),
        })
    }

    pub fn select_features(&self, descriptor: Descriptor) -> &[f32] {
        match descriptor {
            Descriptor::Orientation => std::slice::from_ref(&self.log_aspect_ratio),
            _ => &self.pooled,
        }
    }

    /// Returns the length of [`DescriptorInput::select_features`].
    pub(super) fn count_features(recipe: &Recipe, descriptor: Descriptor) -> usize {
        if descriptor == Descriptor::Orientation { 1 } else { recipe.token_pooling.count_features() }
    }
}
