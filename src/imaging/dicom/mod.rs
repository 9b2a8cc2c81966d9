//! DICOM files. Section numbers in this module refer to parts PS3.3 and PS3.5 of the standard.

mod age;
mod colour;
mod data_set;
mod encapsulation;
mod file;
mod frame_tags;
mod grey;
mod header;
mod lut;
mod metadata;
mod pixel_data;
mod pixel_description;
mod regions;
mod spacing;
mod technique;
mod transfer_syntax;
mod view;

pub use file::DicomReader;
pub use header::{is_dicom, read_case_keys};
