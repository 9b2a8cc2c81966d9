//! The small network that a recipe can train end to end. It outlines lesions, and scores their malignancy.

mod architecture;
mod inference;
mod loss;
mod optimizer;
mod parameters;
#[cfg(test)]
mod tests;
mod trainable;
mod trainer;
mod weights;

pub use architecture::{INPUT_SIZE_MULTIPLE, MASK_STRIDE, STAGE_COUNT};
pub(super) use inference::LesionNet;
pub use loss::NetworkSample;
pub use optimizer::compute_schedule_factor;
pub use trainer::{NetworkTrainer, TrainerConfig, TrainingState};
pub use weights::NetworkWeights;
