//! Prints the median time of one fit of a classifier to synthetic rows, in milliseconds.
//!
//! The arguments are the classifier's kind and the number of features.

use std::time::Instant;

use agatha::classifier::{Classifier, TrainingRow};

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const ROW_COUNT: usize = 1000;
const REPEAT_COUNT: usize = 3;

fn create_rows(feature_count: usize) -> Vec<TrainingRow> {
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    let create_row = |_| {
        let features: Vec<f32> = (0..feature_count).map(|_| rng.random_range(-1.0..1.0)).collect();
        TrainingRow { is_positive: features[0] + features[1] > 0.0, features, weight: 1.0 }
    };
    (0..ROW_COUNT).map(create_row).collect()
}

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let [kind, feature_count] = &arguments[..] else {
        panic!("expected KIND and FEATURE_COUNT, got {arguments:?}")
    };
    let classifier: Classifier = toml::from_str(&format!("kind = {kind:?}")).expect("KIND is a classifier");
    let mut durations = [(); REPEAT_COUNT].map(|()| {
        let rows = create_rows(feature_count.parse().expect("FEATURE_COUNT is an integer"));
        let start_time = Instant::now();
        std::hint::black_box(classifier.fit(rows, 0));
        start_time.elapsed()
    });
    durations.sort();
    println!("{}", durations[REPEAT_COUNT / 2].as_secs_f64() * 1000.0);
}
