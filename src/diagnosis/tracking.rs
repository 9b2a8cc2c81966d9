//! Following lesions across the frames of a clip.

use serde::{Deserialize, Serialize};

use crate::Rect;
use crate::metrics::Decision;

/// Outlines whose boxes overlap this much, as intersection over union, are of one lesion.
const MIN_IOU: f32 = 0.3;
/// A track ends once this many examined frames in a row lack its lesion.
const MAX_GAP: usize = 2;

/// One lesion of a clip. The serialized names are the public JSON and npm interface.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct LesionTrack {
    /// The frame that gave its call, from 1.
    pub frame: u32,
    /// Absent if none of its frames was read in full.
    pub probability: Option<f32>,
    /// `suspicious` or `uncertain`.
    #[serde(rename = "call")]
    pub decision: Option<Decision>,
    /// Whether it shows clearly enough, for long enough, to be called suspicious.
    pub is_persistent: bool,
    /// In the order of their frames.
    pub sightings: Vec<Sighting>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Sighting {
    /// From 1.
    pub frame: u32,
    /// A closed polygon of `[x, y]` pixels.
    pub outline: Vec<[f32; 2]>,
}

/// An outline in one frame, with what is known of it.
pub(super) struct Observation<T> {
    pub frame_index: u32,
    pub outline: Vec<[f32; 2]>,
    pub value: T,
}

impl<T> Observation<T> {
    pub fn compute_iou(&self, bounds: Rect) -> f32 {
        Rect::from_points(&self.outline).compute_iou(&bounds)
    }
}

impl LesionTrack {
    /// Returns a track with no call.
    pub(super) fn new<T>(observations: &[Observation<T>], frame_index: u32) -> Self {
        let to_sighting =
            |seen: &Observation<T>| Sighting { frame: seen.frame_index + 1, outline: seen.outline.clone() };
        let sightings = observations.iter().map(to_sighting).collect();
        LesionTrack {
            frame: frame_index + 1,
            probability: None,
            decision: None,
            is_persistent: false,
            sightings,
        }
    }

    /// No `likely-benign` threshold has been tested on tracks.
    pub(super) fn set_result(&mut self, probability: f32, decision: Decision, is_persistent: bool) {
        let is_suspicious = is_persistent && decision == Decision::Suspicious;
        self.decision = Some(if is_suspicious { Decision::Suspicious } else { Decision::Uncertain });
        (self.probability, self.is_persistent) = (Some(probability), is_persistent);
    }

    /// Most suspicious first.
    pub(super) fn sort_by_suspicion(tracks: &mut [LesionTrack]) {
        let get_probability = |track: &LesionTrack| track.probability.unwrap_or(0.0);
        tracks.sort_by(|a, b| {
            b.decision.cmp(&a.decision).then(get_probability(b).total_cmp(&get_probability(a)))
        });
    }
}

/// Groups the observations of each examined frame, in order, into tracks.
pub(super) fn link_observations<T>(
    frames: impl IntoIterator<Item = Vec<Observation<T>>>,
) -> Vec<Vec<Observation<T>>> {
    let mut tracks: Vec<Vec<Observation<T>>> = Vec::new();
    // The index of each track that may go on, and the position of the examined frame that last had its lesion.
    let mut open_tracks: Vec<(usize, usize)> = Vec::new();
    for (position, observations) in frames.into_iter().enumerate() {
        open_tracks.retain(|&(_, last_position)| position - last_position <= MAX_GAP + 1);
        for observation in observations {
            let bounds = Rect::from_points(&observation.outline);
            let compute_iou =
                |index: usize| tracks[index].last().map_or(0.0, |last| last.compute_iou(bounds));
            let matches = open_tracks
                .iter_mut()
                .filter(|(index, last_position)| *last_position < position && compute_iou(*index) >= MIN_IOU);
            if let Some((index, last_position)) =
                matches.max_by(|a, b| compute_iou(a.0).total_cmp(&compute_iou(b.0)))
            {
                *last_position = position;
                tracks[*index].push(observation);
            } else {
                open_tracks.push((tracks.len(), position));
                tracks.push(vec![observation]);
            }
        }
    }
    tracks
}

#[test]
fn a_track_follows_a_moving_lesion_over_a_short_gap_and_not_over_a_long_one() {
    // The x of each lesion in each frame.
    let frames: [&[f32]; 9] = [&[0.0, 500.0], &[20.0], &[], &[], &[40.0], &[], &[], &[], &[40.0, 45.0]];
    let observations = (0..).zip(frames).map(|(frame_index, xs)| {
        xs.iter()
            .map(|&x| Observation { frame_index, outline: vec![[x, 0.0], [x + 100.0, 80.0]], value: () })
            .collect()
    });
    let tracks = link_observations(observations);
    let frame_indices = tracks.iter().map(|track| Vec::from_iter(track.iter().map(|seen| seen.frame_index)));
    assert_eq!(frame_indices.collect::<Vec<_>>(), [&[0, 1, 4][..], &[0], &[8], &[8]]);
}
