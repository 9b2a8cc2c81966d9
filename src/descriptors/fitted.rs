//! The fitted descriptor heads, with their held-out results. The field names are stored in model files.

use serde::{Deserialize, Serialize};

use super::{Descriptor, DescriptorInput, DescriptorTerm, TermClassifier, supports_descriptors};
use crate::classifier::LinearModel;
use crate::features::CropFeatures;
use crate::metrics::Estimate;
use crate::recipe::Recipe;

/// The held-out kappa from which a descriptor is suggested.
pub const MIN_KAPPA: f32 = 0.4;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct DescriptorModel {
    /// One for each descriptor that had enough labels, in the order of [`Descriptor::ALL`].
    pub heads: Vec<DescriptorHead>,
    pub complex_mass: Option<ComplexMassDetector>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct DescriptorHead {
    pub descriptor: Descriptor,
    /// With the dataset's boxes, then with detected lesions if the recipe detects them.
    pub agreements: Vec<Agreement>,
    /// `None` if no agreement is sufficient.
    pub classifier: Option<TermClassifier>,
}

/// A descriptor's agreement with the labels of held-out patients.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Agreement {
    pub is_boxed: bool,
    pub patient_count: usize,
    pub kappa: Estimate,
}

/// Flags a lesion that may be a complex cystic and solid mass. Such masses are rare, so most flags are false.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct ComplexMassDetector {
    pub model: LinearModel,
    /// A lesion is flagged if its logit is above this.
    pub threshold: f32,
    /// With the dataset's boxes, then with detected lesions if the recipe detects them.
    pub rates: Vec<DetectorRates>,
}

/// The fractions of held-out lesions that were flagged.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct DetectorRates {
    pub is_boxed: bool,
    pub complex_mass_count: usize,
    pub complex_masses_flagged: Estimate,
    pub other_benign_flagged: Estimate,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct LesionDescription {
    /// One for each descriptor with sufficient agreement.
    pub terms: Vec<DescriptorTerm>,
    /// If true, the lesion is never `likely-benign`.
    pub is_complex_mass_suspected: bool,
}

impl Agreement {
    pub fn is_sufficient(&self) -> bool {
        self.kappa.value >= MIN_KAPPA
    }
}

impl DescriptorHead {
    /// Whether the descriptor is suggested for a lesion in the user's box, or else for a detected one.
    pub fn is_shown(&self, is_boxed: bool) -> bool {
        self.agreements.iter().any(|agreement| agreement.is_boxed == is_boxed && agreement.is_sufficient())
    }
}

impl ComplexMassDetector {
    /// Whether its held-out sensitivity is consistent with flagging lesions at random.
    pub fn is_at_chance(&self) -> bool {
        self.rates.iter().any(|rates| rates.complex_masses_flagged.low <= rates.other_benign_flagged.value)
    }
}

impl DescriptorModel {
    /// Returns `None` if `first_crop` is not a lesion's.
    pub fn describe_lesion(
        &self,
        recipe: &Recipe,
        first_crop: &CropFeatures,
        is_boxed: bool,
    ) -> Option<LesionDescription> {
        let input = DescriptorInput::from_crop(recipe, first_crop)?;
        let mut terms = Vec::new();
        for head in self.heads.iter().filter(|head| head.is_shown(is_boxed)) {
            if let Some(classifier) = &head.classifier {
                terms.push(classifier.predict_term(input.select_features(head.descriptor)));
            }
        }
        let is_flagged = self.complex_mass.as_ref().is_some_and(|detector| {
            detector.model.predict_logit(input.select_features(Descriptor::EchoPattern)) > detector.threshold
        });
        let is_suggested = terms.contains(&DescriptorTerm::ComplexCysticAndSolid);
        Some(LesionDescription { terms, is_complex_mass_suspected: is_flagged || is_suggested })
    }

    /// Whether its parameters are finite, and have the shapes that `recipe` implies.
    pub fn is_compatible(&self, recipe: &Recipe) -> bool {
        let is_valid_model = |model: &LinearModel, descriptor: Descriptor| {
            let feature_count = DescriptorInput::count_features(recipe, descriptor);
            model.weights.len() == feature_count
                && model.feature_mean.len() == feature_count
                && model.predict_logit(&vec![0.0; feature_count]).is_finite()
        };
        let is_valid_head = |head: &DescriptorHead| {
            head.classifier.as_ref().is_none_or(|classifier| {
                classifier.is_valid()
                    && classifier.models.iter().all(|model| is_valid_model(model, head.descriptor))
            })
        };
        supports_descriptors(recipe)
            && self.heads.iter().all(is_valid_head)
            && self.complex_mass.as_ref().is_none_or(|detector| {
                detector.threshold.is_finite() && is_valid_model(&detector.model, Descriptor::EchoPattern)
            })
    }
}
