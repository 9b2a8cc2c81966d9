//! The metadata of an image file.

use serde::Serialize;

use crate::{Age, Message, Rect};

#[derive(Debug, Clone, Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ImageMetadata {
    /// The kind of file, such as `PNG` or `DICOM`.
    pub format: String,
    /// How a DICOM file stores its pixels: transfer syntax, photometric interpretation and bits.
    pub encoding: Option<String>,
    /// More than 1 for a cine loop or a multi-page TIFF.
    #[serde(rename = "frames")]
    pub frame_count: u32,
    /// Counted from 0.
    pub frame_index: u32,
    /// Frames per second, if the file states it.
    pub frame_rate: Option<f32>,
    pub case_keys: CaseKeys,
    /// The patient's, at the time of the study.
    pub age: Option<Age>,
    /// Width and height of one pixel in mm, where all of `tissue` has one scale.
    pub spacing: Option<[f32; 2]>,
    /// A pixel's height divided by its width, for a file that gives this in place of `spacing`.
    pub pixel_aspect_ratio: Option<f32>,
    /// The DICOM modality code, such as `US`.
    pub modality: Option<String>,
    /// Coded values: Anatomic Region and Body Part Examined.
    pub body_parts: Vec<String>,
    /// The third value of an ultrasound Image Type, which names the scanner's preset.
    pub preset: Option<String>,
    /// Free text, the most specific first: series, protocol and study names.
    pub descriptions: Vec<String>,
    /// The DICOM transducer type, such as `LINEAR` or `CURVED LINEAR`.
    pub transducer: Option<String>,
    /// The 2D tissue regions of an ultrasound screen.
    pub panes: Vec<Pane>,
    /// The area that a model reads: all of `panes`, until [`ImageMetadata::select_pane`] narrows it.
    pub tissue: Option<Rect>,
    /// None for plain B-mode, a plain mammogram and a file that does not say.
    pub technique: Option<Technique>,
    /// Whether this is raw detector data (DICOM "for processing"), which is not meant to be read.
    pub unprocessed: bool,
    /// Tags that identify the patient, the staff or the clinic. They are never serialised with the
    /// rest, so that an export has to ask for them.
    #[serde(skip)]
    pub identity: Vec<Identifier>,
}

/// The keys that assign a DICOM image to a case.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct CaseKeys {
    /// A hash of the patient's id, name and birth date. None if the file has neither an id nor a name.
    pub patient: Option<String>,
    /// A hash of the Study Instance UID.
    pub study: Option<String>,
    pub side: Option<Side>,
    pub view: Option<MammogramView>,
    /// The Study Date, as `YYYY-MM-DD`.
    pub date: Option<String>,
}

/// The two standard projections.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub enum MammogramView {
    #[serde(rename = "cc")]
    Craniocaudal,
    #[serde(rename = "mlo")]
    MediolateralOblique,
}

/// One 2D tissue region of an ultrasound screen.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Pane {
    pub bounds: Rect,
    /// Width and height of one pixel, in mm.
    pub spacing: Option<[f32; 2]>,
}

/// An acquisition technique that no model was trained on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Technique {
    Doppler,
    Elastography,
    MMode,
    VolumeRendering,
    Tomosynthesis,
    ContrastEnhanced,
    SpotCompression,
    Magnification,
    Biopsy,
    Specimen,
}

/// Which breast an image shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Side {
    Left,
    Right,
}

/// One identifying DICOM tag.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Identifier {
    /// The tag's keyword, such as `PatientName`.
    pub name: String,
    pub value: String,
}

impl ImageMetadata {
    /// Restricts `tissue` and `spacing` to those of `pane`.
    pub fn select_pane(&mut self, pane: Pane) {
        (self.tissue, self.spacing) = (Some(pane.bounds), pane.spacing.or(self.spacing));
    }

    /// Returns the pane that holds most of `lesion`, the smallest if several do. None if it touches no pane.
    pub fn find_pane(&self, lesion: &Rect) -> Option<Pane> {
        let get_rank = |pane: &Pane| (lesion.compute_overlap(&pane.bounds), -pane.bounds.area());
        let touched = self.panes.iter().filter(|pane| lesion.compute_overlap(&pane.bounds) > 0.0);
        touched.copied().reduce(|best, pane| if get_rank(&pane) > get_rank(&best) { pane } else { best })
    }

    /// Returns a pixel's height divided by its width.
    pub fn get_aspect_ratio(&self) -> f32 {
        self.spacing.map(|[width, height]| height / width).or(self.pixel_aspect_ratio).unwrap_or(1.0)
    }

    /// Returns everything that the tags say of what was examined, the most reliable first.
    pub fn list_examined(&self) -> impl Iterator<Item = &String> {
        self.body_parts.iter().chain(&self.preset).chain(&self.descriptions)
    }
}

impl Technique {
    pub fn get_name(self) -> Message {
        match self {
            Technique::Doppler => message!("technique-doppler"),
            Technique::Elastography => message!("technique-elastography"),
            Technique::MMode => message!("technique-m-mode"),
            Technique::VolumeRendering => message!("technique-volume-rendering"),
            Technique::Tomosynthesis => message!("technique-tomosynthesis"),
            Technique::ContrastEnhanced => message!("technique-contrast-enhanced"),
            Technique::SpotCompression => message!("technique-spot-compression"),
            Technique::Magnification => message!("technique-magnification"),
            Technique::Biopsy => message!("technique-biopsy"),
            Technique::Specimen => message!("technique-specimen"),
        }
    }
}
