//! The result for one image or row. Its serialized names are the public JSON and npm interface.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{LesionTrack, SuggestedDescriptor};
use crate::labels::Class;
use crate::metrics::Decision;
use crate::model::{CalibratedRegion, Model};
use crate::recipe::Task;
use crate::segmentation::Dimensions;
use crate::{Age, Error, Message, Quadrilateral, Reason, Rect};

/// A finding's message names this many of the most probable classes.
const MAX_NAMED_CLASSES: usize = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    Ok,
    NeedsBox,
    Refused,
    Error,
}

/// The result for one image. With several lesions, the top-level fields describe the most suspicious.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Finding {
    pub status: Status,
    pub task: Option<Task>,
    /// Of malignancy, at the prevalence of the model's training set, and adjusted for `age`. A model with no cancer class gives neither
    /// this nor a call.
    pub probability: Option<f32>,
    #[serde(rename = "call")]
    pub decision: Option<Decision>,
    #[serde(rename = "box")]
    pub bounds: Option<Rect>,
    /// A closed polygon of `[x, y]` pixels.
    #[serde(rename = "outline")]
    pub contour: Option<Vec<[f32; 2]>>,
    pub message: Option<Message>,
    /// Why there is no score. It is present unless `status` is `ok`.
    #[serde(default)]
    pub reason: Option<Reason>,
    /// The version of the model that gave the result.
    #[serde(rename = "model")]
    pub model_version: Option<String>,
    /// Whether the user drew the box.
    #[serde(rename = "boxed")]
    pub is_boxed: bool,
    /// Most suspicious first.
    pub lesions: Vec<Lesion>,
    /// Proposed boxes, most probable first.
    pub candidates: Vec<Rect>,
    pub tiles: Option<TileMap>,
    /// The frame that this describes, from 1. Absent for a table row and for a file that could not be decoded.
    #[serde(default)]
    pub frame: Option<u32>,
    #[serde(default)]
    pub frame_count: Option<u32>,
    /// Whether the call combines frames or tiles, so that metrics for single images do not apply to it.
    #[serde(default)]
    pub is_aggregate: bool,
    /// Whether it was refused for the body part in its tags, which the user may contradict.
    #[serde(default)]
    pub is_other_organ: bool,
    /// The patient's age, if one was given and the model uses it.
    #[serde(default)]
    pub age: Option<Age>,
    /// Whether the patient has a warning sign.
    #[serde(default)]
    pub has_warning_sign: bool,
    /// Whether its model did no better than chance on unseen patients.
    #[serde(default)]
    pub is_at_chance: bool,
    /// With an `age`, or a warning sign that raised the call: the result without them.
    #[serde(default)]
    pub image_only: Option<ImageOnlyResult>,
    /// Whether the image passes the `likely-benign` threshold for a patient under 40. It does not depend on `age`.
    #[serde(default)]
    pub is_benign_under_40: bool,
    /// For a clip: the highest probability that a lesion has on enough frames to set the call. It is of the
    /// image alone.
    #[serde(default)]
    pub persistent_probability: Option<f32>,
    /// The panes that were read, where the picture shows more than them.
    #[serde(default)]
    pub scan_areas: Vec<Quadrilateral>,
    /// Whether the picture is a photograph of a screen.
    #[serde(default)]
    pub is_photograph: bool,
    /// For a clip: each lesion over its frames, most suspicious first.
    #[serde(default)]
    pub tracks: Vec<LesionTrack>,
    /// A probability for each class, from a model with other classes than benign and malignant. `message` names
    /// the most probable.
    #[cfg_attr(not(target_arch = "wasm32"), serde(default, skip_serializing_if = "BTreeMap::is_empty"))]
    #[cfg_attr(target_arch = "wasm32", serde(skip))]
    pub classes: BTreeMap<String, f32>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ImageOnlyResult {
    pub probability: f32,
    #[serde(rename = "call")]
    pub decision: Decision,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Lesion {
    #[serde(rename = "box")]
    pub bounds: Rect,
    #[serde(rename = "outline")]
    pub contour: Option<Vec<[f32; 2]>>,
    pub probability: f32,
    #[serde(rename = "call")]
    pub decision: Decision,
    /// As in [`Finding`].
    #[serde(default)]
    pub is_benign_under_40: bool,
    pub dimensions: Option<Dimensions>,
    /// `dimensions` as sentences.
    pub measures: Vec<Message>,
    /// Only those that agreed with the labels of held-out patients.
    #[serde(default)]
    pub descriptors: Vec<SuggestedDescriptor>,
}

/// A probability for each tile of a larger image.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct TileMap {
    /// The area that the tiles divide evenly.
    #[serde(rename = "box")]
    pub bounds: Rect,
    pub columns: usize,
    pub rows: usize,
    /// Row-major. A tile that was not scored, such as empty glass, has none.
    pub probabilities: Vec<Option<f32>>,
}

impl Finding {
    fn new(status: Status, task: Option<Task>) -> Self {
        Finding {
            status,
            task,
            probability: None,
            decision: None,
            bounds: None,
            contour: None,
            message: None,
            reason: None,
            model_version: None,
            is_boxed: false,
            lesions: Vec::new(),
            candidates: Vec::new(),
            tiles: None,
            frame: None,
            frame_count: None,
            is_aggregate: false,
            is_other_organ: false,
            age: None,
            has_warning_sign: false,
            is_at_chance: false,
            image_only: None,
            is_benign_under_40: false,
            persistent_probability: None,
            scan_areas: Vec::new(),
            is_photograph: false,
            tracks: Vec::new(),
            classes: BTreeMap::new(),
        }
    }

