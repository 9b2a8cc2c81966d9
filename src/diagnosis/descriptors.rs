//! A lesion's suggested BI-RADS descriptors, as codes and as text.

use serde::{Deserialize, Serialize};

use crate::Message;
use crate::descriptors::{Descriptor, DescriptorTerm, LesionDescription};

/// The serialized names are the public JSON and npm interface.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SuggestedDescriptor {
    pub descriptor: Descriptor,
    pub term: DescriptorTerm,
    /// Both as a sentence.
    pub text: Message,
}

/// `pixel_aspect_ratio` is a pixel's height divided by its width.
pub(super) fn list_suggested_descriptors(
    description: &LesionDescription,
    pixel_aspect_ratio: f32,
) -> Vec<SuggestedDescriptor> {
    let has_square_pixels = (pixel_aspect_ratio - 1.0).abs() < 0.02;
    let mut suggestions = Vec::new();
    for &term in &description.terms {
        let descriptor = term.get_descriptor();
        // Orientation is predicted from the box's size in pixels.
        if descriptor != Descriptor::Orientation || has_square_pixels {
            let text =
                message!("descriptor-term", descriptor = descriptor.get_name(), term = term.get_name());
            suggestions.push(SuggestedDescriptor { descriptor, term, text });
        }
    }
    suggestions
}

#[test]
fn orientation_needs_square_pixels() {
    let terms = vec![DescriptorTerm::Irregular, DescriptorTerm::Parallel];
    let description = LesionDescription { terms, is_complex_mass_suspected: false };
    for (pixel_aspect_ratio, expected) in
        [(1.0, &["Shape: irregular.", "Orientation: parallel."][..]), (1.5, &["Shape: irregular."])]
    {
        let suggestions = list_suggested_descriptors(&description, pixel_aspect_ratio);
        assert_eq!(
            Vec::from_iter(suggestions.iter().map(|suggestion| suggestion.text.to_string())),
            expected
        );
    }
}
