//! Readers that list the samples of a manifest, a directory or a table. They open no image.

mod csv;
mod descriptor_columns;
mod detect;
pub mod directory;
mod identifiers;
pub mod manifest;
mod mias;
mod paths;
mod rows;
pub mod table;

pub use csv::decode_utf8;
