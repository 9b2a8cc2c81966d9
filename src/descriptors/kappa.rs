//! Cohen's kappa between reference and predicted terms.

use std::collections::BTreeMap;

use super::DescriptorTerm;
use crate::metrics::{Estimate, PredictionRecord, bootstrap_estimates};

/// A held-out prediction of one descriptor.
#[derive(Debug, Clone, Copy)]
pub struct TermPair {
    pub expected: DescriptorTerm,
    pub predicted: DescriptorTerm,
    /// The patient's index in the dataset.
    pub patient: usize,
}

/// Returns the unweighted kappa with a 95% interval from resampling patients, or `None` where it is undefined.
pub fn estimate_kappa(pairs: &[TermPair]) -> Option<Estimate> {
    compute_kappa(pairs.iter())?;
    let create_record = |(sample_index, pair): (usize, &TermPair)| PredictionRecord {
        sample_index,
        patient: pair.patient,
        class_index: Some(pair.expected as usize),
        ..PredictionRecord::default()
    };
    let records: Vec<PredictionRecord> = pairs.iter().enumerate().map(create_record).collect();
    let mut estimates = bootstrap_estimates(&Vec::from_iter(&records), |resampled| {
        let kappa = compute_kappa(resampled.iter().map(|record| &pairs[record.sample_index]));
        kappa.map(|kappa| ((), kappa)).into_iter().collect()
    });
    estimates.remove(&())
}

/// Returns `None` if there are no pairs, or if they all have one and the same term.
fn compute_kappa<'a>(pairs: impl Iterator<Item = &'a TermPair>) -> Option<f32> {
    let (mut pair_count, mut agreement_count) = (0.0, 0.0);
    let mut marginal_counts: BTreeMap<DescriptorTerm, [f64; 2]> = BTreeMap::new();
    for pair in pairs {
        pair_count += 1.0;
        agreement_count += f64::from(pair.expected == pair.predicted);
        marginal_counts.entry(pair.expected).or_default()[0] += 1.0;
        marginal_counts.entry(pair.predicted).or_default()[1] += 1.0;
    }
    let chance_count =
        marginal_counts.values().map(|[expected, predicted]| expected * predicted).sum::<f64>() / pair_count;
    (marginal_counts.len() > 1)
        .then(|| ((agreement_count - chance_count) / (pair_count - chance_count)) as f32)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `confusion_matrix` is `[expected][predicted]`. Each patient has `copy_count` equal pairs.
    fn create_pairs(confusion_matrix: [[usize; 3]; 3], copy_count: usize) -> Vec<TermPair> {
        let terms =
            [DescriptorTerm::NoPosteriorFeatures, DescriptorTerm::Enhancement, DescriptorTerm::Shadowing];
        let mut pairs = Vec::new();
        for (expected, row) in terms.into_iter().zip(confusion_matrix) {
            for (predicted, patient_count) in terms.into_iter().zip(row) {
                for _ in 0..patient_count {
                    let pair = TermPair { expected, predicted, patient: pairs.len() };
                    pairs.extend(std::iter::repeat_n(pair, copy_count));
                }
            }
        }
        pairs
    }

    #[test]
    fn kappa_matches_scikit_learn() {
        // From `sklearn.metrics.cohen_kappa_score` 1.9.1.
        for (confusion_matrix, expected) in [
            ([[20, 5, 0], [10, 15, 0], [0, 0, 0]], 0.4),
            ([[120, 14, 25], [17, 16, 3], [21, 1, 28]], 0.35957),
            ([[2, 9, 0], [8, 1, 0], [3, 3, 0]], -0.4375),
            ([[30, 0, 0], [6, 0, 0], [4, 0, 0]], 0.0),
            ([[7, 0, 0], [0, 5, 0], [0, 0, 9]], 1.0),
        ] {
            let Estimate { value, low, high } = estimate_kappa(&create_pairs(confusion_matrix, 1)).unwrap();
            assert!((value - expected).abs() < 1e-5, "{confusion_matrix:?}: {value}");
            assert!(low <= value && value <= high && low < high, "{confusion_matrix:?}: {low} to {high}");
        }
    }

    #[test]
    fn kappa_is_undefined_without_two_terms() {
        assert_eq!(estimate_kappa(&[]), None);
        assert_eq!(estimate_kappa(&create_pairs([[9, 0, 0], [0; 3], [0; 3]], 1)), None);
    }

    #[test]
    fn copies_of_a_patient_do_not_narrow_the_interval() {
        let [single, copied] = [1, 8].map(|copy_count| {
            let estimate =
                estimate_kappa(&create_pairs([[20, 5, 0], [10, 15, 0], [0; 3]], copy_count)).unwrap();
            estimate.high - estimate.low
        });
        assert!(single > 0.4 && (single - copied).abs() < 1e-4, "{single} {copied}");
    }
}
