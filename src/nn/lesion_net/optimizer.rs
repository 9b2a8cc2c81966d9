//! AdamW, in one pass over each tensor. Its state is plain data, so that a checkpoint can hold it.

use serde::{Deserialize, Serialize};

const FIRST_MOMENT_DECAY: f32 = 0.9;
const SECOND_MOMENT_DECAY: f32 = 0.999;
const EPSILON: f32 = 1e-8;
/// The fraction of the steps over which the learning rate rises.
const WARM_UP_FRACTION: f32 = 0.08;

/// The state for one tensor.
#[derive(Default, Serialize, Deserialize)]
pub struct Moments {
    first: Vec<f32>,
    second: Vec<f32>,
}

pub struct AdamWStep {
    /// From 0.
    pub step_index: usize,
    pub learning_rate: f32,
    pub weight_decay: f32,
    /// Multiplies the gradient, to clip its norm.
    pub gradient_scale: f32,
}

impl AdamWStep {
    pub fn update_tensor(&self, values: &mut [f32], gradient: &[f32], moments: &mut Moments) {
        moments.first.resize(values.len(), 0.0);
        moments.second.resize(values.len(), 0.0);
        let [first_correction, second_correction] = [FIRST_MOMENT_DECAY, SECOND_MOMENT_DECAY]
            .map(|decay| (1.0 - decay.powi(self.step_index as i32 + 1)).recip());
        let retained_fraction = 1.0 - self.learning_rate * self.weight_decay;
        let moments = moments.first.iter_mut().zip(&mut moments.second);
        for ((value, gradient), (first, second)) in values.iter_mut().zip(gradient).zip(moments) {
            let gradient = gradient * self.gradient_scale;
            *first += (1.0 - FIRST_MOMENT_DECAY) * (gradient - *first);
            *second += (1.0 - SECOND_MOMENT_DECAY) * (gradient * gradient - *second);
            let direction = *first * first_correction / ((*second * second_correction).sqrt() + EPSILON);
            *value = *value * retained_fraction - self.learning_rate * direction;
        }
    }
}

/// Returns the factor of the peak learning rate: a linear warm-up, and then a cosine decay.
pub fn compute_schedule_factor(step_index: usize, step_count: usize) -> f32 {
    let progress = (step_index as f32 + 0.5) / step_count as f32;
    if progress < WARM_UP_FRACTION {
        return progress / WARM_UP_FRACTION;
    }
    0.5 + 0.5 * (std::f32::consts::PI * (progress - WARM_UP_FRACTION) / (1.0 - WARM_UP_FRACTION)).cos()
}
