//! The most suspicious frames of a scan. A video would otherwise be decoded again, from a key frame, to read them.

use crate::Result;
use crate::imaging::{FrameSource, Image};

/// Fifteen frames at 720p.
const CAPACITY_BYTES: usize = 42_000_000;

pub struct FrameCache<'a, F> {
    source: &'a F,
    /// By descending priority.
    frames: Vec<(f32, Image)>,
}

impl<'a, F> FrameCache<'a, F> {
    pub fn new(source: &'a F) -> Self {
        FrameCache { source, frames: Vec::new() }
    }

    /// Evicts the frames of lowest `priority` that exceed the capacity.
    pub fn insert_frame(&mut self, frame: Image, priority: f32) {
        let max_count = CAPACITY_BYTES / frame.pixels.len();
        let index = self.frames.partition_point(|&(other, _)| other >= priority);
        self.frames.insert(index, (priority, frame));
        self.frames.truncate(max_count);
    }

    fn find_frame(&self, frame_index: u32) -> Option<&Image> {
        self.frames.iter().map(|(_, frame)| frame).find(|frame| frame.metadata.frame_index == frame_index)
    }
}

impl<F: FrameSource> FrameSource for FrameCache<'_, F> {
    fn schedule_frames(&self, frame_indices: &[u32]) {
        let missing = frame_indices.iter().copied().filter(|&index| self.find_frame(index).is_none());
        if let missing @ [_, ..] = &Vec::from_iter(missing)[..] {
            self.source.schedule_frames(missing);
        }
    }

    async fn decode_frame(&self, frame_index: u32) -> Result<Image> {
        match self.find_frame(frame_index) {
            Some(frame) => Ok(frame.clone()),
            None => self.source.decode_frame(frame_index).await,
        }
    }
}

#[test]
fn the_frames_of_highest_priority_are_kept() {
    let mut cache = FrameCache::new(&());
    for (frame_index, priority) in (0..).zip([0.5, 0.1, 0.9, 0.3]) {
        let mut frame = Image::from(image::RgbImage::new(3000, 2000));
        frame.metadata.frame_index = frame_index;
        cache.insert_frame(frame, priority);
    }
    assert_eq!([0, 1, 2, 3].map(|index| cache.find_frame(index).is_some()), [true, false, true, false]);
}
