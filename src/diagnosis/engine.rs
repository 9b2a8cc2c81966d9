//! The entry point of inference.

use super::age::apply_age;
use super::clip::diagnose_clip;
use super::{Advice, Diagnosis, DiagnosisContext, DiagnosisRequest, Finding, ImageFile, diagnose_frame};
use crate::imaging::{FrameSource, Image};
use crate::model::Model;
use crate::nn::Runtime;
use crate::referral::ReferralRule;
use crate::{Age, Result};

/// The models that an image can be routed to.
pub struct DiagnosisEngine {
    models: Vec<Model>,
    /// Gives the next step of its advice.
    pub referral_rule: ReferralRule,
}

impl DiagnosisEngine {
    pub fn new(mut models: Vec<Model>) -> Self {
        models.sort_by_key(|model| model.recipe.task);
        DiagnosisEngine { models, referral_rule: ReferralRule::default() }
    }

    pub fn get_models(&self) -> &[Model] {
        &self.models
    }

    /// An error means that the runtime failed.
    pub async fn diagnose_file(
        &self,
        runtime: &impl Runtime,
        file: ImageFile<'_, impl FrameSource>,
        request: DiagnosisRequest,
    ) -> Result<Diagnosis> {
        let ImageFile { image, frames, on_outlines } = file;
        let context = DiagnosisContext { models: &self.models, runtime, request, on_outlines: None };
        let frame_count = image.metadata.frame_count;
        if frame_count == 1 || request.one_frame {
            return diagnose_single_frame(&DiagnosisContext { on_outlines, ..context }, image).await;
        }
        diagnose_clip(&context, image, frames).await
    }

    /// Diagnoses one frame. A frame of a clip gets no negative decision, since the others were not read.
    pub async fn diagnose_image(
        &self,
        runtime: &impl Runtime,
        image: &Image,
        request: DiagnosisRequest,
    ) -> Result<Diagnosis> {
        diagnose_single_frame(
            &DiagnosisContext { models: &self.models, runtime, request, on_outlines: None },
            image,
        )
        .await
    }

    /// Returns `finding`, which is of the image alone, for a patient of `age`. It is unchanged if `age` is `None`, or
    /// if its model uses no age.
    pub fn apply_age(&self, finding: Finding, age: Option<Age>) -> Finding {
        match (self.find_model(&finding), age) {
            (Some(model), Some(age)) => apply_age(model, finding, age),
            _ => finding,
        }
    }

    /// Returns `None` for a finding with no decision, or from a model that this engine lacks. `prevalence` is the
    /// fraction of the clinic's lesions that are cancer, and defaults to that of the model's test set.
    pub fn create_advice(&self, finding: &Finding, prevalence: Option<f32>) -> Option<Advice> {
        Advice::new(self.find_model(finding)?, finding, prevalence, &self.referral_rule)
    }

    fn find_model(&self, finding: &Finding) -> Option<&Model> {
        self.models.iter().find(|model| finding.model_version.as_deref() == Some(model.get_version()))
    }
}

async fn diagnose_single_frame(
    context: &DiagnosisContext<'_, impl Runtime>,
    image: &Image,
) -> Result<Diagnosis> {
    let mut diagnosis = diagnose_frame(context, image).await?;
    let (frame, frame_count) = (image.metadata.frame_index + 1, image.metadata.frame_count);
    let finding = &mut diagnosis.finding;
    finding.frame = Some(frame);
    finding.frame_count = Some(frame_count);
    if frame_count > 1 && finding.is_scored() {
        finding.mark_incomplete(message!("aggregate-one-frame", frame = frame, count = frame_count));
    }
    Ok(diagnosis)
}
