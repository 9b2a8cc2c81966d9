//! Image quality checks, and the reasons for which pixels are rejected.

use crate::recipe::{Recipe, Region, Task};
use crate::transform::ImageStatistics;
use crate::{Message, Reason};

/// The shortest side, in pixels, of an image that is scored whole.
const MIN_IMAGE_SIDE: u32 = 100;
const MIN_STAINED_FRACTION: f32 = 0.1;
/// 95% of breast ultrasound images are above this, and almost no mammogram.
pub const MIN_ULTRASOUND_ANISOTROPY: f32 = 1.8;

/// A linear probe in trapezoid mode stays below this.
const MAX_SECTOR_RATIO: f32 = 1.15;

/// In order of specificity. Where several models reject an image, the user gets the greatest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum RejectionReason {
    Unstained,
    OutOfDistribution,
    Eyepiece,
    SectorField,
    Blurred,
    ColourOverlay,
    TooSmall,
    Blank,
}

impl RejectionReason {
    /// Returns the public code and the text. `tasks` are those of the models that were tried.
    pub fn describe(self, tasks: impl Iterator<Item = Task>) -> (Reason, Message) {
        match self {
            Self::Blank => (Reason::Blank, message!("rejection-blank")),
            Self::TooSmall => (Reason::TooSmall, message!("rejection-too-small")),
            Self::ColourOverlay => (Reason::ColourOverlay, message!("rejection-colour-overlay")),
            Self::Eyepiece => (Reason::Eyepiece, message!("rejection-eyepiece")),
            Self::SectorField => (Reason::SectorField, message!("rejection-sector-field")),
            Self::Blurred => (Reason::Blurred, message!("rejection-blurred")),
            Self::Unstained => (Reason::Unstained, message!("rejection-unstained")),
            Self::OutOfDistribution => {
                let purposes = Message::join(tasks.map(Task::describe_purpose), "; ");
                (Reason::OutOfDistribution, message!("rejection-out-of-distribution", purposes = purposes))
            }
        }
    }
}

/// Returns why `recipe` rejects an image, where that is known without running the encoder.
pub fn check_quality(recipe: &Recipe, statistics: &ImageStatistics) -> Option<RejectionReason> {
    let min_side = if let Region::Patch(side) = recipe.region { side / 2 } else { MIN_IMAGE_SIDE };
    if statistics.shorter_side < min_side {
        Some(RejectionReason::TooSmall)
    } else if statistics.is_blank() {
        Some(RejectionReason::Blank)
    } else if recipe.task.is_stained() && statistics.stained_fraction < MIN_STAINED_FRACTION {
        Some(RejectionReason::Unstained)
    } else if recipe.task.is_stained() && is_eyepiece_photograph(statistics) {
        Some(RejectionReason::Eyepiece)
    } else {
        None
    }
}

/// Whether a section has an eyepiece's round field. A small patch never counts, since a few nuclei fill its corner.
pub fn is_eyepiece_photograph(statistics: &ImageStatistics) -> bool {
    statistics.shorter_side >= MIN_IMAGE_SIDE
        && statistics.stained_fraction >= MIN_STAINED_FRACTION
        && statistics.dark_corner_count >= 2
}

/// Whether ultrasound fans out, as that of a curved or sector probe does.
pub fn is_sector_field(statistics: &ImageStatistics) -> bool {
    statistics.sector_ratio > MAX_SECTOR_RATIO
}

/// Returns the most likely task, from colour, size and anisotropy alone.
pub fn guess_task(statistics: &ImageStatistics) -> Task {
    if statistics.stained_fraction >= MIN_STAINED_FRACTION {
        if statistics.shorter_side < MIN_IMAGE_SIDE { Task::Idc } else { Task::Histology }
    } else if statistics.anisotropy > MIN_ULTRASOUND_ANISOTROPY {
        Task::Ultrasound
    } else {
        Task::Mammography
    }
}
