//! One decision for each lesion of an ultrasound clip. The network scans the frames, its outlines are linked into
//! tracks, and the best frames of each track get the full reading.

use std::collections::{BTreeMap, BTreeSet};

use super::cine::{SAMPLE_COUNT, diagnose_frame_at, diagnose_loop, sample_frames};
use super::frame_cache::FrameCache;
use super::routing::find_ultrasound_model;
use super::scanning::{FrameScanner, ScanScores};
use super::tracking::{Observation, link_observations};
use super::{Diagnosis, DiagnosisContext, Finding, LesionTrack};
use crate::Result;
use crate::imaging::{FrameSource, Image};
use crate::input_checks::check_acquisition;
use crate::math::logit;
use crate::metrics::{Decision, DecisionMode};
use crate::nn::Runtime;
use crate::recipe::Task;

/// Frames that are scanned for each second, and in all.
const SCANS_PER_SECOND: f32 = 3.0;
const MIN_SCAN_COUNT: u32 = 24;
const MAX_SCAN_COUNT: u32 = 900;
/// For a file that states none.
const DEFAULT_FRAME_RATE: f32 = 20.0;
/// A clip gets full readings for one track in this many scanned frames, within the limits below.
const SCANS_PER_READ_TRACK: usize = 15;
const MIN_READ_TRACKS: usize = 2;
const MAX_READ_TRACKS: usize = 12;
/// A track's call is the median of this many frames.
const READINGS_PER_TRACK: usize = 3;
/// The network's mean confidence in those frames, for any track but the most suspicious.
const MIN_CONFIDENCE: f32 = 0.85;
/// See [`ScannedTrack::outweighs_chance`]. Both were chosen on clips that were simulated from BUSI.
const MAX_DOUBT: f32 = 0.05;
const MARGIN_WEIGHT: f32 = 0.6;
/// A shorter clip is judged as if it were this long, up to this many stretches.
const REFERENCE_SECONDS: f32 = 10.0;
const MAX_REFERENCE_STRETCHES: f32 = 5.0;

/// What a track's call depends on, besides its own frames.
#[derive(Clone, Copy)]
struct Criteria {
    scan_count: usize,
    seconds: f32,
    suspicious_threshold: f32,
}

/// The observations of one lesion, in the order of their frames.
struct ScannedTrack {
    observations: Vec<Observation<ScanScores>>,
    /// The indices of those that get the full reading, most suspicious first.
    best_indices: Vec<usize>,
}

/// A full reading of a track's lesion in one frame.
#[derive(Clone, Copy)]
struct Reading {
    frame_index: u32,
    probability: f32,
    decision: Decision,
}

/// `image` is any frame of the clip. One that is short, or that no network can scan, is left to [`diagnose_loop`].
pub async fn diagnose_clip(
    context: &DiagnosisContext<'_, impl Runtime>,
    image: &Image,
    frames: &impl FrameSource,
) -> Result<Diagnosis> {
    let frame_count = image.metadata.frame_count;
    let is_scannable = frame_count > SAMPLE_COUNT
        && context.request.user_box.is_none()
        && context.request.validate().is_ok()
        && check_acquisition(&image.metadata, Some(Task::Ultrasound)).is_none();
    let Some(model) = find_ultrasound_model(context).filter(|model| is_scannable && model.can_scan()) else {
        return diagnose_loop(context, frame_count, frames).await;
    };
    let seconds = frame_count as f32 / image.metadata.frame_rate.unwrap_or(DEFAULT_FRAME_RATE);
    let scan_indices = sample_frames(
        frame_count,
        ((SCANS_PER_SECOND * seconds) as u32).clamp(MIN_SCAN_COUNT, MAX_SCAN_COUNT),
    );
    frames.schedule_frames(&scan_indices);
    let (mut scanner, mut scans) = (FrameScanner::new(context, model), Vec::new());
    let mut cache = FrameCache::new(frames);
    for &frame_index in &scan_indices {
        if let Ok(frame) = frames.decode_frame(frame_index).await {
            let observations = scanner.scan_frame(frame.clone()).await?;
            if let Some(priority) = observations.iter().map(|seen| seen.value.priority).reduce(f32::max) {
                cache.insert_frame(frame, priority);
            }
            scans.push(observations);
        }
    }
    let scan_count = scans.len();
    let tracks = select_tracks(scans);
    let read_count =
        (scan_count / SCANS_PER_READ_TRACK).clamp(MIN_READ_TRACKS, MAX_READ_TRACKS).min(tracks.len());
    let diagnoses = read_best_frames(context, &cache, &tracks[..read_count]).await?;
    if diagnoses
        .values()
        .all(|diagnosis| diagnosis.finding.task != Some(Task::Ultrasound) || !diagnosis.finding.is_scored())
    {
        // Another model may take it, or other frames may be readable.
        return diagnose_loop(context, frame_count, frames).await;
    }
    let rule = model.rules.get_rule(DecisionMode::DetectedLesion).expect("the model detects lesions");
    let criteria = Criteria { scan_count, seconds, suspicious_threshold: rule.thresholds.suspicious };
    Ok(aggregate_tracks(&tracks, diagnoses, criteria, frame_count))
}

