//! One pass of a model's own network over each pane of a clip's frame. It needs no encoder.

use super::DiagnosisContext;
use super::picture::map_outline;
use super::tracking::Observation;
use crate::Result;
use crate::features::OnlineFeatureProvider;
use crate::imaging::{Image, Pane};
use crate::input_checks::{find_scan_layout, split_at_seam};
use crate::math::sigmoid;
use crate::model::{LesionCandidate, Model};
use crate::nn::Runtime;
use crate::scan_area::{ScanLayout, ScanView};

/// The panes are detected again after this many scans.
const LAYOUT_INTERVAL: usize = 4;

#[derive(Clone, Copy)]
pub struct ScanScores {
    /// That it is a lesion.
    pub confidence: f32,
    /// That it is a cancer. It ranks frames and tracks, and is not calibrated.
    pub priority: f32,
}

/// Scans the frames of one clip, in order.
pub struct FrameScanner<'a, R> {
    context: &'a DiagnosisContext<'a, R>,
    model: &'a Model,
    scan_count: usize,
    layout: Option<ScanLayout>,
    /// In the view's pixels. Empty if the view is one pane.
    panes: Vec<Pane>,
}

impl<'a, R: Runtime> FrameScanner<'a, R> {
    pub fn new(context: &'a DiagnosisContext<'a, R>, model: &'a Model) -> Self {
        FrameScanner { context, model, scan_count: 0, layout: None, panes: Vec::new() }
    }

    fn create_view(&mut self, frame: Image) -> ScanView {
        // A hand-held camera moves, whereas an interface seldom does.
        let is_stale = self.scan_count.is_multiple_of(LAYOUT_INTERVAL)
            || self.layout.as_ref().is_some_and(|layout| layout.is_photograph);
        self.scan_count += 1;
        if is_stale {
            let detected = find_scan_layout(&frame, None);
            self.layout = match self.context.request.scan_area {
                Some(area) => Some(ScanLayout::from_marked_area(area, detected.as_ref())),
                None => detected,
            };
        }
        let view = self
            .layout
            .as_ref()
            .and_then(|layout| ScanView::new(&frame, layout))
            .unwrap_or_else(|| frame.into());
        if is_stale {
            self.panes = match &view.image.metadata.panes[..] {
                [] | [_] => split_at_seam(&view.image, None).map(Vec::from).unwrap_or_default(),
                panes => panes.to_vec(),
            };
        }
        view
    }

    /// Returns the candidates of every pane, in source pixels.
    pub async fn scan_frame(&mut self, frame: Image) -> Result<Vec<Observation<ScanScores>>> {
        let frame_index = frame.metadata.frame_index;
        let mut view = self.create_view(frame);
        let FrameScanner { context, model, panes, .. } = self;
        let mut observations = Vec::new();
        for index in 0..panes.len().max(1) {
            if let Some(&pane) = panes.get(index) {
                view.image.metadata.select_pane(pane);
            }
            let provider =
                OnlineFeatureProvider::new(context.runtime, model.recipe.preprocessing.apply(&view.image));
            for LesionCandidate { contour, confidence, cancer_logit, .. } in
                model.scan_image(&provider).await?
            {
                let value = ScanScores { confidence, priority: confidence * sigmoid(cancer_logit) };
                observations.push(Observation {
                    frame_index,
                    outline: map_outline(&view, &contour.0),
                    value,
                });
            }
        }
        Ok(observations)
    }
}
