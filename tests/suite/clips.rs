//! Scanning and tracking by the shipped ultrasound model, on clips that are built from stills.

use std::cell::RefCell;

use agatha::diagnosis::{DiagnosisRequest, Finding, ImageFile};
use agatha::imaging::{FrameSource, Image};
use agatha::metrics::Decision;
use image::RgbImage;

use crate::diagnosis::ENGINE;
use crate::nn::RUNTIME;
use crate::pictures::load_stills;

/// A clip at 25 frames a second, which records the frames that were decoded.
struct StillClip<F> {
    frame_count: u32,
    get_pixels: F,
    decoded_indices: RefCell<Vec<u32>>,
}

impl<'a, F: Fn(u32) -> Option<&'a RgbImage>> FrameSource for StillClip<F> {
    async fn decode_frame(&self, frame_index: u32) -> agatha::Result<Image> {
        self.decoded_indices.borrow_mut().push(frame_index);
        let mut image =
            Image::from((self.get_pixels)(frame_index).ok_or(agatha::Error::from_text("damaged"))?.clone());
        let metadata = &mut image.metadata;
        (metadata.frame_index, metadata.frame_count, metadata.frame_rate) =
            (frame_index, self.frame_count, Some(25.0));
        Ok(image)
    }
}

/// Returns the finding, and the number of frames that were decoded.
fn diagnose_clip<'a>(frame_count: u32, get_pixels: impl Fn(u32) -> Option<&'a RgbImage>) -> (Finding, usize) {
    let clip = StillClip { frame_count, get_pixels, decoded_indices: RefCell::default() };
    let file = ImageFile {
        image: &pollster::block_on(clip.decode_frame(0)).unwrap(),
        frames: &clip,
        on_outlines: None,
    };
    let diagnosis = pollster::block_on(ENGINE.diagnose_file(&*RUNTIME, file, DiagnosisRequest::default()));
    (diagnosis.unwrap().finding, clip.decoded_indices.take().len())
}

#[test]
fn each_lesion_of_a_clip_gets_a_track_and_a_call() {
    let Some([cancer, benign]) = load_stills() else { return };
    let (finding, decoded_count) = diagnose_clip(250, |index| match index {
        150..200 => Some(&cancer),
        240.. => None,
        _ => Some(&benign),
    });
    assert_eq!((finding.decision, finding.frame_count), (Some(Decision::Suspicious), Some(250)));
    assert!((151..=200).contains(&finding.frame.unwrap()) && decoded_count < 40, "{decoded_count}");
    for track in &finding.tracks {
        assert_eq!(track.decision == Some(Decision::Suspicious), (151..=200).contains(&track.frame));
    }
    let first = &finding.tracks[0];
    assert!(finding.tracks.iter().any(|track| track.sightings.len() == 18));
    assert!(
        first.sightings.len() == 6 && first.sightings.iter().all(|seen| (151..=200).contains(&seen.frame))
    );
}

#[test]
fn one_frame_does_not_make_a_clip_suspicious_and_a_scanned_clip_is_never_negative() {
    let Some([cancer, benign]) = load_stills() else { return };
    let (finding, _) = diagnose_clip(24, |index| Some(if index == 9 { &cancer } else { &benign }));
    assert_eq!((finding.decision, finding.frame), (Some(Decision::Uncertain), Some(10)));
    assert!(finding.message.as_ref().unwrap().to_string().contains("Look at it yourself"));
    assert_eq!(
        ENGINE.apply_age(finding, Some(crate::age::create_age(80))).decision,
        Some(Decision::Uncertain)
    );

    let (finding, _) = diagnose_clip(24, |_| Some(&benign));
    assert!(finding.decision == Some(Decision::Uncertain) && !finding.is_benign_under_40);
}
