//! Labelled images and table rows: the readers that list them, their grouping by patient, and their folds.
//!
//! A reader returns a [`Source`] of [`Sample`]s. [`build_dataset`] checks and groups sources into a [`Dataset`].

mod build;
mod dicom_patient;
mod duplicates;
mod example;
mod file_source;
mod grouped;
mod grouping;
mod label_mapping;
mod normal_boxes;
pub mod readers;
mod sample;
mod source;
pub mod split;
mod summary;
mod table_outliers;

pub use build::{DatasetOptions, build_dataset};
pub use example::Example;
pub use file_source::{FileSource, read_image, read_mask};
pub use grouped::{Dataset, Fold, MAX_NAMED_UNUSABLE};
pub use normal_boxes::list_tissue_cells;
pub use readers::decode_utf8;
pub use sample::{Sample, find_listed_frame};
pub use source::Source;
pub use summary::SampleSummary;
pub use table_outliers::ColumnRanges;
