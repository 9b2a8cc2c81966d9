//! The detector of complex cystic and solid masses, and its operating point.

use super::lesions::LesionSet;
use crate::dataset::{Example, Fold};
use crate::descriptors::{ComplexMassDetector, Descriptor, DescriptorTerm, DetectorRates, fit_one_vs_rest};
use crate::labels::ClassKind;
use crate::math::quantile;
use crate::metrics::{PredictionRecord, estimate_proportion};
use crate::parallel;

/// The fraction of the other benign lesions that may be flagged. Complex masses are too few to set a threshold on.
const FALSE_FLAG_RATE: f32 = 0.12;

/// The out-of-fold logit of a complex mass or of another benign lesion.
struct HeldOutScore<'a> {
    example: &'a Example,
    fold_index: usize,
    is_boxed: bool,
    logit: f32,
}

fn is_complex_mass(example: &Example) -> bool {
    example.sample.descriptors.contains(&DescriptorTerm::ComplexCysticAndSolid)
}

/// Returns `None` if there are too few complex masses, or no other benign lesions.
pub(super) fn fit_complex_mass_detector(lesions: &LesionSet, folds: &[Fold]) -> Option<ComplexMassDetector> {
    let fit_model = |indices: &[usize]| {
        let rows = lesions.list_rows(Descriptor::EchoPattern, indices);
        fit_one_vs_rest(&rows, DescriptorTerm::ComplexCysticAndSolid)
    };
    let fold_models: Option<Vec<_>> = parallel::map(folds, |fold| fit_model(&fold.train));
    let mut scores = Vec::new();
    for (fold_index, (fold, model)) in folds.iter().zip(fold_models?).enumerate() {
        for lesion in fold.test.iter().map(|index| &lesions.0[index]) {
            let example = lesion.example;
            // Benign lesions with no echo pattern count too, so that the rate covers every source.
            if example.class_kind != ClassKind::Benign && !is_complex_mass(example) {
                continue;
            }
            for is_boxed in [true, false] {
                if let Some(input) = lesion.get_input(is_boxed) {
                    let logit = model.predict_logit(input.select_features(Descriptor::EchoPattern));
                    scores.push(HeldOutScore { example, fold_index, is_boxed, logit });
                }
            }
        }
    }
    // Each fold is tested at a threshold that was set on the other folds.
    let select_fold_threshold =
        |fold_index| select_threshold(scores.iter().filter(|score| score.fold_index != fold_index));
    let fold_thresholds: Vec<f32> = (0..folds.len()).map(select_fold_threshold).collect::<Option<_>>()?;
    Some(ComplexMassDetector {
        threshold: select_threshold(scores.iter())?,
        model: fit_model(&lesions.list_indices())?,
        rates: [true, false]
            .into_iter()
            .filter_map(|is_boxed| measure_rates(&scores, &fold_thresholds, is_boxed))
            .collect(),
    })
}

fn select_threshold<'a>(scores: impl Iterator<Item = &'a HeldOutScore<'a>>) -> Option<f32> {
    let logits: Vec<f32> =
        scores.filter(|score| !is_complex_mass(score.example)).map(|score| score.logit).collect();
    (!logits.is_empty()).then(|| quantile(logits, 1.0 - FALSE_FLAG_RATE))
}

fn measure_rates(scores: &[HeldOutScore], fold_thresholds: &[f32], is_boxed: bool) -> Option<DetectorRates> {
    let mut records = Vec::new();
    for (sample_index, score) in scores.iter().enumerate().filter(|(_, score)| score.is_boxed == is_boxed) {
        let patient = score.example.patient_group;
        records.push(PredictionRecord { sample_index, patient, ..PredictionRecord::default() });
    }
    let (complex_masses, other_benign): (Vec<_>, Vec<_>) =
        records.iter().partition(|record| is_complex_mass(scores[record.sample_index].example));
    let is_flagged = |record: &PredictionRecord| {
        let score = &scores[record.sample_index];
        Some(score.logit > fold_thresholds[score.fold_index])
    };
    Some(DetectorRates {
        is_boxed,
        complex_mass_count: complex_masses.len(),
        complex_masses_flagged: estimate_proportion(&complex_masses, is_flagged)?,
        other_benign_flagged: estimate_proportion(&other_benign, is_flagged)?,
    })
}
