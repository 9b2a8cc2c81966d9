//! One labelled sample, as a dataset lists it.

use serde::{Deserialize, Serialize};

use crate::descriptors::DescriptorTerm;
use crate::imaging::{Image, ImageReader};
use crate::{Age, Rect, Result};

/// One labelled image, one lesion of an image that has several, or one row of a table. The field names are stored in
/// project files.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Sample {
    /// The image's path as the dataset lists it, or the name of a table row's line.
    pub file: String,
    /// Trimmed and in lower case.
    pub label: String,
    /// `None` if the dataset has no patient ids.
    pub patient: Option<String>,
    pub lesion: Option<Rect>,
    /// The path of an image of the same size whose bright pixels are the lesion.
    pub mask: Option<String>,
    /// A table row's features, one for each column of its source.
    pub values: Vec<f32>,
    /// The frame of a cine loop or the page of a TIFF that the label is for, counted from 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub frame: Option<u32>,
    /// The patient's, as the dataset lists it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub age: Option<Age>,
    /// The lesion's BI-RADS terms, at most one for each descriptor.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub descriptors: Vec<DescriptorTerm>,
}

impl Sample {
    /// Decodes the `bytes` of the sample's image or mask. A multi-frame file needs `frame`, since its first frame may
    /// not show the lesion. If the image has several panes, `lesion` selects one.
    pub fn decode_frame(&self, bytes: &[u8]) -> Result<Image> {
        let reader = ImageReader::open(bytes)?;
        let mut image =
            reader.read_frame(find_listed_frame(reader.frame_count(), self.frame.unwrap_or(0))?)?;
        let pane_count = image.metadata.panes.len();
        if pane_count > 1 {
            let pane = self.lesion.and_then(|lesion| image.metadata.find_pane(&lesion));
            image
                .metadata
                .select_pane(pane.ok_or_else(|| engine_error!("aggregate-needs-pane", count = pane_count))?);
        }
        Ok(image)
    }
}

/// Returns the index of the frame that a manifest lists. `frame_number` counts from 1, and 0 means that none is listed. A
/// single-frame file ignores it, since a still may be listed with the number that it had in its clip.
pub fn find_listed_frame(frame_count: u32, frame_number: u32) -> Result<u32> {
    match (frame_count, frame_number) {
        (1, _) => Ok(0),
        (frame_count, 0) => Err(engine_error!("dataset-needs-frame", count = frame_count)),
        _ => Ok(frame_number - 1),
    }
}
