//! One frame: the DICOM rules and the user's box, then its scan area.

use super::picture::diagnose_picture;
use super::{Diagnosis, DiagnosisContext, DiagnosisRequest, Finding};
use crate::imaging::Image;
use crate::input_checks::{Exclusion, MIN_BOX_SIDE, check_acquisition, check_body_part};
use crate::nn::Runtime;
use crate::{Message, Reason, Rect, Result};

/// Diagnoses `image` as if it were its file's only frame. An error means that the runtime failed.
pub async fn diagnose_frame(
    context: &DiagnosisContext<'_, impl Runtime>,
    image: &Image,
) -> Result<Diagnosis> {
    let request = context.request;
    let body_part_exclusion = check_body_part(&image.metadata);
    let is_other_organ = body_part_exclusion.is_some();
    let exclusion = check_acquisition(&image.metadata, request.task)
        .or(body_part_exclusion.filter(|_| !request.is_breast));
    if let Some(Exclusion { reason, message }) = exclusion {
        return Ok(Finding::from_reason(reason, message, request.task).into());
    }
    if let Err(cause) = request.validate() {
        return Ok(Finding::from(cause).into());
    }
    let user_box = match request.user_box.map(|user_box| clip_box(user_box, image)).transpose() {
        Ok(user_box) => user_box,
        Err(message) => return Ok(Finding::from_reason(Reason::InvalidBox, message, request.task).into()),
    };
    let context = DiagnosisContext { request: DiagnosisRequest { user_box, ..request }, ..*context };
    let mut diagnosis = diagnose_picture(&context, image).await?;
    if is_other_organ && diagnosis.finding.is_scored() {
        diagnosis.finding.add_message(message!("rejection-organ-overridden"));
    }
    Ok(diagnosis)
}

fn clip_box(user_box: Rect, image: &Image) -> std::result::Result<Rect, Message> {
    let clipped = user_box
        .intersect(&Rect::from_size(image.pixels.dimensions()))
        .ok_or_else(|| message!("box-outside"))?;
    if clipped.width.min(clipped.height) < MIN_BOX_SIDE {
        return Err(message!("box-too-small", min = MIN_BOX_SIDE));
    }
    Ok(clipped)
}
