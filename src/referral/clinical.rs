//! What the clinician records. The serialized names are public codes, and are stored in case files.

use serde::{Deserialize, Serialize};

use super::Situation;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[cfg_attr(not(target_arch = "wasm32"), derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
pub enum WarningSign {
    /// A hard or fixed lump
    HardLump,
    /// Skin dimpling, ulceration or peau d'orange
    SkinChange,
    /// New nipple retraction, or bloody discharge
    NippleChange,
    /// Enlarged axillary nodes
    AxillaryNodes,
}

/// The clinician's reading of one image.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Opinion {
    None,
    Normal,
    Benign,
    Uncertain,
    Suspicious,
}

/// The clinician's BI-RADS assessment category for a lesion. No model gives one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub enum Category {
    #[serde(rename = "0")]
    Incomplete,
    #[serde(rename = "1")]
    Negative,
    #[serde(rename = "2")]
    Benign,
    #[serde(rename = "3")]
    ProbablyBenign,
    #[serde(rename = "4")]
    Suspicious,
    #[serde(rename = "4a")]
    LowSuspicion,
    #[serde(rename = "4b")]
    ModerateSuspicion,
    #[serde(rename = "4c")]
    HighSuspicion,
    #[serde(rename = "5")]
    HighlySuggestive,
    #[serde(rename = "6")]
    KnownMalignancy,
}

impl Opinion {
    pub(super) fn get_situation(self) -> Option<Situation> {
        match self {
            Self::None | Self::Normal | Self::Benign => None,
            Self::Uncertain => Some(Situation::Uncertain),
            Self::Suspicious => Some(Situation::Suspicious),
        }
    }
}

impl Category {
    pub(super) fn get_situation(self) -> Option<Situation> {
        match self {
            Self::Negative | Self::Benign => None,
            Self::ProbablyBenign => Some(Situation::LikelyBenign),
            Self::Incomplete => Some(Situation::Uncertain),
            // It needs a specialist urgently, and no second biopsy.
            Self::KnownMalignancy => Some(Situation::WarningSign),
            Self::Suspicious
            | Self::LowSuspicion
            | Self::ModerateSuspicion
            | Self::HighSuspicion
            | Self::HighlySuggestive => Some(Situation::Suspicious),
        }
    }
}
