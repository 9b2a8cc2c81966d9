//! Reading the scan area of a picture: the one that the user marked, or else the panes among an interface.

use std::borrow::Cow;

use super::panes::diagnose_screen;
use super::routing::find_ultrasound_model;
use super::{Diagnosis, DiagnosisContext, DiagnosisRequest, Finding, OutlineListener};
use crate::imaging::Image;
use crate::input_checks::{RejectionReason, find_scan_layout, is_eyepiece_photograph, is_sector_field};
use crate::model::SaliencyMap;
use crate::nn::Runtime;
use crate::quadrilateral::project_point;
use crate::recipe::Task;
use crate::scan_area::{PhotographDefect, ScanLayout, ScanView};
use crate::segmentation::{Contour, ProbabilityMap, find_foreground_bounds};
use crate::transform::{ImageStatistics, get_tissue_bounds};
use crate::{Quadrilateral, Reason, Rect, Result};

/// A marked area that holds less of the tissue is only a part of the picture.
const MIN_COVERED_FRACTION: f32 = 0.9;
/// Panes that fill this fraction of the picture have a border around them, and not an interface.
const MIN_BORDERED_FRACTION: f32 = 0.6;

pub async fn diagnose_picture(
    context: &DiagnosisContext<'_, impl Runtime>,
    image: &Image,
) -> Result<Diagnosis> {
    let detected = find_ultrasound_model(context).and_then(|_| find_scan_layout(image, context.request.task));
    if let Some(area) = context.request.scan_area {
        return diagnose_marked_area(context, image, area, detected).await;
    }
    let Some((view, layout)) = detected.and_then(|layout| Some((ScanView::new(image, &layout)?, layout)))
    else {
        return diagnose_whole_picture(context, image).await;
    };
    let pane = diagnose_view(context, view, &layout, Some(Task::Ultrasound)).await?;
    if pane.finding.is_scored() {
        return Ok(pane);
    }
    // The pane may be a layered patch of another kind of image.
    let whole = diagnose_whole_picture(context, image).await?;
    let is_other_task = whole.finding.task.is_some_and(|task| task != Task::Ultrasound);
    let needs_whole_screen = pane.finding.reason == Some(Reason::OutOfDistribution)
        && whole.finding.is_scored()
        && may_read_whole_screen(context, image, &layout);
    Ok(if is_other_task || needs_whole_screen { whole } else { pane })
}

/// Whether the whole picture may be scored although its panes are out of distribution. An interface must not hide
/// another organ, but a border may have been in the training images. So may a whole screen, unless the model has been
/// measured on detected panes, as those of photographs are.
fn may_read_whole_screen<R>(context: &DiagnosisContext<'_, R>, image: &Image, layout: &ScanLayout) -> bool {
    let pane_area: f32 = layout.panes.iter().map(|pane| pane.get_bounds().area()).sum();
    let has_only_border =
        pane_area >= MIN_BORDERED_FRACTION * Rect::from_size(image.pixels.dimensions()).area();
    let is_measured_on_panes = find_ultrasound_model(context)
        .and_then(|model| model.provenance.validation.as_ref()?.get_photograph_report())
        .is_some();
    !layout.is_photograph && (has_only_border || !is_measured_on_panes)
}

async fn diagnose_whole_picture(
    context: &DiagnosisContext<'_, impl Runtime>,
    image: &Image,
) -> Result<Diagnosis> {
    let mut image = Cow::Borrowed(image);
    if let Some(scale) = context.request.scale {
        scale.set_spacing(&mut image.to_mut().metadata);
    }
    let mut diagnosis = diagnose_screen(context, &image).await?;
    if diagnosis.finding.reason == Some(Reason::OutOfDistribution) && find_ultrasound_model(context).is_some()
    {
        diagnosis.finding.add_message(message!("rejection-mark-area"));
    }
    Ok(diagnosis)
}

/// A crop must not hide an eyepiece's rim or a sector's shape, so those are checked on what surrounds `area`.
async fn diagnose_marked_area(
    context: &DiagnosisContext<'_, impl Runtime>,
    image: &Image,
    area: Quadrilateral,
    detected: Option<ScanLayout>,
) -> Result<Diagnosis> {
    let layout = ScanLayout::from_marked_area(area, detected.as_ref());
    let Some(view) = ScanView::new(image, &layout) else {
        return Ok(Finding::from(engine_error!("area-outside")).into());
    };
    // Only ultrasound has been measured on photographs.
    let task = if layout.is_photograph { Some(Task::Ultrasound) } else { context.request.task };
    let mut diagnosis = diagnose_view(context, view, &layout, task).await?;
    let finding = &mut diagnosis.finding;

    let detected_view = detected.as_ref().and_then(|layout| ScanView::new(image, layout));
    let statistics = ImageStatistics::from_image(detected_view.as_ref().map_or(image, |view| &view.image));
    let rejection = match finding.task {
        Some(Task::Ultrasound) if is_sector_field(&statistics) => Some(RejectionReason::SectorField),
        Some(task) if task.is_stained() && is_eyepiece_photograph(&statistics) => {
            Some(RejectionReason::Eyepiece)
        }
        _ => None,
    };
    if let Some((reason, message)) = rejection.map(|rejection| rejection.describe(std::iter::empty())) {
        return Ok(Finding { scan_areas: layout.panes, ..Finding::from_reason(reason, message, task) }.into());
    }
    let has_unread_panes = detected.as_ref().is_some_and(|detected| detected.unread_pane_count > 0);
    let tissue_areas = match detected {
        Some(detected) => detected.panes.iter().map(Quadrilateral::get_bounds).collect(),
        None => vec![find_foreground_bounds(&image.pixels, get_tissue_bounds(image))],
    };
    let is_left_out = |tissue: &Rect| tissue.compute_overlap(&area.get_bounds()) < MIN_COVERED_FRACTION;
    if finding.is_scored() && (has_unread_panes || tissue_areas.iter().any(is_left_out)) {
        finding.mark_incomplete(message!("picture-part"));
    }
    Ok(diagnosis)
}

