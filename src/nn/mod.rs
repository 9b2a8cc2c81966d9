//! The pretrained backbones and the trainable network, each written once in burn for the CPU and WebGPU.
//!
//! An [`Architecture`] names a network and its [`WeightsSpec`]. A [`Runtime`] runs it: [`LocalRuntime`] in this process,
//! or a proxy for another worker or the GPU.

mod adapters;
mod architectures;
mod distillation;
mod gpu_self_test;
pub(crate) mod kernels;
mod layers;
mod lesion_net;
mod operations;
mod quantize;
mod registry;
mod runtime;
mod self_test;
mod separable_layers;
#[cfg(feature = "webgpu")]
mod shaders;
mod training;
mod weights;

pub use adapters::{AdaptedBackbone, AdapterKind, AdapterLayout, FrozenView};
pub use architectures::dinov2::{EMBEDDING_DIM, OUTPUT_BLOCKS, PATCH_SIZE};
pub use architectures::stages::StagedArchitecture;
pub use distillation::distil_squeezenet;
pub use gpu_self_test::{verify_against_cpu, verify_trained_against_cpu};
pub use lesion_net::{
    INPUT_SIZE_MULTIPLE, MASK_STRIDE, NetworkSample, NetworkTrainer, NetworkWeights, STAGE_COUNT,
    TrainerConfig, TrainingState, compute_schedule_factor,
};
pub use registry::{Architecture, WeightsSpec};
pub use runtime::{LocalRuntime, Runtime};
pub use training::run_gradient_descent;
pub use weights::ReadSeek;
