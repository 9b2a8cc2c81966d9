//! The names of the metrics, as `evaluate --json` and model files spell them.

use std::fmt::{self, Display};
use std::str::FromStr;

use serde::de::value::{Error as NameError, StrDeserializer};
use serde::{Deserialize, Serialize};

macro_rules! define_metrics {
    ($($(#[$attribute:meta])* $variant:ident = $name:tt,)+) => {
        /// Ordered by name, so that a map of metrics serializes with sorted keys.
        ///
        /// `*Changed` is the fraction of lesions whose decision a perturbation changed, and `*Reversed` the fraction
        /// that it moved between negative and `suspicious`.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        pub enum Metric {
            $($(#[$attribute])* #[serde(rename = $name)] $variant,)+
        }

        impl Metric {
            pub const ALL: &'static [Metric] = &[$(Metric::$variant),+];

            pub fn as_str(self) -> &'static str {
                match self {
                    $(Metric::$variant => $name,)+
                }
            }
        }
    };
}

define_metrics! {
    /// The fraction correct: at probability 0.5 for benign against malignant, and otherwise by the most probable class.
    Accuracy = "accuracy",
    /// The area under the ROC curve. With more classes, the mean of one against the rest.
    Auc = "auc",
    /// `AucWithAge` minus `AucWithoutAge`. It can be negative.
    AucAgeGain = "auc_age_gain",
    /// The AUC of malignant against benign among the patients who have an age, with a cross-validated age effect.
    AucWithAge = "auc_with_age",
    /// The AUC on the same patients, from the image alone.
    AucWithoutAge = "auc_without_age",
    /// The fraction of benign lesions decided `likely-benign`.
    BenignLikelyBenign = "benign_likely_benign",
    /// The same at the under-40 threshold, as if it applied to every patient.
    BenignLikelyBenignUnder40 = "benign_likely_benign_under_40",
    /// The fraction of benign lesions decided `suspicious`.
    BenignSuspicious = "benign_suspicious",
    /// The expected calibration error over ten bins.
    CalibrationError = "calibration_error",
    /// The AUC of malignant against benign, for a model with more classes.
    CancerAuc = "cancer_auc",
    /// The prevalence of cancer among the scored lesions.
    CancerShare = "cancer_share",
    /// The fraction of cancers with a negative decision.
    CancersMissed = "cancers_missed",
    /// The same at the under-40 threshold, as if it applied to every patient.
    CancersMissedUnder40 = "cancers_missed_under_40",
    /// The fraction of cancers decided `suspicious`.
    CancersSuspicious = "cancers_suspicious",
    /// The mean Dice coefficient of predicted contours against masks.
    Dice = "dice",
    F1 = "f1",
    /// The geometric mean of sensitivity and specificity.
    GMean = "g_mean",
    HalfSizeChanged = "half_size_changed",
    HalfSizeReversed = "half_size_reversed",
    JpegChanged = "jpeg_changed",
    JpegReversed = "jpeg_reversed",
    /// The Matthews correlation coefficient.
    Mcc = "mcc",
    MovedBoxChanged = "moved_box_changed",
    MovedBoxReversed = "moved_box_reversed",
    /// The fraction of normal images decided `no-lesion-found`.
    NormalNoLesionFound = "normal_no_lesion_found",
    /// The fraction of normal images decided `suspicious`.
    NormalSuspicious = "normal_suspicious",
    Npv = "npv",
    Ppv = "ppv",
    /// The fraction of lesions in which a proposed region was centred.
    Proposed = "proposed",
    /// The fraction of samples rejected by the quality, distribution or DICOM checks.
    Refused = "refused",
    Sensitivity = "sensitivity",
    Specificity = "specificity",
}

impl Display for Metric {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(self.as_str())
    }
}

impl FromStr for Metric {
    type Err = NameError;

    fn from_str(name: &str) -> Result<Self, NameError> {
        Metric::deserialize(StrDeserializer::new(name))
    }
}

#[test]
fn metrics_are_ordered_by_name_and_parse_from_it() {
    assert!(Metric::ALL.is_sorted_by_key(|metric| metric.as_str()));
    for &metric in Metric::ALL {
        assert_eq!(metric.as_str().parse(), Ok(metric));
    }
}
