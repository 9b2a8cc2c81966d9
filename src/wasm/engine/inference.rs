//! Inference in a worker: on the GPU if the page offers one, and otherwise on the CPU.

use js_sys::{Function, Uint8Array};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::image::{DecodedImage, ImageInfo};
use super::model_set::load_engine;
use super::remote_runtime::{ForwardCallback, GpuRuntime, PoolRuntime, VerifiedGpuRuntime};
use crate::Result;
use crate::diagnosis::{
    Diagnosis, DiagnosisEngine, DiagnosisRequest, Explanation, Finding, ImageFile, OutlineListener,
};
use crate::model::Model;
use crate::nn::{Architecture, LocalRuntime, Runtime, verify_against_cpu, verify_trained_against_cpu};
use crate::segmentation::Contour;
use crate::wasm::conversion::{from_js, serialize_messages, to_js};
use crate::wasm::networks::{NetworkId, WeightsStore};

#[wasm_bindgen]
extern "C" {
    /// Gets provisional outlines, before the image has passed the checks that need the encoder.
    #[wasm_bindgen(typescript_type = "((outlines: [number, number][][]) => void)")]
    pub type OutlineCallback;
}

impl OutlineCallback {
    /// A failure only loses the preview.
    fn send_outlines(&self, contours: &[Contour]) {
        let outlines: Vec<_> = contours.iter().map(|contour| &contour.0).collect();
        let outlines = serde_wasm_bindgen::to_value(&outlines).expect("outlines are plain data");
        self.unchecked_ref::<Function>().call1(&JsValue::NULL, &outlines).ok();
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Backend {
    Cpu,
    Webgpu,
}

#[derive(Serialize, Tsify)]
pub struct InferenceResult {
    finding: Finding,
    /// For `localizeFinding`.
    templates: String,
    explanation: Explanation,
    backend: Backend,
    info: ImageInfo,
}

#[wasm_bindgen]
pub struct InferenceSession {
    cpu: LocalRuntime,
    engine: DiagnosisEngine,
}

#[wasm_bindgen]
impl InferenceSession {
    #[wasm_bindgen(constructor)]
    pub fn new(store: WeightsStore, model_files: Vec<Uint8Array>) -> Result<InferenceSession> {
        let cpu = LocalRuntime::from(store);
        cpu.load(Architecture::Dinov2)?;
        let engine = load_engine(&model_files)?;
        for (weights, _) in engine.get_models().iter().filter_map(Model::get_network) {
            cpu.load_trained(weights)?;
        }
        Ok(InferenceSession { cpu, engine })
    }

    /// Rejects unless `gpu` computes the shared encoder as the CPU does.
    #[wasm_bindgen(js_name = verifyGpu)]
    pub async fn verify_gpu(&self, gpu: ForwardCallback) -> Result<()> {
        verify_against_cpu(&GpuRuntime { callback: gpu, cpu: &self.cpu }, Architecture::Dinov2).await
    }

    /// Likewise for the shipped models' own networks. It compiles their shaders, which their first use otherwise does.
    #[wasm_bindgen(js_name = verifyGpuNetworks)]
    pub async fn verify_gpu_networks(&self, gpu: ForwardCallback) -> Result<()> {
        let gpu = GpuRuntime { callback: gpu, cpu: &self.cpu };
        for (weights, config) in self.engine.get_models().iter().filter_map(Model::get_network) {
            verify_trained_against_cpu(&gpu, weights, config.size).await?;
        }
        Ok(())
    }

    /// Runs a forward pass on this worker's CPU, for another worker of the pool.
    pub async fn forward(&self, network: Ts<NetworkId>, pixels: Vec<u8>, size: usize) -> Result<Vec<f32>> {
        let NetworkId::Backbone(architecture) = from_js(&network)? else {
            unreachable!("a pool runtime sends only backbones")
        };
        self.cpu.forward(architecture, &pixels, size).await
    }

    /// Tries `gpu`, then `pool`, then this worker alone. After a failure the image is diagnosed again from the start,
    /// so each result comes from one backend. `custom_model` replaces the shipped models.
    pub async fn diagnose(
        &self,
        image: &DecodedImage,
        request: Ts<DiagnosisRequest>,
        gpu: Option<ForwardCallback>,
        pool: Option<ForwardCallback>,
        custom_model: Option<Uint8Array>,
        on_outlines: Option<OutlineCallback>,
    ) -> Result<Ts<InferenceResult>> {
        let custom_engine = custom_model.map(|model_file| load_engine(&[model_file])).transpose()?;
        let engine = custom_engine.as_ref().unwrap_or(&self.engine);
        let request = from_js(&request)?;
        let gpu = gpu.map(|callback| VerifiedGpuRuntime(GpuRuntime { callback, cpu: &self.cpu }));
        let pool = pool.map(|callback| PoolRuntime { callback, cpu: &self.cpu });
        let send_outlines =
            on_outlines.map(|callback| move |contours: &[Contour]| callback.send_outlines(contours));
        let on_outlines = send_outlines.as_ref().map(|send| send as OutlineListener);
        let get_file = || ImageFile { image: &image.image, frames: image, on_outlines };
        let (Diagnosis { mut finding, explanation, .. }, backend) = if let Some(gpu) = gpu
            && let Ok(diagnosis) = engine.diagnose_file(&gpu, get_file(), request).await
        {
            (diagnosis, Backend::Webgpu)
        } else if let Some(pool) = pool
            && let Ok(diagnosis) = engine.diagnose_file(&pool, get_file(), request).await
        {
            (diagnosis, Backend::Cpu)
        } else {
            (engine.diagnose_file(&self.cpu, get_file(), request).await?, Backend::Cpu)
        };
        let templates = serialize_messages(finding.iter_messages_mut().map(|message| &*message));
        Ok(to_js(&InferenceResult { finding, templates, explanation, backend, info: image.create_info() }))
    }
}
