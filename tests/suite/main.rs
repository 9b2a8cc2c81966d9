//! Every integration test, in one binary so that it links once.

mod adapters;
mod age;
mod aggregation;
mod architecture;
mod bad_files;
mod clips;
mod command;
mod data;
mod dataset_grouping;
mod datasets;
mod descriptors;
mod diagnosis;
mod dicom;
mod dicom_file;
mod dicom_rules;
mod end_to_end;
mod evaluation;
mod experiment;
mod filters;
mod image_reader;
mod imaging;
mod inputs;
mod intervals;
mod lessons;
mod masking;
mod messages;
mod model_file;
mod multiclass;
mod nn;
mod normal_boxes;
mod outputs;
mod perceptual_hash;
mod pictures;
mod published_recipes;
mod referral;
mod reported_files;
mod scan_area;
mod screens;
mod serving;
mod statistics;
mod tables;
mod thresholds;
mod training;
mod tuning;
mod tuning_objective;
mod video;

/// Returns a configuration with a fixed seed, so that every run tests the same cases.
fn create_proptest_config(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { cases, rng_seed: RngSeed::Fixed(0), failure_persistence: None, ..Config::default() }
}