/// Returns the tracks that show a clear lesion twice, most suspicious first. The first is kept however faint.
fn select_tracks(scans: Vec<Vec<Observation<ScanScores>>>) -> Vec<ScannedTrack> {
    let mut tracks: Vec<ScannedTrack> = link_observations(scans).into_iter().map(ScannedTrack::new).collect();
    tracks.sort_by(|a, b| b.compute_priority().total_cmp(&a.compute_priority()));
    let mut tracks = tracks.into_iter();
    let first = tracks.next();
    let is_clear =
        |track: &ScannedTrack| track.observations.len() > 1 && track.compute_confidence() >= MIN_CONFIDENCE;
    first.into_iter().chain(tracks.filter(is_clear)).collect()
}

/// Returns the diagnoses by frame index. A track's last frame is skipped where its others agree.
async fn read_best_frames(
    context: &DiagnosisContext<'_, impl Runtime>,
    frames: &impl FrameSource,
    tracks: &[ScannedTrack],
) -> Result<BTreeMap<u32, Diagnosis>> {
    let frame_indices: BTreeSet<u32> =
        tracks.iter().flat_map(|track| track.list_best().map(|seen| seen.frame_index)).collect();
    frames.schedule_frames(&Vec::from_iter(frame_indices.iter().copied()));
    let mut diagnoses = BTreeMap::new();
    for frame_index in frame_indices {
        let is_needed = |track: &ScannedTrack| {
            let readings = track.list_readings(&diagnoses);
            let suspicious_count =
                readings.iter().filter(|reading| reading.decision == Decision::Suspicious).count();
            let majority_count = suspicious_count.max(readings.len() - suspicious_count);
            2 * majority_count < READINGS_PER_TRACK
                && track.list_best().any(|seen| seen.frame_index == frame_index)
        };
        if tracks.iter().any(is_needed) {
            diagnoses.insert(frame_index, diagnose_frame_at(context, frames, frame_index).await?);
        }
    }
    Ok(diagnoses)
}

/// Returns the diagnosis of the frame that gave the most suspicious track its call. One of `diagnoses` has a score.
fn aggregate_tracks(
    tracks: &[ScannedTrack],
    mut diagnoses: BTreeMap<u32, Diagnosis>,
    criteria: Criteria,
    frame_count: u32,
) -> Diagnosis {
    let mut summaries: Vec<LesionTrack> =
        tracks.iter().map(|track| track.create_summary(&diagnoses, criteria)).collect();
    LesionTrack::sort_by_suspicion(&mut summaries);
    let read_count = diagnoses.values().filter(|diagnosis| diagnosis.finding.is_scored()).count();
    let frame = summaries[0].frame;
    let mut diagnosis = diagnoses.remove(&(frame - 1)).expect("the first track has a reading");
    let finding = &mut diagnosis.finding;
    let is_withheld = finding.is_suspicious() && summaries[0].decision != Some(Decision::Suspicious);
    (finding.frame, finding.frame_count, finding.is_aggregate) = (Some(frame), Some(frame_count), true);
    finding.decision = summaries[0].decision;
    finding.persistent_probability = summaries
        .iter()
        .filter(|track| track.is_persistent)
        .filter_map(|track| track.probability)
        .reduce(f32::max);
    finding.mark_incomplete(message!(
        "aggregate-clip",
        frame = frame,
        count = frame_count,
        scanned = criteria.scan_count,
        read = read_count
    ));
    if is_withheld {
        finding.add_message(message!("aggregate-fleeting-lesion"));
    }
    if let unread_count @ 1.. = summaries.iter().filter(|track| track.decision.is_none()).count() {
        finding.add_message(message!("aggregate-lesions-unread", count = unread_count));
    }
    finding.tracks = summaries;
    diagnosis
}

