//! The benchmark's test functions, which `tests/reference/tuners.py` has too.

use std::collections::BTreeMap;

use agatha::tuning::{Landscape, Tuner};

pub const DIMENSION_COUNT: usize = 10;
pub const EVALUATION_COUNT: usize = 900;
/// Away from the centre, the corners and the diagonal, which some tuners favour.
pub const MINIMUM: [f64; DIMENSION_COUNT] = [0.21, 0.83, 0.36, 0.72, 0.14, 0.64, 0.88, 0.29, 0.77, 0.42];

pub const ALL: [(&str, Landscape); 4] = [
    ("sphere", Landscape::Sphere),
    ("rosenbrock", Landscape::Rosenbrock),
    ("rastrigin", Landscape::Rastrigin),
    ("ackley", Landscape::Ackley),
];

/// Returns the best losses of mealpy's versions of some tuners, by tuner and then by function, for 20 seeds.
pub fn load_mealpy_losses() -> BTreeMap<String, BTreeMap<String, Vec<f64>>> {
    serde_json::from_str(include_str!("../tests/fixtures/mealpy.json")).expect("the fixture is valid")
}

/// Returns every tuner that searches, with the baseline, random search, first.
pub fn list_tuners() -> Vec<Tuner> {
    let others = Tuner::ALL.iter().copied().filter(|tuner| ![Tuner::None, Tuner::Random].contains(tuner));
    [Tuner::Random].into_iter().chain(others).collect()
}
