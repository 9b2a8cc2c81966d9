//! The interface through which backbones run, and its implementation on this process's device.

use std::fmt::Display;
use std::io::Cursor;
use std::sync::OnceLock;

use burn::tensor::{Device, Tensor};

use super::adapters::{AdaptedBackbone, AdapterLayout, transpose_convolution};
use super::architectures::convnet::Convnet;
use super::architectures::dinov2::Dinov2;
use super::architectures::normalization::InputNormalization;
use super::architectures::{inception, resnet, squeezenet};
use super::layers::KernelBackend;
use super::lesion_net::{LesionNet, NetworkWeights};
use super::registry::{Architecture, WeightsSpec};
use super::self_test;
use super::weights::{LayerWeights, ReadSeek, WeightsFile};
use crate::math::tensor_to_vec;
use crate::{Error, Result};

/// Runs backbones: on the CPU, on a GPU, or in another worker.
#[allow(async_fn_in_trait, reason = "no future leaves the thread that created it")]
pub trait Runtime {
    /// Returns the concatenated outputs that [`Architecture`] describes, for concatenated RGB images of `size` pixels
    /// square. For DINOv2, `size` must be a multiple of [`super::PATCH_SIZE`].
    async fn forward(&self, architecture: Architecture, pixels: &[u8], size: usize) -> Result<Vec<f32>>;
    /// Returns the concatenated outputs of a model's own network, likewise. Each is the logits of malignancy and of a
    /// lesion's presence, and then those of the mask, `[y][x]`, if the network has a decoder.
    async fn forward_trained(
        &self,
        weights: &NetworkWeights,
        pixels: &[u8],
        size: usize,
    ) -> Result<Vec<f32>> {
        self.get_cpu_runtime().forward_trained(weights, pixels, size).await
    }
    /// Returns the runtime for the frozen layers that lie between a model's trained ones.
    fn get_cpu_runtime(&self) -> &LocalRuntime;
}

/// Opens a backbone's weights file, as published or quantized.
type WeightsLoader = Box<dyn Fn(&WeightsSpec) -> Result<Box<dyn ReadSeek>> + Send + Sync>;

/// The backbones of one device. Each is loaded on first use.
pub struct LocalRuntime {
    load_weights: WeightsLoader,
    /// `None` for the CPU.
    gpu_backend: Option<KernelBackend>,
    dinov2: OnceLock<Result<Dinov2>>,
    /// Indexed by [`Architecture`].
    convnets: [OnceLock<Result<Convnet>>; Architecture::COUNT],
    /// Likewise, with each convolution transposed, for backpropagation.
    transposed_convnets: [OnceLock<Result<Convnet>>; Architecture::COUNT],
}

/// Caches an error too, so that a failed download is not retried for every image.
fn get_or_load<T>(cell: &OnceLock<Result<T>>, load: impl FnOnce() -> Result<T>) -> Result<&T> {
    cell.get_or_init(load).as_ref().map_err(Clone::clone)
}

fn create_runtime_error(cause: impl Display) -> Error {
    engine_error!("runtime-failed", cause = cause.to_string())
}

async fn read_values(tensor: Tensor<2>) -> Result<Vec<f32>> {
    tensor.into_data_async().await.map_err(create_runtime_error)?.try_into_vec().map_err(create_runtime_error)
}

impl LocalRuntime {
    /// Returns a CPU runtime whose weights files are loaded whole.
    pub fn from_bytes_loader(
        load_bytes: impl Fn(&WeightsSpec) -> Result<Vec<u8>> + Send + Sync + 'static,
    ) -> Self {
        LocalRuntime::from_file_loader(move |spec| Ok(Box::new(Cursor::new(load_bytes(spec)?))))
    }

    /// Returns a CPU runtime whose weights files are read one tensor at a time.
    pub fn from_file_loader(
        open_file: impl Fn(&WeightsSpec) -> Result<Box<dyn ReadSeek>> + Send + Sync + 'static,
    ) -> Self {
        LocalRuntime {
            load_weights: Box::new(open_file),
            gpu_backend: None,
            dinov2: OnceLock::new(),
            convnets: Default::default(),
            transposed_convnets: Default::default(),
        }
    }

    /// Switches to WebGPU, which a wasm module can initialize only once. Check each architecture with
    /// [`super::verify_against_cpu`] before using it.
    #[cfg(feature = "webgpu")]
    pub async fn into_gpu(self) -> Result<Self> {
        let device = Device::wgpu_options().init_async().await.map_err(create_runtime_error)?;
        Ok(LocalRuntime { gpu_backend: Some(KernelBackend::Wgsl(device)), ..self })
    }

    /// Loads `architecture` ahead of its first use.
    pub fn load(&self, architecture: Architecture) -> Result<()> {
        match architecture {
            Architecture::Dinov2 => self.get_dinov2().map(drop),
            _ => self.get_convnet(architecture).map(drop),
        }
    }

    /// Loads a model's own network ahead of its first use.
    pub fn load_trained(&self, weights: &NetworkWeights) -> Result<()> {
        self.get_trained_network(weights).map(drop)
    }

