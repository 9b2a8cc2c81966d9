//! What every kind of predictor returns, before calibration.

use std::sync::Arc;

use crate::Rect;
use crate::features::CropFeatures;
use crate::segmentation::Contour;

#[derive(Default)]
pub struct RawPrediction {
    /// The user's box, the whole image, the row, or each detected lesion.
    pub regions: Vec<ScoredRegion>,
    /// Present where the predictor searched for lesions.
    pub detection: Option<Detection>,
    /// Detected lesions that are not among `regions`.
    pub unscored_lesion_count: usize,
    /// Boxes for the user to choose from, most probable first, where a box is required and none was given.
    pub proposals: Vec<Rect>,
}

pub struct Detection {
    pub signal: LesionSignal,
    /// The global view's own score.
    pub whole_image: ScoredRegion,
}

/// What tells an image with a lesion from one without. Both are in `0..=1`.
#[derive(Clone, Copy)]
pub enum LesionSignal {
    /// The maximum of a detection head's map.
    MapPeak(f32),
    /// A network's probability that there is a lesion.
    Confidence(f32),
}

#[derive(Default)]
pub struct ScoredRegion {
    /// In source pixels. `None` for a whole image or a row.
    pub bounds: Option<Rect>,
    pub contour: Option<Contour>,
    /// Of cancer. 0 if the model has no cancer class.
    pub logit: f32,
    /// For each modelled class, its probability against its sibling classes.
    pub one_vs_rest: Vec<f32>,
    /// The features of each crop, for saliency and display.
    pub crops: Vec<Arc<CropFeatures>>,
}
