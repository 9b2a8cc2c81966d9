//! One-vs-rest logistic regression over the terms of one descriptor.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::DescriptorTerm;
use crate::classifier::{LinearModel, Logistic, TrainingRow};
use crate::math::argmax;

const RIDGE: f32 = 1e-3;
/// A term with fewer training patients is never predicted.
const MIN_TERM_PATIENT_COUNT: usize = 4;

pub struct TermRow<'a> {
    pub features: &'a [f32],
    pub term: DescriptorTerm,
    /// The patient's index in the dataset.
    pub patient: usize,
}

/// The field names are stored in model files.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct TermClassifier {
    /// Two or more.
    terms: Vec<DescriptorTerm>,
    /// One for each term. With two terms, only the first has one.
    pub(super) models: Vec<LinearModel>,
}

impl TermClassifier {
    /// Returns `None` unless two terms have enough patients.
    pub fn fit(rows: &[TermRow]) -> Option<Self> {
        let mut terms = Vec::from_iter(BTreeSet::from_iter(rows.iter().map(|row| row.term)));
        terms.retain(|&term| has_enough_patients(rows, |other| other == term));
        let model_count = count_models(terms.len())?;
        let models = terms[..model_count].iter().map(|&term| fit_one_vs_rest(rows, term));
        Some(TermClassifier { models: models.collect::<Option<_>>()?, terms })
    }

    pub fn predict_term(&self, features: &[f32]) -> DescriptorTerm {
        let mut logits: Vec<f32> = self.models.iter().map(|model| model.predict_logit(features)).collect();
        if let [logit] = logits[..] {
            logits.push(-logit);
        }
        self.terms[argmax(&logits)]
    }

    pub(super) fn is_valid(&self) -> bool {
        count_models(self.terms.len()) == Some(self.models.len())
    }
}

fn count_models(term_count: usize) -> Option<usize> {
    match term_count {
        0 | 1 => None,
        2 => Some(1),
        _ => Some(term_count),
    }
}

fn has_enough_patients(rows: &[TermRow], is_member: impl Fn(DescriptorTerm) -> bool) -> bool {
    let patients = rows.iter().filter(|row| is_member(row.term)).map(|row| row.patient);
    BTreeSet::from_iter(patients).len() >= MIN_TERM_PATIENT_COUNT
}

/// Fits `term` against all others, with equal total weight on both sides and on each patient within a side.
/// Returns `None` if either side has too few patients.
pub fn fit_one_vs_rest(rows: &[TermRow], term: DescriptorTerm) -> Option<LinearModel> {
    if !has_enough_patients(rows, |other| other == term) || !has_enough_patients(rows, |other| other != term)
    {
        return None;
    }
    // `[is_positive][patient]`.
    let mut row_counts: [BTreeMap<usize, usize>; 2] = Default::default();
    for row in rows {
        *row_counts[usize::from(row.term == term)].entry(row.patient).or_default() += 1;
    }
    let create_row = |row: &TermRow| {
        let is_positive = row.term == term;
        let side = &row_counts[usize::from(is_positive)];
        let weight = ((side.len() * side[&row.patient]) as f32).recip();
        TrainingRow { features: row.features.to_vec(), is_positive, weight }
    };
    Some(Logistic { ridge: RIDGE }.fit(rows.iter().map(create_row).collect()))
}

#[test]
fn only_terms_with_enough_patients_are_predicted() {
    use DescriptorTerm::*;
    let centres = [(Anechoic, [1.0, 0.0]), (Hypoechoic, [0.0, 1.0]), (Isoechoic, [-1.0, -1.0])];
    for (patient_counts, expected) in
        [([4, 30, 6], Some([true, true, true])), ([4, 30, 3], Some([true, true, false])), ([3, 30, 3], None)]
    {
        let mut rows = Vec::new();
        for ((term, features), patient_count) in centres.iter().zip(patient_counts) {
            // Two rows for each patient.
            rows.extend((0..2 * patient_count).map(|index| TermRow {
                features,
                term: *term,
                patient: index / 2,
            }));
        }
        let are_predicted = TermClassifier::fit(&rows)
            .map(|classifier| centres.map(|(term, features)| classifier.predict_term(&features) == term));
        assert_eq!(are_predicted, expected, "{patient_counts:?}");
    }
}
