//! The inputs of a diagnosis, besides the image.

use serde::Deserialize;

use super::ScaleCalibration;
use crate::imaging::Image;
use crate::model::Model;
use crate::recipe::Task;
use crate::segmentation::Contour;
use crate::{Quadrilateral, Rect, Result};

/// What the user states about an image. None of it bypasses the checks of its pixels.
#[derive(Debug, Clone, Copy, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct DiagnosisRequest {
    /// `None` routes by what the image shows.
    pub task: Option<Task>,
    /// Around the lesion, in source pixels.
    pub user_box: Option<Rect>,
    /// Whether to return the pipeline's intermediate images.
    #[serde(default)]
    pub with_intermediates: bool,
    /// Whether to read only the given frame of a clip.
    #[serde(default)]
    pub one_frame: bool,
    /// Whether the image shows a breast, whatever body part its tags name.
    #[serde(default)]
    pub is_breast: bool,
    /// The part of the picture to read, in place of the detected panes.
    #[serde(default)]
    pub scan_area: Option<Quadrilateral>,
    /// It overrides the file's pixel spacing.
    #[serde(default)]
    pub scale: Option<ScaleCalibration>,
}

impl DiagnosisRequest {
    pub(super) fn validate(&self) -> Result<()> {
        if self.scan_area.is_some_and(|area| !area.is_valid()) {
            return Err(engine_error!("area-invalid"));
        }
        self.scale.as_ref().map_or(Ok(()), ScaleCalibration::validate)
    }
}

/// Gets the lesions' contours as soon as a model's own network has drawn them. They are provisional: the image may yet
/// be rejected.
pub type OutlineListener<'a> = &'a dyn Fn(&[Contour]);

/// A file to diagnose.
pub struct ImageFile<'a, F> {
    /// One of its frames.
    pub image: &'a Image,
    /// Decodes the others.
    pub frames: &'a F,
    /// Called only where `image` alone is read.
    pub on_outlines: Option<OutlineListener<'a>>,
}

/// What every step of one diagnosis shares.
pub struct DiagnosisContext<'a, R> {
    /// In routing order.
    pub models: &'a [Model],
    pub runtime: &'a R,
    pub request: DiagnosisRequest,
    pub on_outlines: Option<OutlineListener<'a>>,
}
