//! Prints the median time of a training step of the ultrasound network, in milliseconds.
//!
//! The argument is the number of frozen stages.

use std::time::Instant;

use agatha::cli::weights::create_runtime;
use agatha::nn::{MASK_STRIDE, NetworkSample, NetworkTrainer, TrainerConfig};
use image::{Rgb, RgbImage};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const SIZE: usize = 192;
const BATCH_SIZE: u32 = 16;
const STEP_COUNT: usize = 7;

fn main() -> agatha::Result<()> {
    let frozen_stage_count = std::env::args().find_map(|argument| argument.parse().ok()).unwrap_or(2);
    let config = TrainerConfig {
        has_decoder: true,
        frozen_stage_count,
        learning_rate: 7e-4,
        step_count: STEP_COUNT,
        seed: 0,
    };
    let mut trainer = NetworkTrainer::new(config, &create_runtime())?;
    let create_sample = |index: u32| NetworkSample {
        pixels: RgbImage::from_fn(SIZE as u32, SIZE as u32, |x, y| {
            Rgb([((x * x + y * y) / (20 + index)) as u8; 3])
        }),
        is_cancer: index.is_multiple_of(2),
        has_lesion: true,
        mask: Some(vec![0.2; (SIZE / MASK_STRIDE).pow(2)]),
    };
    let samples: Vec<NetworkSample> = (0..BATCH_SIZE).map(create_sample).collect();
    let mut durations = Vec::new();
    for _ in 0..STEP_COUNT {
        let start_time = Instant::now();
        trainer.step(&samples);
        durations.push(start_time.elapsed());
    }
    durations.sort();
    println!("{}", durations[STEP_COUNT / 2].as_secs_f64() * 1000.0);
    Ok(())
}