impl ScannedTrack {
    fn new(observations: Vec<Observation<ScanScores>>) -> Self {
        let mut best_indices = Vec::from_iter(0..observations.len());
        best_indices
            .sort_by(|&a, &b| observations[b].value.priority.total_cmp(&observations[a].value.priority));
        best_indices.truncate(READINGS_PER_TRACK);
        ScannedTrack { observations, best_indices }
    }

    fn list_best(&self) -> impl Iterator<Item = &Observation<ScanScores>> {
        self.best_indices.iter().map(|&index| &self.observations[index])
    }

    /// A missing frame counts as 0, so a brief track ranks low.
    fn compute_priority(&self) -> f32 {
        self.list_best().map(|seen| seen.value.priority).sum()
    }

    fn compute_confidence(&self) -> f32 {
        self.list_best().map(|seen| seen.value.confidence).sum::<f32>() / self.list_best().count() as f32
    }

    /// Returns those of its best frames that have a score, most probable cancer first.
    fn list_readings(&self, diagnoses: &BTreeMap<u32, Diagnosis>) -> Vec<Reading> {
        let find_reading = |seen: &Observation<ScanScores>| {
            let finding: &Finding = &diagnoses.get(&seen.frame_index)?.finding;
            // The full reading can outline other tissue than the scan did. Its call for the frame then stands.
            let (probability, decision) =
                match finding.lesions.iter().find(|lesion| seen.compute_iou(lesion.bounds) > 0.0) {
                    Some(lesion) => (lesion.probability, lesion.decision),
                    None => finding.probability.zip(finding.decision)?,
                };
            Some(Reading { frame_index: seen.frame_index, probability, decision })
        };
        let mut readings: Vec<Reading> = self.list_best().filter_map(find_reading).collect();
        readings.sort_by(|a, b| b.decision.cmp(&a.decision).then(b.probability.total_cmp(&a.probability)));
        readings
    }

    fn create_summary(&self, diagnoses: &BTreeMap<u32, Diagnosis>, criteria: Criteria) -> LesionTrack {
        let readings = self.list_readings(diagnoses);
        let Some(median) = readings.get(readings.len() / 2) else {
            return LesionTrack::new(
                &self.observations,
                self.list_best().next().map_or(0, |seen| seen.frame_index),
            );
        };
        let mut summary = LesionTrack::new(&self.observations, median.frame_index);
        let margin = logit(median.probability) - logit(criteria.suspicious_threshold);
        let is_persistent = readings.len() > 1 && self.outweighs_chance(margin, criteria);
        summary.set_result(median.probability, median.decision, is_persistent);
        summary
    }

    /// A clip has a chance of a false alarm for each stretch of this track's length. The more stretches, the surer the
    /// network must be of the lesion, or else the larger the `margin` of its logit over the suspicious threshold.
    fn outweighs_chance(&self, margin: f32, criteria: Criteria) -> bool {
        let own_count = criteria.scan_count as f32 / self.observations.len() as f32;
        let reference_count = (own_count * REFERENCE_SECONDS / criteria.seconds).min(MAX_REFERENCE_STRETCHES);
        let stretch_count = own_count.max(reference_count);
        (1.0 - self.compute_confidence()) * stretch_count <= MAX_DOUBT
            || margin >= MARGIN_WEIGHT * stretch_count.ln()
    }
}
