//! From an image file to a [`Finding`]. Each step calls the next:
//!
//! ```text
//! engine -> clip or cine (frames) -> frame (DICOM rules) -> picture (scan area) -> panes -> routing (which model)
//!        -> tiles or instance
//! ```
//!
//! That finding is of the image alone. [`apply_warning_sign`] and [`DiagnosisEngine::apply_age`] then adjust it for the
//! patient, and an [`Answer`] combines those of one lesion.

mod advice;
mod age;
mod answer;
mod case;
mod cine;
mod clip;
mod descriptors;
mod engine;
mod finding;
mod frame;
mod frame_cache;
mod instance;
mod intermediates;
mod masking;
mod measurements;
mod panes;
mod picture;
mod request;
mod result;
mod routing;
mod scale;
mod scanning;
mod signs;
mod table;
mod tiles;
mod tracking;

pub use advice::Advice;
pub use answer::{Answer, ClinicalContext};
pub use case::{CaseResult, combine_findings};
pub use descriptors::SuggestedDescriptor;
pub use engine::DiagnosisEngine;
pub use finding::{Finding, ImageOnlyResult, Lesion, Status, TileMap, to_display_percent};
pub use frame::diagnose_frame;
pub use intermediates::list_crop_intermediates;
pub use masking::{Margins, Masking};
pub use request::{DiagnosisContext, DiagnosisRequest, ImageFile, OutlineListener};
pub use result::{Diagnosis, Explanation};
pub use scale::ScaleCalibration;
pub use signs::apply_warning_sign;
pub use table::diagnose_table;
pub use tracking::{LesionTrack, Sighting};
