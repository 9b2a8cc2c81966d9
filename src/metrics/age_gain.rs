//! What the patient's age adds to the AUC of held-out predictions.

use std::collections::{BTreeMap, BTreeSet};

use super::age_effect::{AgeEffect, MIN_CLASS_PATIENTS, count_smallest_class_patients};
use super::bootstrap::bootstrap_estimates;
use super::classification::compute_auc;
use super::comparison::compute_paired_difference;
use super::estimate::Estimate;
use super::metric::Metric;
use super::prediction::{LabelledScore, PredictionRecord, collect_lesion_scores};

const FOLD_COUNT: usize = 5;

/// Returns the AUC with and without age, and their difference, on the lesions of `records` that have an age. The
/// result is empty if they are too few.
///
/// Each patient is adjusted by an [`AgeEffect`] from the other folds of `records`, so the model needs none of its own.
pub(super) fn estimate_age_metrics(records: &[&PredictionRecord]) -> BTreeMap<Metric, Estimate> {
    let mut unadjusted = records.to_vec();
    unadjusted.retain(|record| record.age.is_some() && record.get_lesion_score().is_some());
    let scores = collect_lesion_scores(&unadjusted);
    if count_smallest_class_patients(&scores) * (FOLD_COUNT - 1) / FOLD_COUNT < MIN_CLASS_PATIENTS {
        return BTreeMap::new();
    }
    let mut adjusted_records = Vec::new();
    for (&record, probability) in unadjusted.iter().zip(cross_val_adjust(&scores)) {
        let prediction = record.prediction.map(|(_, decision)| (probability, decision));
        adjusted_records.push(PredictionRecord { prediction, ..record.clone() });
    }
    let adjusted = Vec::from_iter(&adjusted_records);

    let compute_lesion_auc = |records: &[&PredictionRecord]| compute_auc(&collect_lesion_scores(records));
    let mut estimates = BTreeMap::new();
    for (metric, records) in [(Metric::AucWithAge, &adjusted), (Metric::AucWithoutAge, &unadjusted)] {
        estimates.extend(bootstrap_estimates(records, |records| {
            compute_lesion_auc(records).map(|auc| (metric, auc)).into_iter().collect()
        }));
    }
    let gain = compute_paired_difference(&unadjusted, &adjusted, compute_lesion_auc);
    estimates.extend(gain.map(|gain| (Metric::AucAgeGain, gain)));
    estimates
}

/// Returns each of `probabilities`, adjusted by the effect that the other folds give.
fn cross_val_adjust(probabilities: &[LabelledScore]) -> Vec<f32> {
    let fold_ids = assign_folds(probabilities);
    let effects: [Option<AgeEffect>; FOLD_COUNT] = std::array::from_fn(|test_fold_id| {
        let train = probabilities.iter().filter(|sample| fold_ids[&sample.patient] != test_fold_id);
        AgeEffect::fit(&train.copied().collect::<Vec<_>>())
    });
    let adjust_sample = |sample: &LabelledScore| match (effects[fold_ids[&sample.patient]], sample.age) {
        (Some(effect), Some(age)) => effect.adjust_probability(sample.score, age),
        _ => sample.score,
    };
    probabilities.iter().map(adjust_sample).collect()
}

/// Returns each patient's fold. Patients are assigned in rotation, those with a cancer first, which stratifies the folds.
fn assign_folds(scores: &[LabelledScore]) -> BTreeMap<usize, usize> {
    let ordered = BTreeSet::from_iter(scores.iter().map(|sample| (!sample.is_positive, sample.patient)));
    let mut fold_ids = BTreeMap::new();
    for (_, patient) in ordered {
        let fold_id = fold_ids.len() % FOLD_COUNT;
        fold_ids.entry(patient).or_insert(fold_id);
    }
    fold_ids
}
