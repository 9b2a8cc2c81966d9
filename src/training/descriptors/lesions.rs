//! The lesions that descriptor heads are trained and tested on.

use std::collections::BTreeMap;

use crate::dataset::Example;
use crate::descriptors::{Descriptor, DescriptorInput, TermRow, supports_descriptors};
use crate::model::ScoredRegion;
use crate::recipe::Recipe;
use crate::training::TrainingContext;

/// An example's lesion, as a predictor that was not trained on the example detected it.
#[derive(Clone)]
pub struct DetectedLesion {
    example_index: usize,
    input: DescriptorInput,
}

impl DetectedLesion {
    /// Returns the one of the detected `regions` that is the lesion of the example at `example_index`. Returns
    /// `None` if the lesion was missed, or if no descriptor heads will be fitted.
    pub fn from_regions(
        recipe: &Recipe,
        context: &TrainingContext,
        example_index: usize,
        regions: &[ScoredRegion],
    ) -> Option<Self> {
        let lesion_box = context.experiment.get_example(example_index).lesion_box?;
        if !supports_descriptors(recipe) || !context.experiment.dataset.examples.iter().any(has_descriptors) {
            return None;
        }
        let is_match = |region: &&ScoredRegion| {
            region.bounds.is_some_and(|bounds| {
                bounds.contains(lesion_box.centre()) || lesion_box.contains(bounds.centre())
            })
        };
        let first_crop = regions.iter().filter(is_match).find_map(|region| region.crops.first())?;
        Some(DetectedLesion { example_index, input: DescriptorInput::from_crop(recipe, first_crop)? })
    }
}

pub(super) fn has_descriptors(example: &Example) -> bool {
    !example.sample.descriptors.is_empty()
}

pub(super) struct Lesion<'a> {
    pub example: &'a Example,
    /// For the dataset's box: the original, followed by its augmented copies if the example has descriptors.
    copies: Vec<DescriptorInput>,
    detected: Option<&'a DescriptorInput>,
}

impl Lesion<'_> {
    /// Returns what inference sees with the dataset's box, or else without one.
    pub fn get_input(&self, is_boxed: bool) -> Option<&DescriptorInput> {
        if is_boxed { self.copies.first() } else { self.detected }
    }
}

/// The lesions of a training set, by example index.
pub(super) struct LesionSet<'a>(pub BTreeMap<usize, Lesion<'a>>);

impl<'a> LesionSet<'a> {
    pub fn new(
        recipe: &Recipe,
        context: &'a TrainingContext,
        train_indices: &[usize],
        detected_lesions: impl IntoIterator<Item = &'a DetectedLesion>,
    ) -> Self {
        let mut lesions = BTreeMap::new();
        for &index in train_indices.iter().filter(|&&index| context.experiment.has_crops(index)) {
            let example = context.experiment.get_example(index);
            let crops = context.get_crop_copies(index, &recipe.crops[0]);
            let crops = if has_descriptors(example) { &crops[..] } else { &crops[..1] };
            let copies = crops.iter().filter_map(|crop| DescriptorInput::from_crop(recipe, crop)).collect();
            lesions.insert(index, Lesion { example, copies, detected: None });
        }
        for detected in detected_lesions {
            if let Some(lesion) = lesions.get_mut(&detected.example_index) {
                lesion.detected = Some(&detected.input);
            }
        }
        LesionSet(lesions)
    }

    pub fn list_indices(&self) -> Vec<usize> {
        self.0.keys().copied().collect()
    }

    /// Returns a row for each copy of each lesion at `indices` that has a label for `descriptor`.
    pub fn list_rows(&self, descriptor: Descriptor, indices: &[usize]) -> Vec<TermRow<'_>> {
        let mut rows = Vec::new();
        for Lesion { example, copies, .. } in indices.iter().map(|index| &self.0[index]) {
            let Some(term) = descriptor.find_term(&example.sample.descriptors) else { continue };
            rows.extend(copies.iter().map(|copy| TermRow {
                features: copy.select_features(descriptor),
                term,
                patient: example.patient_group,
            }));
        }
        rows
    }
}