    /// Returns a finding with no score, whose status follows from `reason`.
    pub fn from_reason(reason: Reason, message: Message, task: Option<Task>) -> Self {
        let status = match reason {
            Reason::BoxRequired => Status::NeedsBox,
            _ if reason.is_error() => Status::Error,
            _ => Status::Refused,
        };
        let is_other_organ = reason == Reason::OtherOrgan;
        Finding { message: Some(message), reason: Some(reason), is_other_organ, ..Finding::new(status, task) }
    }

    /// Returns a finding with the scores of `region`, and with no geometry.
    pub(super) fn from_scores(model: &Model, region: &CalibratedRegion) -> Self {
        let mut finding = Finding {
            probability: region.prediction.map(|prediction| prediction.probability),
            decision: region.prediction.map(|prediction| get_shown_decision(model, prediction.decision)),
            is_benign_under_40: region.prediction.is_some_and(|prediction| prediction.is_benign_under_40),
            model_version: Some(model.get_version().into()),
            ..Finding::new(Status::Ok, Some(model.recipe.task))
        };
        if model.classes.len() > 2 || !Class::are_binary(&model.classes) {
            let labels = model.classes.iter().map(|class| class.label.clone());
            let mut ranking: Vec<(String, f32)> =
                labels.zip(region.class_probabilities.iter().copied()).collect();
            ranking.sort_by(|(_, a), (_, b)| b.total_cmp(a));
            let named_classes = ranking.iter().take(MAX_NAMED_CLASSES).map(|(label, probability)| {
                message!("classes-probability", label = label, percent = to_display_percent(*probability))
            });
            finding
                .add_message(message!("classes-most-probable", classes = Message::join(named_classes, ", ")));
            finding.classes = ranking.into_iter().collect();
            if finding.decision.is_none() {
                finding.add_message(message!("card-no-call"));
            }
        }
        if finding.decision.is_some() && model.is_at_chance() {
            finding.is_at_chance = true;
            finding.add_message(message!("advice-at-chance"));
        }
        finding
    }

    pub fn is_scored(&self) -> bool {
        self.status == Status::Ok
    }

    /// Iterates over all its text, in a fixed order.
    pub fn iter_messages_mut(&mut self) -> impl Iterator<Item = &mut Message> {
        let lesion_messages = self.lesions.iter_mut().flat_map(|Lesion { measures, descriptors, .. }| {
            measures.iter_mut().chain(descriptors.iter_mut().map(|suggestion| &mut suggestion.text))
        });
        self.message.iter_mut().chain(lesion_messages)
    }

    pub(super) fn is_suspicious(&self) -> bool {
        self.decision == Some(Decision::Suspicious)
    }

    /// Whether, as one pane or frame of a file, it lets the whole be `likely-benign` for a patient under 40.
    pub(super) fn is_negative_under_40(&self) -> bool {
        self.decision
            .is_some_and(|decision| decision.lower_for_under_40(self.is_benign_under_40).is_negative())
    }

    pub(super) fn add_message(&mut self, message: Message) {
        self.message = Some(Message::join(self.message.take().into_iter().chain([message]), " "));
    }

    /// Adds a `message` that part of the image was not read, and raises a negative decision to `uncertain`,
    /// at any age.
    pub(super) fn mark_incomplete(&mut self, message: Message) {
        self.decision = self.decision.map(Decision::raise_to_uncertain);
        self.is_benign_under_40 = false;
        self.add_message(message);
    }

    /// Returns a sort key for the panes or frames of one file: those with a score by priority, then the others.
    pub(super) fn get_part_priority(&self) -> f32 {
        match self.status {
            Status::Ok => self.get_triage_priority(),
            Status::NeedsBox => -1.0,
            Status::Refused => -2.0,
            Status::Error => -3.0,
        }
    }

    /// Returns a sort key: by decision, then by probability. An image with no score ranks below `uncertain` and
    /// above the negative decisions, since nothing is known of it.
    pub fn get_triage_priority(&self) -> f32 {
        let rank = match self.decision {
            Some(Decision::Suspicious) => 8.0,
            Some(Decision::Uncertain) => 6.0,
            None => 4.0,
            Some(Decision::LikelyBenign) => 2.0,
            Some(Decision::NoLesionFound) => 0.0,
        };
        rank + self.probability.unwrap_or(0.0)
    }
}

impl From<Error> for Finding {
    fn from(error: Error) -> Self {
        Finding::from_reason(Reason::from(&error), error.0, None)
    }
}

/// A model that is no better than chance shows every decision as `uncertain`.
pub(super) fn get_shown_decision(model: &Model, decision: Decision) -> Decision {
    if model.is_at_chance() { Decision::Uncertain } else { decision }
}

/// Returns a whole percentage in `1..=99`, since 0 or 100 would read as certainty.
pub fn to_display_percent(probability: f32) -> f32 {
    (100.0 * probability).round().clamp(1.0, 99.0)
}
