//! The decision categories, and the kinds of region that a decision can be about.

use serde::{Deserialize, Serialize};

use crate::Message;

/// Ordered from the least to the most concerning.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Decision {
    NoLesionFound,
    LikelyBenign,
    Uncertain,
    Suspicious,
}

impl Decision {
    pub const ALL: [Decision; 4] =
        [Decision::NoLesionFound, Decision::LikelyBenign, Decision::Uncertain, Decision::Suspicious];

    /// Whether a cancer with this decision counts as missed.
    pub fn is_negative(self) -> bool {
        self <= Decision::LikelyBenign
    }

    /// Replaces a negative decision by `Uncertain`, for an input that was only partly analysed.
    pub fn raise_to_uncertain(self) -> Decision {
        self.max(Decision::Uncertain)
    }

    /// Returns the decision for a patient under 40, given whether the image passes the threshold for that age.
    pub fn lower_for_under_40(self, is_benign_under_40: bool) -> Decision {
        if self == Decision::Uncertain && is_benign_under_40 { Decision::LikelyBenign } else { self }
    }

    pub fn get_name(self) -> Message {
        match self {
            Decision::Suspicious => message!("decision-suspicious"),
            Decision::Uncertain => message!("decision-uncertain"),
            Decision::LikelyBenign => message!("decision-likely-benign"),
            Decision::NoLesionFound => message!("decision-no-lesion-found"),
        }
    }

    /// Returns the serialized name.
    pub fn as_str(self) -> &'static str {
        match self {
            Decision::NoLesionFound => "no-lesion-found",
            Decision::LikelyBenign => "likely-benign",
            Decision::Uncertain => "uncertain",
            Decision::Suspicious => "suspicious",
        }
    }
}

/// The region that a prediction is about. Each mode has its own calibrator and thresholds.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum DecisionMode {
    /// The user's box, a histology field or a table row.
    #[default]
    #[serde(rename = "Given")]
    UserBox,
    /// A lesion that the model detected.
    #[serde(rename = "Found")]
    DetectedLesion,
    /// An image in which it detected none.
    #[serde(rename = "Whole")]
    WholeImage,
}
