//! The stable code that says why a result has no score.

use serde::{Deserialize, Serialize};

use crate::Error;

/// Programs depend on the serialized names, which `docs/command-line.md` lists.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    BoxRequired,

    // Rejections that follow from the pixels, or from a table row's values.
    Blank,
    TooSmall,
    Blurred,
    Glare,
    ColourOverlay,
    SectorField,
    Eyepiece,
    Unstained,
    OutOfDistribution,
    BoxOffTissue,

    // Rejections that follow from DICOM tags.
    OtherModality,
    OtherTask,
    OtherTechnique,
    OtherProbe,
    OtherOrgan,
    Unprocessed,

    // Errors.
    UnreadableFile,
    UnsupportedFormat,
    MissingCodec,
    DamagedFile,
    LimitExceeded,
    NoSuchFrame,
    InvalidRow,
    InvalidBox,
    InvalidArea,
    InvalidScale,
    NoModel,
    EngineFailure,
}

impl Reason {
    /// Whether the input could not be processed, as opposed to being rejected or needing a box.
    pub fn is_error(self) -> bool {
        use Reason::*;
        matches!(
            self,
            UnreadableFile
                | UnsupportedFormat
                | MissingCodec
                | DamagedFile
                | LimitExceeded
                | NoSuchFrame
                | InvalidRow
                | InvalidBox
                | InvalidArea
                | InvalidScale
                | NoModel
                | EngineFailure
        )
    }
}

/// Prefixes of message ids. The first that matches applies.
const ERROR_PREFIXES: [(&str, Reason); 20] = [
    ("input-", Reason::UnreadableFile),
    ("codec-", Reason::MissingCodec),
    ("area-", Reason::InvalidArea),
    ("scale-", Reason::InvalidScale),
    ("limit-", Reason::LimitExceeded),
    ("table-too-large", Reason::LimitExceeded),
    ("image-no-frame", Reason::NoSuchFrame),
    ("dataset-needs-frame", Reason::NoSuchFrame),
    ("image-empty", Reason::DamagedFile),
    ("image-truncated", Reason::DamagedFile),
    ("image-damaged", Reason::DamagedFile),
    ("image-no-area", Reason::DamagedFile),
    ("image-", Reason::UnsupportedFormat),
    ("zip-damaged", Reason::DamagedFile),
    ("zip-wrong-size", Reason::DamagedFile),
    ("zip-", Reason::UnreadableFile),
    ("csv-", Reason::InvalidRow),
    ("table-", Reason::InvalidRow),
    ("manifest-", Reason::InvalidRow),
    ("model-", Reason::NoModel),
];

impl From<&Error> for Reason {
    fn from(error: &Error) -> Self {
        let key = error.0.get_cause_key();
        let entry = ERROR_PREFIXES.iter().find(|(prefix, _)| key.starts_with(prefix));
        entry.map_or(Reason::EngineFailure, |&(_, reason)| reason)
    }
}

#[test]
fn every_error_prefix_matches_a_message_in_the_catalogue() {
    let catalogue = include_str!("../locales/en/engine.ftl");
    for (prefix, _) in ERROR_PREFIXES {
        assert!(catalogue.lines().any(|line| line.starts_with(prefix)), "{prefix}");
    }
}

#[test]
fn an_error_keeps_its_reason_when_its_file_is_named() {
    let error = engine_error!("image-empty").in_file("scan.png").in_file("clinic.zip");
    assert_eq!(Reason::from(&error), Reason::DamagedFile);
}
