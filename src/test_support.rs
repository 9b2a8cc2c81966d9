//! Helpers for unit tests.

use proptest::test_runner::{Config, RngSeed};
use serde::de::DeserializeOwned;

/// Returns the fixture `name`, which a script in `tests/reference` computed with another library.
pub fn load_reference<T: DeserializeOwned>(name: &str) -> T {
    for file in [
        include_str!("../tests/fixtures/networks.json"),
        include_str!("../tests/fixtures/measurements.json"),
        include_str!("../tests/fixtures/lesion-net.json"),
    ] {
        let mut fixtures: serde_json::Value = serde_json::from_str(file).unwrap();
        if let Some(fixture) = fixtures.get_mut(name) {
            return serde_json::from_value(fixture.take()).unwrap();
        }
    }
    panic!("there is no fixture named {name}")
}

/// Returns a configuration that tries the same cases on every run.
pub fn create_proptest_config(case_count: u32) -> Config {
    Config { cases: case_count, rng_seed: RngSeed::Fixed(0), failure_persistence: None, ..Config::default() }
}

#[track_caller]
pub fn assert_all_close(actual: &[f32], expected: &[f32], tolerance: f32) {
    let is_close =
        actual.len() == expected.len() && actual.iter().zip(expected).all(|(a, b)| (a - b).abs() < tolerance);
    assert!(is_close, "expected {expected:?} within {tolerance}, got {actual:?}");
}
