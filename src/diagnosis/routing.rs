//! Choosing the model for an image: the first whose quality and out-of-distribution checks it passes.

use super::instance::diagnose_instance;
use super::tiles::diagnose_tiles;
use super::{Diagnosis, DiagnosisContext, Finding};
use crate::features::OnlineFeatureProvider;
use crate::imaging::Image;
use crate::input_checks::{
    Exclusion, RejectionReason, check_acquisition, check_quality, find_declared_task, find_tile_size,
    is_box_on_tissue, is_eyepiece_photograph,
};
use crate::model::Model;
use crate::nn::Runtime;
use crate::recipe::{Region, Task};
use crate::transform::ImageStatistics;
use crate::{Reason, Result};

/// Returns the image models that suit the request. A tile's scale cannot be inferred from its pixels, so a tile
/// model is a candidate only if it was chosen or is the only one.
pub fn list_candidate_models<'a, R>(context: &DiagnosisContext<'a, R>) -> Vec<&'a Model> {
    let is_candidate = |model: &&Model| match context.request.task {
        _ if model.recipe.task == Task::Table => false,
        Some(task) => model.recipe.task == task,
        None => context.models.len() == 1 || !matches!(model.recipe.region, Region::Patch(_)),
    };
    context.models.iter().filter(is_candidate).collect()
}

pub fn find_ultrasound_model<'a, R>(context: &DiagnosisContext<'a, R>) -> Option<&'a Model> {
    list_candidate_models(context).into_iter().find(|model| model.recipe.task == Task::Ultrasound)
}

/// Diagnoses the selected pane or the tissue area of `image`.
pub async fn diagnose_tissue(
    context: &DiagnosisContext<'_, impl Runtime>,
    image: &Image,
) -> Result<Diagnosis> {
    let request = context.request;
    let statistics = ImageStatistics::from_image(image);
    let mut models = list_candidate_models(context);
    // Models that the modality rules out come last: they only tell a wrong tag from an unfamiliar image.
    models.sort_by_key(|model| find_declared_task(&image.metadata) != Some(model.recipe.task));
    let leave_unscored = |reason, message| Ok(Finding::from_reason(reason, message, request.task).into());
    let reject = |rejection: RejectionReason| {
        let (reason, message) = rejection.describe(models.iter().map(|model| model.recipe.task));
        leave_unscored(reason, message)
    };

    let mut most_specific_rejection = None;
    for &model in &models {
        let recipe = &model.recipe;
        let exclusion = check_acquisition(&image.metadata, Some(recipe.task));
        if exclusion.is_none()
            && let Some(tile_size) = find_tile_size(recipe, image.pixels.dimensions(), &statistics)
        {
            if !model.is_clinical() {
                return leave_unscored(Reason::LimitExceeded, message!("tiles-one-patch", side = tile_size));
            }
            if is_eyepiece_photograph(&statistics) {
                return reject(RejectionReason::Eyepiece);
            }
            return diagnose_tiles(model, context.runtime, image, tile_size).await;
        }
        // The quality checks come first, since they save a pass of the encoder.
        if let rejection @ Some(_) = check_quality(recipe, &statistics) {
            most_specific_rejection = most_specific_rejection.max(rejection);
            continue;
        }
        let provider = OnlineFeatureProvider::new(context.runtime, recipe.preprocessing.apply(image));
        if let Some(on_outlines) = context.on_outlines
            && exclusion.is_none()
            && request.user_box.is_none()
            && model.is_plausible(&statistics)
        {
            let lesions = model.scan_image(&provider).await?.into_iter().filter(|lesion| lesion.is_clear);
            on_outlines(&Vec::from_iter(lesions.map(|lesion| lesion.contour)));
        }
        let global_view = model.encode_global_view(&provider).await?;
        if let rejection @ Some(_) = model.check_image(&statistics, &global_view) {
            most_specific_rejection = most_specific_rejection.max(rejection);
            continue;
        }
        if let Some(Exclusion { reason, message }) = exclusion {
            return leave_unscored(reason, message);
        }
        if recipe.has_lesions()
            && request.user_box.is_some_and(|user_box| !is_box_on_tissue(image, recipe.task, user_box))
        {
            return Ok(Finding::from_reason(
                Reason::BoxOffTissue,
                message!("box-no-tissue"),
                Some(recipe.task),
            )
            .into());
        }
        return diagnose_instance(model, &provider, &global_view, image, request).await;
    }
    match most_specific_rejection {
        Some(rejection) => reject(rejection),
        None => leave_unscored(Reason::NoModel, message!("rejection-no-model")),
    }
}
