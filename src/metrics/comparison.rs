//! Paired comparison of two models on the same samples.

use super::bootstrap::{compute_percentile_interval, compute_replicates};
use super::classification::{compute_auc, compute_mean};
use super::estimate::Estimate;
use super::prediction::{PredictionRecord, collect_lesion_scores, collect_one_vs_rest_scores};
use crate::labels::Class;

/// Returns the AUC of `candidate` minus that of `baseline`, which are of the same patients. `None` if either has
/// no AUC.
pub fn compute_paired_auc_difference(
    baseline: &[PredictionRecord],
    candidate: &[PredictionRecord],
    classes: &[Class],
) -> Option<Estimate> {
    let (baseline, candidate) = (Vec::from_iter(baseline), Vec::from_iter(candidate));
    compute_paired_difference(&baseline, &candidate, |records| compute_overall_auc(records, classes))
}

/// Returns `compute_statistic` of `candidate` minus that of `baseline`, which are of the same patients.
pub(super) fn compute_paired_difference(
    baseline: &[&PredictionRecord],
    candidate: &[&PredictionRecord],
    compute_statistic: impl Fn(&[&PredictionRecord]) -> Option<f32> + Copy + Sync + Send,
) -> Option<Estimate> {
    let difference = compute_statistic(candidate)? - compute_statistic(baseline)?;

    // Each replicate draws the same patients for both models, so their shared variance cancels.
    let baseline_replicates = compute_replicates(baseline, compute_statistic);
    let candidate_replicates = compute_replicates(candidate, compute_statistic);
    let pairs = baseline_replicates.iter().zip(&candidate_replicates);
    let differences = pairs.filter_map(|(&baseline, &candidate)| Some(candidate? - baseline?));
    Some(compute_percentile_interval(differences, difference))
}

/// Returns the AUC of malignant against benign if those are the `classes`, and otherwise the macro average.
fn compute_overall_auc(records: &[&PredictionRecord], classes: &[Class]) -> Option<f32> {
    if Class::are_binary(classes) {
        compute_auc(&collect_lesion_scores(records))
    } else {
        compute_mean(
            (0..classes.len()).filter_map(|index| compute_auc(&collect_one_vs_rest_scores(records, index))),
        )
    }
}
