//! Segmentation of tissue and lesions, and measurements of their contours.

mod chan_vese;
mod contour;
mod detection;
mod foreground;
mod head;
mod level_set;
mod measurements;
mod moments;
mod probability_map;
mod seam;
mod tissue;

pub use contour::Contour;
pub use detection::{
    DETECTION_THRESHOLD, count_components_outside, detect_lesions, outline_box, propose_boxes,
};
pub use foreground::find_foreground_bounds;
pub use head::{SegmentationHead, SegmentationHeadConfig, UPSAMPLE_FACTOR};
pub use level_set::{LevelSetConfig, LevelSetResult};
pub use measurements::{Dimensions, Shape};
pub use moments::Moments;
pub use probability_map::{Component, ProbabilityMap};
pub use seam::{find_seam, is_gutter};
pub use tissue::{TissueMask, TissueShape};