/// The request and the result are in source pixels.
async fn diagnose_view(
    context: &DiagnosisContext<'_, impl Runtime>,
    mut view: ScanView,
    layout: &ScanLayout,
    task: Option<Task>,
) -> Result<Diagnosis> {
    let request = context.request;
    if let Some(scale) = request.scale {
        scale.project(view.from_source).set_spacing(&mut view.image.metadata);
    }
    let view_bounds = Rect::from_size(view.image.pixels.dimensions());
    let user_box = request.user_box.map(|user_box| view.to_view_rect(user_box));
    let mut diagnosis = if let Some(defect) = view.defect {
        let (reason, message) = match defect {
            PhotographDefect::Glare => (Reason::Glare, message!("rejection-glare")),
            PhotographDefect::NoTissueLayers => (Reason::OutOfDistribution, message!("rejection-no-layers")),
        };
        Finding::from_reason(reason, message, request.task).into()
    } else if user_box.is_some_and(|user_box| !view_bounds.contains(user_box.centre())) {
        Finding::from_reason(Reason::BoxOffTissue, message!("area-box-outside"), task).into()
    } else {
        let send_outlines = context.on_outlines.map(|on_outlines| {
            let view = &view;
            move |contours: &[Contour]| {
                on_outlines(&Vec::from_iter(
                    contours.iter().map(|contour| Contour(map_outline(view, &contour.0))),
                ))
            }
        });
        let user_box = user_box.and_then(|user_box| user_box.intersect(&view_bounds));
        let view_context = DiagnosisContext {
            request: DiagnosisRequest { task, user_box, ..request },
            on_outlines: send_outlines.as_ref().map(|send| send as OutlineListener),
            ..*context
        };
        diagnose_screen(&view_context, &view.image).await?
    };
    move_to_source(&mut diagnosis, &view, request.user_box);
    diagnosis.finding.scan_areas = layout.panes.clone();
    if diagnosis.finding.is_scored() && layout.unread_pane_count > 0 {
        let (count, unread) = (layout.panes.len() + layout.unread_pane_count, layout.unread_pane_count);
        diagnosis.finding.mark_incomplete(message!("aggregate-panes-unread", count = count, unread = unread));
        diagnosis.finding.add_message(message!("aggregate-mark-pane"));
    }
    if layout.is_photograph {
        mark_photograph(&mut diagnosis.finding);
    }
    Ok(diagnosis)
}

/// No `likely-benign` threshold has been tested on real photographs.
fn mark_photograph(finding: &mut Finding) {
    finding.is_photograph = true;
    if finding.is_scored() {
        finding.mark_incomplete(message!("picture-photograph"));
        for lesion in &mut finding.lesions {
            (lesion.decision, lesion.is_benign_under_40) = (lesion.decision.raise_to_uncertain(), false);
        }
    } else if matches!(
        finding.reason,
        Some(Reason::Glare | Reason::Blurred | Reason::TooSmall | Reason::OutOfDistribution)
    ) {
        finding.add_message(message!("rejection-retake"));
    }
}

pub fn map_outline(view: &ScanView, outline: &[[f32; 2]]) -> Vec<[f32; 2]> {
    outline.iter().map(|&point| view.to_source(point)).collect()
}

fn move_to_source(
    Diagnosis { finding, explanation, .. }: &mut Diagnosis,
    view: &ScanView,
    user_box: Option<Rect>,
) {
    let user_box = user_box.filter(|_| finding.is_boxed);
    let move_shape = |bounds: Rect, contour: &mut Option<Vec<[f32; 2]>>| {
        *contour = contour.as_ref().map(|outline| map_outline(view, outline));
        let outline_bounds = contour.as_ref().map(|outline| Rect::from_points(outline).round_edges());
        user_box.or(outline_bounds).unwrap_or_else(|| view.to_source_rect(bounds))
    };
    finding.bounds = finding.bounds.map(|bounds| move_shape(bounds, &mut finding.contour));
    for lesion in &mut finding.lesions {
        lesion.bounds = move_shape(lesion.bounds, &mut lesion.contour);
    }
    let tile_bounds = finding.tiles.as_mut().map(|tiles| &mut tiles.bounds);
    for bounds in finding.candidates.iter_mut().chain(tile_bounds) {
        *bounds = view.to_source_rect(*bounds);
    }
    for SaliencyMap { bounds, columns, values, .. } in &mut explanation.saliency_maps {
        let map = ProbabilityMap { region: *bounds, grid_size: *columns, values: std::mem::take(values) };
        *bounds = view.to_source_rect(*bounds);
        *values = ProbabilityMap::from_fn(*bounds, *columns, |point| {
            map.interpolate(project_point(view.from_source, point))
        })
        .values;
    }
}
