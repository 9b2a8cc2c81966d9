//! One decision for a clip from full readings of its frames: all of a short one, and otherwise a sample.

use std::collections::btree_map::{BTreeMap, Entry};

use super::tracking::{Observation, link_observations};
use super::{Diagnosis, DiagnosisContext, Finding, LesionTrack, diagnose_frame};
use crate::Result;
use crate::imaging::FrameSource;
use crate::metrics::Decision;
use crate::nn::Runtime;

/// Frames sampled evenly from a loop. A shorter loop is read whole.
pub const SAMPLE_COUNT: u32 = 12;
/// With one sample in this many suspicious, a loop is suspicious whatever the frames between them show.
const PERSISTENCE_RATIO: usize = 4;

/// A frame that fails to decode gives a finding with the error.
pub async fn diagnose_frame_at(
    context: &DiagnosisContext<'_, impl Runtime>,
    frames: &impl FrameSource,
    frame_index: u32,
) -> Result<Diagnosis> {
    match frames.decode_frame(frame_index).await {
        Ok(frame) => diagnose_frame(context, &frame).await,
        Err(cause) => Ok(Finding::from(cause).into()),
    }
}

pub async fn diagnose_loop(
    context: &DiagnosisContext<'_, impl Runtime>,
    frame_count: u32,
    frames: &impl FrameSource,
) -> Result<Diagnosis> {
    let diagnose_index = async |index: u32| diagnose_frame_at(context, frames, index).await;
    let sampled_indices = sample_frames(frame_count, SAMPLE_COUNT);
    frames.schedule_frames(&sampled_indices);
    let mut diagnoses = BTreeMap::new();
    for index in sampled_indices {
        diagnoses.insert(index, diagnose_index(index).await?);
    }
    // False positives add up over frames, so one suspicious frame counts only if a neighbour agrees.
    let mut suspicious_frames = list_suspicious_frames(&diagnoses);
    let mut is_persistent = PERSISTENCE_RATIO * suspicious_frames.len() >= diagnoses.len();
    while !is_persistent && let Some(index) = suspicious_frames.pop() {
        for neighbour in [index.wrapping_sub(1), index + 1].into_iter().filter(|&index| index < frame_count) {
            if let Entry::Vacant(entry) = diagnoses.entry(neighbour) {
                entry.insert(diagnose_index(neighbour).await?);
            }
            is_persistent |= diagnoses[&neighbour].finding.is_suspicious();
        }
    }
    Ok(aggregate_frames(diagnoses, frame_count, is_persistent))
}

/// Returns the middle frame of each of up to `max_count` equal parts.
pub fn sample_frames(frame_count: u32, max_count: u32) -> Vec<u32> {
    let sample_count = frame_count.min(max_count);
    (0..sample_count).map(|part| (2 * part + 1) * frame_count / (2 * sample_count)).collect()
}

fn list_suspicious_frames(diagnoses: &BTreeMap<u32, Diagnosis>) -> Vec<u32> {
    diagnoses
        .iter()
        .filter(|(_, diagnosis)| diagnosis.finding.is_suspicious())
        .map(|(&index, _)| index)
        .collect()
}

/// Returns the highest probability that a lesion reaches on two adjacent frames, or on one frame in
/// [`PERSISTENCE_RATIO`]. An age then applies the loop's rule to it, without the frames.
fn compute_persistent_probability(diagnoses: &BTreeMap<u32, Diagnosis>) -> Option<f32> {
    let get_probability = |index: u32| {
        let finding = &diagnoses.get(&index)?.finding;
        finding.probability.filter(|_| finding.decision != Some(Decision::NoLesionFound))
    };
    let mut descending: Vec<f32> = diagnoses.keys().filter_map(|&index| get_probability(index)).collect();
    descending.sort_by(|a, b| b.total_cmp(a));
    let frequent_probability = descending.get(diagnoses.len().div_ceil(PERSISTENCE_RATIO) - 1).copied();
    let adjacent_probabilities =
        diagnoses.keys().filter_map(|&index| Some(get_probability(index)?.min(get_probability(index + 1)?)));
    adjacent_probabilities.chain(frequent_probability).reduce(f32::max)
}

/// Links the lesions of `diagnoses`. Each track has the call of its worst frame, unless the loop's rule withholds it.
fn list_tracks(diagnoses: &BTreeMap<u32, Diagnosis>, is_persistent: bool) -> Vec<LesionTrack> {
    let observations = diagnoses.iter().map(|(&frame_index, diagnosis)| {
        let lesions = diagnosis.finding.lesions.iter();
        lesions
            .filter_map(|lesion| {
                Some(Observation { frame_index, outline: lesion.contour.clone()?, value: lesion })
            })
            .collect()
    });
    let mut tracks = Vec::new();
    for track in link_observations(observations) {
        let worst = track
            .iter()
            .max_by(|a, b| a.value.probability.total_cmp(&b.value.probability))
            .expect("a track has a frame");
        let mut summary = LesionTrack::new(&track, worst.frame_index);
        summary.set_result(worst.value.probability, worst.value.decision, is_persistent && track.len() > 1);
        tracks.push(summary);
    }
    LesionTrack::sort_by_suspicion(&mut tracks);
    tracks
}

/// Returns the most suspicious of `diagnoses`, which are by frame index and not empty, with the loop's decision.
fn aggregate_frames(diagnoses: BTreeMap<u32, Diagnosis>, frame_count: u32, is_persistent: bool) -> Diagnosis {
    let suspicious_count = list_suspicious_frames(&diagnoses).len();
    let scored_count = diagnoses.values().filter(|diagnosis| diagnosis.finding.is_scored()).count() as u32;
    let is_negative_under_40 = diagnoses.values().all(|diagnosis| diagnosis.finding.is_negative_under_40());
    let persistent_probability = compute_persistent_probability(&diagnoses);
    let tracks = list_tracks(&diagnoses, is_persistent);
    // `min_by` in descending order takes the first of equal frames.
    let worst = diagnoses
        .into_iter()
        .min_by(|(_, a), (_, b)| b.finding.get_part_priority().total_cmp(&a.finding.get_part_priority()));
    let (index, mut diagnosis) = worst.expect("a loop has a frame");
    let finding = &mut diagnosis.finding;
    finding.frame = Some(index + 1);
    finding.frame_count = Some(frame_count);
    if !finding.is_scored() {
        return diagnosis;
    }
    finding.is_aggregate = true;
    finding.tracks = tracks;
    finding.is_benign_under_40 &= is_negative_under_40;
    finding.persistent_probability = persistent_probability;
    finding.add_message(message!(
        "aggregate-frames",
        frame = index + 1,
        count = frame_count,
        read = scored_count,
        suspicious = suspicious_count
    ));
    if suspicious_count > 0 && !is_persistent {
        finding.decision = Some(Decision::Uncertain);
        finding.add_message(message!("aggregate-isolated-frame"));
    }
    if scored_count < frame_count {
        finding.mark_incomplete(message!("aggregate-frames-unread", unread = frame_count - scored_count));
    }
    diagnosis
}

#[test]
fn samples_cover_a_short_loop_and_spread_over_a_long_one() {
    assert_eq!(sample_frames(5, 12), [0, 1, 2, 3, 4]);
    assert_eq!(sample_frames(120, 12), (5..120).step_by(10).collect::<Vec<_>>());
}
