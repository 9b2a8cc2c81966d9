//! From a model's prediction for one image or pane to a finding.

use super::intermediates::list_intermediates;
use super::measurements::describe_lesion;
use super::{Diagnosis, DiagnosisRequest, Explanation, Finding};
use crate::features::{CropFeatures, OnlineFeatureProvider};
use crate::imaging::{Image, ImageMetadata};
use crate::metrics::Decision;
use crate::model::{CalibratedRegion, ImagePrediction, Model, compute_saliency_map};
use crate::nn::Runtime;
use crate::{Reason, Rect, Result};

/// `image` has passed the model's checks.
pub async fn diagnose_instance(
    model: &Model,
    provider: &OnlineFeatureProvider<'_, impl Runtime>,
    global_view: &CropFeatures,
    image: &Image,
    request: DiagnosisRequest,
) -> Result<Diagnosis> {
    let prediction = model.predict_image(provider, global_view, request.user_box).await?;
    let (regions, unscored_lesion_count, is_detection_doubtful) = match prediction {
        ImagePrediction::Scored { regions, unscored_lesion_count, is_detection_doubtful, .. } => {
            (regions, unscored_lesion_count, is_detection_doubtful)
        }
        ImagePrediction::BoxRequired { proposals } => return Ok(request_box(model, proposals).into()),
    };
    let mut finding = Finding::from_scores(model, &regions[0]);
    if model.recipe.has_lesions() {
        finding.is_boxed = request.user_box.is_some();
        add_lesions(&mut finding, model, &regions, &image.metadata);
    }
    if is_detection_doubtful {
        finding.add_message(message!("detection-doubtful"));
    }
    if unscored_lesion_count > 0 {
        finding.mark_incomplete(match request.user_box {
            Some(_) => message!("aggregate-lesions-outside-box", count = unscored_lesion_count),
            None => message!("aggregate-lesions-unread", count = unscored_lesion_count),
        });
    }
    let saliency_maps =
        regions.iter().filter_map(|scored| compute_saliency_map(model, &scored.region, global_view));
    let mut explanation = Explanation { saliency_maps: saliency_maps.collect(), intermediates: Vec::new() };
    if request.with_intermediates {
        explanation.intermediates = list_intermediates(model, image, &provider.image, global_view, &regions);
    }
    Ok(Diagnosis { finding, explanation, class_probabilities: regions[0].class_probabilities.clone() })
}

fn request_box(model: &Model, proposals: Vec<Rect>) -> Finding {
    let message =
        if proposals.is_empty() { message!("box-required-no-detector") } else { message!("box-required") };
    Finding {
        candidates: proposals,
        model_version: Some(model.get_version().into()),
        ..Finding::from_reason(Reason::BoxRequired, message, Some(model.recipe.task))
    }
}

/// `regions` are most suspicious first.
fn add_lesions(finding: &mut Finding, model: &Model, regions: &[CalibratedRegion], metadata: &ImageMetadata) {
    let worst = &regions[0];
    finding.lesions = regions.iter().filter_map(|region| describe_lesion(model, region, metadata)).collect();
    finding.bounds = finding.lesions.first().map(|lesion| lesion.bounds).or(worst.region.bounds);
    finding.contour = worst.region.contour.clone().map(|contour| contour.0);
    let has_complex_mass = regions.iter().any(|region| region.description.is_complex_mass_suspected);
    if has_complex_mass && finding.decision == Some(Decision::Uncertain) {
        finding.add_message(message!("descriptor-complex-mass"));
    }
    if let (None, Some(prediction)) = (worst.region.bounds, worst.prediction) {
        finding.add_message(match prediction.decision {
            Decision::NoLesionFound => message!("detection-none"),
            _ => message!("detection-none-suspicious"),
        });
    }
}
