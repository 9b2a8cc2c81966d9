//! What dataset construction needs to know about one sample, computed once and independent of the recipe.

use image::RgbImage;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::dicom_patient::DicomPatient;
use super::duplicates::DuplicateSignature;
use super::readers::table::normalize_column_name;
use super::{FileSource, Sample, Source, read_image, read_mask};
use crate::imaging::{Image, PerceptualHash, SampleHash};
use crate::input_checks::{check_dicom_exclusions, guess_task, has_plain_layout};
use crate::progress::ProgressReporter;
use crate::recipe::Task;
use crate::segmentation::ProbabilityMap;
use crate::transform::ImageStatistics;
use crate::{Age, Message, Rect, Result, parallel};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct SampleSummary {
    pub(super) hash: SampleHash,
    /// `(width, height)` in pixels.
    pub(super) size: (u32, u32),
    pub(super) statistics: ImageStatistics,
    pub(super) signature: Option<DuplicateSignature>,
    /// The mask's bounding box. An error here matters only to a recipe that scores lesions.
    pub(super) mask_bounds: Result<Option<Rect>>,
    pub(super) dicom_patient: DicomPatient,
    pub(super) dicom_age: Option<Age>,
    /// Each task for which the DICOM tags rule the image out, with the reason.
    pub(super) exclusions: Vec<(Task, Message)>,
    /// The task that the image most likely is for, if it has a plain layout for that task. Checking every task would
    /// triple the time that a summary takes.
    pub(super) plain_layout_task: Option<Task>,
}

impl SampleSummary {
    /// Returns one for each image of `sources`, in order. Tables are skipped.
    pub fn from_sources(
        sources: &[Source],
        files: &dyn FileSource,
        progress: &dyn ProgressReporter,
    ) -> Vec<Result<Self>> {
        let image_sources = sources.iter().filter(|source| source.columns.is_empty());
        let samples: Vec<&Sample> = image_sources.flat_map(|source| &source.samples).collect();
        progress.start_stage(message!("progress-opening"), samples.len());
        parallel::map(&samples, |sample| {
            let summary = SampleSummary::from_image(sample, files);
            progress.advance();
            summary
        })
    }

    pub fn from_image(sample: &Sample, files: &dyn FileSource) -> Result<Self> {
        let image = read_image(sample, files)?;
        let Image { pixels, metadata } = &image;
        if looks_like_mask(pixels) {
            return Err(engine_error!("dataset-mask-as-image"));
        }
        let size = pixels.dimensions();
        let mask_bounds = read_mask(sample, files).and_then(|mask| match mask {
            Some(mask) if mask.dimensions() != size => Err(engine_error!("dataset-mask-size")),
            mask => Ok(mask.as_ref().and_then(ProbabilityMap::from_mask).map(|map| map.region)),
        });
        let statistics = ImageStatistics::from_image(&image);
        let lesion_box = sample.lesion.and_then(|lesion_box| lesion_box.intersect(&Rect::from_size(size)));
        let lesion_box = lesion_box.or(mask_bounds.clone().ok().flatten());
        let exclusions =
            Task::IMAGES.map(|task| Some((task, check_dicom_exclusions(metadata, Some(task))?.message)));
        Ok(SampleSummary {
            hash: SampleHash {
                content: truncate_digest(
                    Sha256::new().chain_update(size.0.to_le_bytes()).chain_update(&**pixels),
                ),
                perceptual: Some(PerceptualHash::from_pixels(pixels)),
            },
            size,
            statistics,
            signature: Some(DuplicateSignature::from_pixels(pixels)),
            mask_bounds,
            dicom_patient: DicomPatient::from_metadata(metadata),
            dicom_age: metadata.age,
            exclusions: exclusions.into_iter().flatten().collect(),
            plain_layout_task: Some(guess_task(&statistics))
                .filter(|&task| has_plain_layout(&image, task, lesion_box)),
        })
    }

    /// Returns one for each row of `table`. The hash does not depend on the columns' order or spelling.
    pub(super) fn from_table(table: &Source) -> impl Iterator<Item = Self> {
        let mut column_order: Vec<usize> = (0..table.columns.len()).collect();
        column_order.sort_by_cached_key(|&column| normalize_column_name(&table.columns[column]));
        table.samples.iter().map(move |row| {
            let bytes: Vec<u8> =
                column_order.iter().flat_map(|&column| row.values[column].to_le_bytes()).collect();
            SampleSummary {
                hash: SampleHash {
                    content: truncate_digest(Sha256::new().chain_update(bytes)),
                    perceptual: None,
                },
                size: (0, 0),
                statistics: ImageStatistics::default(),
                signature: None,
                mask_bounds: Ok(None),
                dicom_patient: DicomPatient::default(),
                dicom_age: None,
                exclusions: Vec::new(),
                plain_layout_task: None,
            }
        })
    }

    /// Returns the task that most of the readable `summaries` suggest, for the user to confirm.
    pub fn guess_majority_task(summaries: &[Result<Self>]) -> Option<Task> {
        let guesses: Vec<Task> =
            summaries.iter().flatten().map(|summary| guess_task(&summary.statistics)).collect();
        let count_votes = |task: &Task| guesses.iter().filter(|guess| *guess == task).count();
        Task::IMAGES.into_iter().max_by_key(count_votes).filter(|task| count_votes(task) > 0)
    }
}

/// Whether `pixels` are a black background with flat regions on it, allowing for JPEG noise at their edges.
fn looks_like_mask(pixels: &RgbImage) -> bool {
    /// A label map has a level for each kind of region.
    const MAX_LABEL_LEVELS: usize = 4;
    let mut histogram = [0usize; 256];
    for &[red, green, blue] in pixels.as_chunks().0 {
        histogram[usize::from(red.max(green).max(blue))] += 1;
    }
    let max_level = histogram.iter().rposition(|&count| count > 0).unwrap_or(0);
    let background_count: usize = histogram[..=max_level / 10].iter().sum();
    let foreground_count: usize = histogram[max_level - max_level / 10..].iter().sum();
    let pixel_count: usize = histogram.iter().sum();
    let intermediate_count = pixel_count.saturating_sub(background_count + foreground_count);
    let level_count = histogram.iter().filter(|&&count| count > 0).count();
    let is_binary = 2 * intermediate_count < foreground_count && 20 * intermediate_count < pixel_count;
    10 * background_count >= pixel_count && (is_binary || level_count <= MAX_LABEL_LEVELS)
}

fn truncate_digest(hasher: Sha256) -> u64 {
    u64::from_le_bytes(*hasher.finalize().first_chunk().expect("SHA-256 has 32 bytes"))
}
