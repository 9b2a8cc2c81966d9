//! The effect of the patient's age on the odds of cancer, beyond what the image shows.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::prediction::LabelledScore;
use crate::Age;
use crate::math::{lbfgs, logit, sigmoid};

/// The fewest patients with an age that a fit needs, among the positives and among the negatives.
pub(super) const MIN_CLASS_PATIENTS: usize = 20;
/// In logits per year. It bounds the fit where age separates the classes, and the likelihood has no maximum.
const MAX_SLOPE: f32 = 0.15;
/// Ages are fitted in decades, so that the slope and the intercept have about the same scale.
const YEARS_PER_UNIT: f32 = 10.0;

/// Adds `slope * (age - centre)` to a calibrated logit. The field names are stored in model files.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct AgeEffect {
    /// In logits per year, and above 0.
    pub slope: f32,
    /// The patients' mean age, at which the effect is that of an unknown age: none.
    pub centre: f32,
    /// The lowest and the highest age in the fit. Any other age is clamped to them.
    pub range: [Age; 2],
}

struct AgedSample {
    offset: f32,
    age: Age,
    is_positive: bool,
    /// The weights sum to 1, and are equal for each patient.
    weight: f32,
}

impl AgeEffect {
    /// Fits a logistic regression on age to those held-out `probabilities` that have one, with their logits as the
    /// offset. Returns `None` if they are too few, or if the risk does not rise with age.
    ///
    /// The intercept is fitted and then dropped. It absorbs any miscalibration at the sources that record ages, which
    /// must not be applied to every patient who states one.
    pub fn fit(probabilities: &[LabelledScore]) -> Option<Self> {
        if count_smallest_class_patients(probabilities) < MIN_CLASS_PATIENTS {
            return None;
        }
        let samples = weigh_samples(probabilities);
        let ages = || samples.iter().map(|sample| sample.age);
        let range = [ages().min()?, ages().max()?];
        let centre = samples.iter().map(|sample| sample.weight * f32::from(sample.age.get_years())).sum();
        let parameters = lbfgs::minimize(vec![0.0; 2], |parameters| {
            compute_loss_and_gradient(&samples, centre, parameters)
        });
        let slope = parameters[0] / YEARS_PER_UNIT;
        (slope > 0.0 && range[0] < range[1]).then_some(AgeEffect {
            slope: slope.min(MAX_SLOPE),
            centre,
            range,
        })
    }

    pub fn adjust_probability(&self, probability: f32, age: Age) -> f32 {
        let [youngest, oldest] = self.range;
        let years = f32::from(age.max(youngest).min(oldest).get_years());
        sigmoid(logit(probability) + self.slope * (years - self.centre))
    }
}

/// Counts only the patients who have an age.
pub(super) fn count_smallest_class_patients(scores: &[LabelledScore]) -> usize {
    let mut patients_by_class = [BTreeSet::new(), BTreeSet::new()];
    for score in scores.iter().filter(|score| score.age.is_some()) {
        patients_by_class[usize::from(score.is_positive)].insert(score.patient);
    }
    patients_by_class[0].len().min(patients_by_class[1].len())
}

fn weigh_samples(probabilities: &[LabelledScore]) -> Vec<AgedSample> {
    let mut image_counts: BTreeMap<usize, usize> = BTreeMap::new();
    for sample in probabilities.iter().filter(|sample| sample.age.is_some()) {
        *image_counts.entry(sample.patient).or_default() += 1;
    }
    let weigh_sample = |sample: &LabelledScore| {
        Some(AgedSample {
            age: sample.age?,
            offset: logit(sample.score),
            is_positive: sample.is_positive,
            weight: 1.0 / (image_counts[&sample.patient] * image_counts.len()) as f32,
        })
    };
    probabilities.iter().filter_map(weigh_sample).collect()
}

/// Returns the weighted cross-entropy. `parameters` are the slope per [`YEARS_PER_UNIT`], and the intercept.
fn compute_loss_and_gradient(samples: &[AgedSample], centre: f32, parameters: &[f32]) -> (f64, Vec<f32>) {
    let (mut loss, mut gradient) = (0.0, vec![0.0; 2]);
    for sample in samples {
        let feature = (f32::from(sample.age.get_years()) - centre) / YEARS_PER_UNIT;
        let adjusted_logit = sample.offset + parameters[0] * feature + parameters[1];
        let error_logit = f64::from(if sample.is_positive { -adjusted_logit } else { adjusted_logit });
        loss += f64::from(sample.weight) * (error_logit.max(0.0) + (-error_logit.abs()).exp().ln_1p());
        let residual = sample.weight * (sigmoid(adjusted_logit) - f32::from(sample.is_positive));
        gradient[0] += residual * feature;
        gradient[1] += residual;
    }
    (loss, gradient)
}
