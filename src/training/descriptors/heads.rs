//! A head for each descriptor that has enough labels, with its cross-validated kappa.

use std::collections::BTreeSet;

use super::complex_mass::fit_complex_mass_detector;
use super::lesions::{DetectedLesion, LesionSet, has_descriptors};
use crate::dataset::Fold;
use crate::dataset::split::Split;
use crate::descriptors::{
    Agreement, Descriptor, DescriptorHead, DescriptorModel, TermClassifier, TermPair, estimate_kappa,
    supports_descriptors,
};
use crate::parallel;
use crate::recipe::Recipe;
use crate::training::TrainingContext;

const FOLD_COUNT: usize = 5;
/// With fewer held-out patients, a kappa of 0.4 is within reach of chance.
const MIN_PATIENT_COUNT: usize = 30;

/// Returns `None` if `recipe` supports no descriptors, or if no example at `train_indices` has any.
/// `detected_lesions` are out-of-fold. Without them, no descriptor is measured or shown for a detected lesion.
pub fn fit_descriptors<'a>(
    recipe: &Recipe,
    context: &'a TrainingContext,
    train_indices: &[usize],
    detected_lesions: impl IntoIterator<Item = &'a DetectedLesion>,
) -> Option<DescriptorModel> {
    let experiment = &context.experiment;
    let has_labels = train_indices.iter().any(|&index| has_descriptors(experiment.get_example(index)));
    if !has_labels || !supports_descriptors(recipe) {
        return None;
    }
    let lesions = LesionSet::new(recipe, context, train_indices, detected_lesions);
    let folds = experiment.create_folds(&lesions.list_indices(), Split::Patient, FOLD_COUNT);
    Some(DescriptorModel {
        heads: Descriptor::ALL
            .into_iter()
            .filter_map(|descriptor| fit_head(descriptor, &lesions, &folds))
            .collect(),
        complex_mass: fit_complex_mass_detector(&lesions, &folds),
    })
}

/// Returns `None` if there are too few labels to measure a kappa.
fn fit_head(descriptor: Descriptor, lesions: &LesionSet, folds: &[Fold]) -> Option<DescriptorHead> {
    let fit_classifier = |indices: &[usize]| TermClassifier::fit(&lesions.list_rows(descriptor, indices));
    let fold_classifiers: Option<Vec<TermClassifier>> =
        parallel::map(folds, |fold| fit_classifier(&fold.train));
    let fold_classifiers = fold_classifiers?;
    let measure_agreement = |is_boxed: bool| {
        let mut pairs = Vec::new();
        for (fold, classifier) in folds.iter().zip(&fold_classifiers) {
            for lesion in fold.test.iter().map(|index| &lesions.0[index]) {
                if let Some(expected) = descriptor.find_term(&lesion.example.sample.descriptors)
                    && let Some(input) = lesion.get_input(is_boxed)
                {
                    let predicted = classifier.predict_term(input.select_features(descriptor));
                    pairs.push(TermPair { expected, predicted, patient: lesion.example.patient_group });
                }
            }
        }
        let patient_count = BTreeSet::from_iter(pairs.iter().map(|pair| pair.patient)).len();
        if patient_count < MIN_PATIENT_COUNT {
            return None;
        }
        Some(Agreement { is_boxed, patient_count, kappa: estimate_kappa(&pairs)? })
    };
    let agreements: Vec<Agreement> = [true, false].into_iter().filter_map(measure_agreement).collect();
    let is_shown = agreements.iter().any(Agreement::is_sufficient);
    let classifier = if is_shown { fit_classifier(&lesions.list_indices()) } else { None };
    (!agreements.is_empty()).then_some(DescriptorHead { descriptor, agreements, classifier })
}