    fn get_trained_network<'a>(&self, weights: &'a NetworkWeights) -> Result<&'a LesionNet> {
        weights.get_network(self.gpu_backend.clone().unwrap_or(KernelBackend::Int16Cpu))
    }

    pub(super) fn open_weights(&self, spec: &WeightsSpec) -> Result<WeightsFile<'static>> {
        WeightsFile::open((self.load_weights)(spec)?)
    }

    pub(super) fn select_backend(&self, file: &WeightsFile) -> KernelBackend {
        match &self.gpu_backend {
            Some(backend) => backend.clone(),
            None if file.is_quantized() => KernelBackend::Int16Cpu,
            None => KernelBackend::Burn(Device::flex()),
        }
    }

    fn get_dinov2(&self) -> Result<&Dinov2> {
        get_or_load(&self.dinov2, || {
            let network = {
                let file = self.open_weights(Architecture::Dinov2.get_weights_spec())?;
                Dinov2::load(&file, self.select_backend(&file))?
            };
            // A GPU is verified against the CPU, so the CPU is verified against a known answer.
            if self.gpu_backend.is_none() {
                let tokens = network.forward(&self_test::create_pattern(), self_test::PATTERN_SIZE);
                self_test::check_tokens(&tensor_to_vec(tokens))?;
            }
            Ok(network)
        })
    }

    fn get_convnet(&self, architecture: Architecture) -> Result<&Convnet> {
        get_or_load(&self.convnets[architecture as usize], || {
            self.load_convnet(architecture, |layer, _| layer)
        })
    }

    /// `convert_layer` takes each convolution's weights and its kernel size.
    fn load_convnet(
        &self,
        architecture: Architecture,
        convert_layer: fn(LayerWeights, [usize; 2]) -> LayerWeights,
    ) -> Result<Convnet> {
        let read_layer = match architecture {
            Architecture::InceptionV4 => inception::read_layer,
            Architecture::Squeezenet => squeezenet::read_layer,
            _ => resnet::read_layer,
        };
        let file = self.open_weights(architecture.get_weights_spec())?;
        Convnet::load(&file, self.select_backend(&file), |name, kernel_size| {
            Ok(convert_layer(read_layer(&file, name)?, kernel_size))
        })
    }

    /// Returns a row for each image.
    fn forward_tensor(&self, architecture: Architecture, pixels: &[u8], size: usize) -> Result<Tensor<2>> {
        if architecture == Architecture::Dinov2 {
            return Ok(self.get_dinov2()?.forward(pixels, size).flatten(1, 3));
        }
        let network = self.get_convnet(architecture)?;
        let normalization = match architecture {
            Architecture::InceptionV4 => inception::NORMALIZATION,
            _ => InputNormalization::IMAGENET,
        };
        let images = network.normalize_images(pixels, size, normalization);
        Ok(network.global_pool(match architecture.as_staged() {
            Some(staged) => staged.compute_taps(network, images),
            None => inception::compute_taps(network, images),
        }))
    }

    /// This must be a CPU runtime. Gradients can pass through the backbone only if `is_training`.
    pub fn get_adapted_backbone(
        &self,
        layout: AdapterLayout,
        is_training: bool,
    ) -> Result<AdaptedBackbone<'_>> {
        let load_transposed = || {
            let cell = &self.transposed_convnets[layout.backbone as usize];
            get_or_load(cell, || self.load_convnet(layout.backbone, transpose_convolution))
        };
        let transposed = is_training.then(load_transposed).transpose()?;
        Ok(AdaptedBackbone { layout, frozen: self.get_convnet(layout.backbone)?, transposed })
    }
}

impl Runtime for LocalRuntime {
    async fn forward(&self, architecture: Architecture, pixels: &[u8], size: usize) -> Result<Vec<f32>> {
        read_values(self.forward_tensor(architecture, pixels, size)?).await
    }

    async fn forward_trained(
        &self,
        weights: &NetworkWeights,
        pixels: &[u8],
        size: usize,
    ) -> Result<Vec<f32>> {
        read_values(self.get_trained_network(weights)?.forward(pixels, size)).await
    }

    fn get_cpu_runtime(&self) -> &LocalRuntime {
        self
    }
}

#[test]
fn self_test_expects_the_published_weights_and_tolerates_8_bits() {
    use self_test::{PATTERN_SIZE, TOLERANCE, compute_relative_error, create_pattern, summarize_tokens};

    use crate::cli::weights;
    let compute_tokens = |runtime: LocalRuntime| {
        pollster::block_on(runtime.forward(Architecture::Dinov2, &create_pattern(), PATTERN_SIZE)).unwrap()
    };
    let published_tokens = compute_tokens(LocalRuntime::from_bytes_loader(weights::load_published_weights));
    assert!(compute_relative_error(&published_tokens) < 1e-3, "{:?}", summarize_tokens(&published_tokens));
    let quantized_error = compute_relative_error(&compute_tokens(weights::create_runtime()));
    assert!(quantized_error < TOLERANCE / 2.0, "{quantized_error}");
}
