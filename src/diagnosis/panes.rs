//! One decision for an ultrasound screen that has several panes.

use super::routing::{diagnose_tissue, find_ultrasound_model};
use super::{Diagnosis, DiagnosisContext, Finding};
use crate::imaging::{Image, Pane};
use crate::input_checks::split_at_seam;
use crate::nn::Runtime;
use crate::recipe::Task;
use crate::transform::ImageStatistics;
use crate::{Message, Result};

/// Diagnoses a frame's declared panes, or those on each side of a seam, or else its whole tissue area.
pub async fn diagnose_screen(
    context: &DiagnosisContext<'_, impl Runtime>,
    image: &Image,
) -> Result<Diagnosis> {
    if image.metadata.panes.len() > 1 {
        return diagnose_panes(context, image).await;
    }
    if find_ultrasound_model(context).is_some()
        && let Some(panes) = split_at_seam(image, context.request.user_box)
    {
        let mut dual_screen = image.clone();
        dual_screen.metadata.panes = panes.into();
        let diagnosis = diagnose_panes(context, &dual_screen).await?;
        if diagnosis.finding.is_scored() && diagnosis.finding.task == Some(Task::Ultrasound) {
            return Ok(diagnosis);
        }
    }
    diagnose_tissue(context, image).await
}

/// Diagnoses the pane that holds the user's box, or else every pane. The most suspicious sets the decision.
async fn diagnose_panes(context: &DiagnosisContext<'_, impl Runtime>, image: &Image) -> Result<Diagnosis> {
    let mut pane_image = image.clone();
    // A dual screen is often saved with one pane still blank, which leaves nothing unread.
    let mut used_panes: Vec<Pane> = image.metadata.panes.clone();
    used_panes.retain(|&pane| {
        pane_image.metadata.select_pane(pane);
        !ImageStatistics::from_image(&pane_image).is_blank()
    });
    let selected_panes = match context.request.user_box {
        Some(user_box) => Vec::from_iter(image.metadata.find_pane(&user_box)),
        None => used_panes.clone(),
    };
    if selected_panes.is_empty() {
        // The whole screen gives the reason.
        return diagnose_tissue(context, image).await;
    }
    let mut diagnoses = Vec::new();
    for pane in selected_panes {
        // A pane with no spacing must not inherit the previous pane's.
        pane_image.metadata.spacing = image.metadata.spacing;
        pane_image.metadata.select_pane(pane);
        diagnoses.push(diagnose_tissue(context, &pane_image).await?);
    }
    diagnoses.sort_by(|a, b| b.finding.get_part_priority().total_cmp(&a.finding.get_part_priority()));
    let scored_count = diagnoses.iter().filter(|diagnosis| diagnosis.finding.is_scored()).count();
    let mut worst = diagnoses.remove(0);
    let mut unscored_cause = None;
    for Diagnosis { finding, explanation, .. } in diagnoses {
        worst.finding.is_benign_under_40 &= finding.is_negative_under_40();
        if !finding.is_scored() {
            unscored_cause = unscored_cause.or(finding.message);
        }
        worst.finding.lesions.extend(finding.lesions);
        worst.explanation.saliency_maps.extend(explanation.saliency_maps);
        worst.explanation.intermediates.extend(explanation.intermediates);
    }
    worst
        .finding
        .lesions
        .sort_by(|a, b| b.decision.cmp(&a.decision).then(b.probability.total_cmp(&a.probability)));
    describe_panes(&mut worst.finding, scored_count, used_panes.len(), unscored_cause);
    Ok(worst)
}

fn describe_panes(
    finding: &mut Finding,
    scored_count: usize,
    pane_count: usize,
    unscored_cause: Option<Message>,
) {
    if !finding.is_scored() || pane_count < 2 {
        return;
    }
    if scored_count >= pane_count {
        finding.add_message(message!("aggregate-panes", count = pane_count));
    } else {
        finding.mark_incomplete(message!(
            "aggregate-panes-unread",
            count = pane_count,
            unread = pane_count - scored_count
        ));
        finding.add_message(unscored_cause.unwrap_or_else(|| message!("aggregate-remove-box")));
    }
}
