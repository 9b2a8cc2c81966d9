//! Finding each B-mode pane in a screenshot or in a photograph of a screen, from the pixels alone.
//!
//! ```text
//! perspective (photographs only) -> thumbnail -> texture -> gutters -> edges of each pane -> snapping -> ScanLayout
//! ```
//!
//! A [`ScanView`] is then the part of the picture that a model reads.

mod detection;
mod edges;
mod gutter;
mod layers;
mod lighting;
mod pane;
mod perspective;
mod snapping;
mod texture;
mod thumbnail;
mod view;

pub use detection::{ScanLayout, detect_scan_layout};
pub use view::{PhotographDefect, ScanView};
