//! Agatha gives a second opinion on breast ultrasound, mammography and histology images.
//!
//! ```text
//! Inference  file -> ImageReader -> DICOM rules -> frames -> scan area -> panes or tiles -> preprocessing -> OOD check
//!            -> Predictor -> DecisionRule -> aggregation -> Finding -> age and signs -> ReferralRule -> Answer
//! Training   sources -> Dataset -> features -> outer folds -> tuning -> fit -> Model -> inference -> Report
//! ```
//!
//! [`diagnosis::DiagnosisEngine`] turns an [`imaging::Image`] into a [`diagnosis::Finding`], with an [`nn::Runtime`]
//! and some [`model::Model`]s. Every model comes from [`training::fit`], which follows a [`recipe::Recipe`].
//!
//! A module imports only from the groups above its own. `docs/architecture.md` has the map.

#[macro_use]
mod message;

#[macro_use]
mod error;

mod age;
mod geometry;
pub mod labels;
mod language;
mod parallel;
pub mod progress;
mod quadrilateral;
mod random;
mod reason;
mod serialization;
#[cfg(test)]
mod test_support;

pub mod math;

pub mod imaging;
pub mod tuning;

pub mod nn;

pub mod classifier;
pub mod segmentation;

pub mod metrics;
pub mod scan_area;
pub mod transform;

pub mod features;
pub mod referral;

pub mod recipe;

pub mod descriptors;
pub mod input_checks;

pub mod dataset;
pub mod model;

pub mod diagnosis;
pub mod training;

pub mod experiment;

pub mod lessons;

#[cfg(not(target_arch = "wasm32"))]
pub mod cli;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use age::Age;
pub use error::{Error, Result};
pub use geometry::Rect;
pub use language::Language;
pub use message::Message;
pub use quadrilateral::Quadrilateral;
pub use reason::Reason;
