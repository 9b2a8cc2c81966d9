//! The binary problems that a set of classes decomposes into, and each example's label in them.

use serde::Serialize;

use super::Experiment;
use crate::labels::{ClassHierarchy, ClassKind};
use crate::metrics::{LabelledScore, SampleWeighting};

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub enum BinaryTarget {
    Cancer,
    /// The class with this index, against its siblings.
    OneVsRest(usize),
}

#[derive(Debug, Clone, Copy, Serialize)]
pub struct WeightedLabel {
    /// Of the example.
    pub index: usize,
    pub is_positive: bool,
    pub weight: f32,
}

/// An uncalibrated score for one example.
#[derive(Debug, Clone, Copy)]
pub struct ExampleLogit {
    pub index: usize,
    pub logit: f32,
}

impl BinaryTarget {
    /// Returns cancer, if there is such a class, followed by each modelled class.
    pub fn list_all(experiment: &Experiment) -> Vec<Self> {
        let cancer = experiment.dataset.is_clinical().then_some(BinaryTarget::Cancer);
        let subclasses =
            ClassHierarchy(experiment.get_classes()).list_modelled_classes().map(BinaryTarget::OneVsRest);
        cancer.into_iter().chain(subclasses).collect()
    }

    /// Returns `None` for an example that is on the other side of the hierarchy.
    fn get_label(self, experiment: &Experiment, index: usize) -> Option<bool> {
        let example = experiment.get_example(index);
        match self {
            BinaryTarget::Cancer => Some(example.class_kind == ClassKind::Cancer),
            BinaryTarget::OneVsRest(class_index) => {
                let mut siblings = ClassHierarchy(experiment.get_classes()).list_siblings(class_index);
                siblings
                    .any(|sibling| sibling == example.class_index)
                    .then_some(example.class_index == class_index)
            }
        }
    }

    /// Returns the label and the sample weight of each of `indices` that has a label for this target.
    pub fn weigh_labels(
        self,
        experiment: &Experiment,
        weighting: SampleWeighting,
        indices: impl Iterator<Item = usize>,
    ) -> Vec<WeightedLabel> {
        let labels: Vec<(usize, bool)> =
            indices.filter_map(|index| Some((index, self.get_label(experiment, index)?))).collect();
        let patients_and_labels: Vec<(usize, bool)> = labels
            .iter()
            .map(|&(index, is_positive)| (experiment.get_example(index).patient_group, is_positive))
            .collect();
        let weights = weighting.compute_weights(&patients_and_labels);
        labels
            .into_iter()
            .zip(weights)
            .map(|((index, is_positive), weight)| WeightedLabel { index, is_positive, weight })
            .collect()
    }

    /// Like [`BinaryTarget::weigh_labels`], for those of `indices` that have crops.
    pub fn weigh_crop_labels(
        self,
        experiment: &Experiment,
        weighting: SampleWeighting,
        indices: &[usize],
    ) -> Vec<WeightedLabel> {
        self.weigh_labels(
            experiment,
            weighting,
            indices.iter().copied().filter(|&index| experiment.has_crops(index)),
        )
    }

    /// Pairs `logits` with their labels. Normal images have a logit only where `normal` is a class. They then count
    /// as negatives, or each would get a lesion's probability of cancer.
    pub fn label_logits(self, experiment: &Experiment, logits: &[ExampleLogit]) -> Vec<LabelledScore> {
        let label_logit = |&ExampleLogit { index, logit }: &ExampleLogit| {
            let is_positive = self.get_label(experiment, index)?;
            Some(LabelledScore { is_positive, ..experiment.get_example(index).label_cancer_score(logit) })
        };
        logits.iter().filter_map(label_logit).collect()
    }
}
