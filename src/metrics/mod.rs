//! Evaluation of held-out predictions: metrics with 95% intervals, probability calibration and decision thresholds.
//!
//! A [`PredictionRecord`] pairs one prediction with its ground truth, and a [`Report`] summarizes many. Every interval
//! treats the patient, not the image, as the independent unit.

mod age_effect;
mod age_gain;
mod bootstrap;
mod calibration;
mod classification;
mod comparison;
mod curves;
mod decision;
mod estimate;
mod metric;
mod per_class;
mod prediction;
mod proportion;
mod report;
mod sample_weighting;
mod source_mean;
mod thresholds;

pub use age_effect::AgeEffect;
pub use bootstrap::bootstrap_estimates;
pub use calibration::PlattCalibrator;
pub use classification::{compute_auc, compute_calibration_error, compute_log_loss, compute_mean};
pub use comparison::compute_paired_auc_difference;
pub use curves::Curves;
pub use decision::{Decision, DecisionMode};
pub use estimate::Estimate;
pub use metric::Metric;
pub use per_class::{ClassMetrics, PerClassMetrics};
pub use prediction::{LabelledScore, Perturbation, PredictionRecord, count_patients};
pub use proportion::estimate_proportion;
pub use report::{Metrics, Report, UNDER_40_RATIO_KEY};
pub use sample_weighting::SampleWeighting;
pub use source_mean::SourceMean;
pub use thresholds::{MAX_MISS_RATE, Thresholds, compute_miss_rate, is_threshold_supported};
