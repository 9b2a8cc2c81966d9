//! Checks of an image that need no trained model. Inference and dataset construction share them.

mod dicom_rules;
mod layout;
mod quality;

pub use dicom_rules::{
    Exclusion, check_acquisition, check_body_part, check_dicom_exclusions, find_declared_task,
};
pub use layout::{
    MIN_BOX_SIDE, detect_tissue, find_scan_layout, find_tile_size, has_plain_layout, is_box_on_tissue,
    split_at_seam,
};
pub use quality::{
    MIN_ULTRASOUND_ANISOTROPY, RejectionReason, check_quality, guess_task, is_eyepiece_photograph,
    is_sector_field,
};
