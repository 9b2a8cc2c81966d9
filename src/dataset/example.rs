//! A sample that passed its checks, with its class and its groups.

use serde::{Deserialize, Serialize};

use super::normal_boxes::NormalBoxSampler;
use super::{Sample, SampleSummary};
use crate::imaging::SampleHash;
use crate::input_checks::find_tile_size;
use crate::labels::ClassKind;
use crate::metrics::LabelledScore;
use crate::recipe::{Recipe, Task};
use crate::transform::ImageStatistics;
use crate::{Age, Message, Rect, Result};

/// Each group id is the lowest index among the group's members.
#[derive(Clone, Serialize, Deserialize)]
pub struct Example {
    pub sample: Sample,
    /// Among all the samples of all sources, usable or not.
    pub sample_index: usize,
    pub source_index: usize,
    /// Shared by copies of one image, resized and recompressed or not, and by copies of a table row.
    pub duplicate_group: usize,
    /// Shared by duplicates, and by examples with the same patient id in one source.
    pub patient_group: usize,
    /// Also shared across sources, by patients with the same id. No fold by patient divides it.
    pub split_group: usize,
    /// Whether the dataset or the DICOM tags name the patient.
    pub has_patient_id: bool,
    /// The dataset's, or else that in the DICOM tags.
    pub age: Option<Age>,
    /// Why the DICOM tags rule the image out. It is then never trained on, and is evaluated as a rejection.
    pub exclusion: Option<Message>,
    /// Among the dataset's classes.
    pub class_index: usize,
    pub class_kind: ClassKind,
    pub hash: SampleHash,
    pub statistics: ImageStatistics,
    /// The dataset's box, or else the mask's bounds, or a sampled box of normal tissue. `None` if the recipe scores no lesions.
    pub lesion_box: Option<Rect>,
    /// Whether inference is known to score it as one instance, so that its cached features are all it needs. If not,
    /// it may have a seam, tiles or an unusable box.
    pub is_single_instance: bool,
}

impl Example {
    /// The caller sets the indices and the groups.
    pub(super) fn new(
        sample: &Sample,
        summary: &SampleSummary,
        class_kind: ClassKind,
        recipe: &Recipe,
        normal_boxes: &NormalBoxSampler,
    ) -> Result<Self> {
        let mut lesion_box = None;
        if recipe.has_lesions() && class_kind != ClassKind::Normal {
            let listed_box =
                sample.lesion.map(|listed_box| clip_box(listed_box, summary.size)).transpose()?;
            lesion_box = listed_box.or(summary.mask_bounds.clone()?);
        } else if recipe.samples_normal_boxes {
            lesion_box = normal_boxes.sample_box(summary);
        }
        let exclusion = summary.exclusions.iter().find(|(task, _)| *task == recipe.task);
        let needs_layout_check = recipe.task == Task::Ultrasound || lesion_box.is_some();
        let is_plain = !needs_layout_check || summary.plain_layout_task == Some(recipe.task);
        Ok(Example {
            sample: sample.clone(),
            sample_index: 0,
            source_index: 0,
            duplicate_group: 0,
            patient_group: 0,
            split_group: 0,
            has_patient_id: false,
            age: sample.age.or(summary.dicom_age),
            exclusion: exclusion.map(|(_, message)| message.clone()),
            class_index: 0,
            class_kind,
            hash: summary.hash,
            statistics: summary.statistics,
            lesion_box,
            is_single_instance: is_plain
                && find_tile_size(recipe, summary.size, &summary.statistics).is_none(),
        })
    }

    pub fn is_trainable(&self) -> bool {
        self.exclusion.is_none()
    }

    /// Pairs a cancer `score` with this example's label, patient and age.
    pub fn label_cancer_score(&self, score: f32) -> LabelledScore {
        LabelledScore {
            score,
            is_positive: self.class_kind == ClassKind::Cancer,
            patient: self.patient_group,
            age: self.age,
        }
    }
}

fn clip_box(lesion_box: Rect, image_size: (u32, u32)) -> Result<Rect> {
    let clipped = lesion_box.intersect(&Rect::from_size(image_size));
    clipped
        .filter(|clipped| clipped.width.min(clipped.height) >= 1.0)
        .ok_or_else(|| engine_error!("box-outside"))
}
