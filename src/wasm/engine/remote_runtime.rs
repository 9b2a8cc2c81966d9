//! Forward passes that run in other workers: the GPU's, or those of the CPU pool.

use std::cell::RefCell;
use std::collections::BTreeMap;

use js_sys::{Float32Array, Function, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use crate::Result;
use crate::nn::{
    Architecture, LocalRuntime, NetworkWeights, Runtime, verify_against_cpu, verify_trained_against_cpu,
};
use crate::wasm::conversion::to_js;
use crate::wasm::networks::NetworkId;

#[wasm_bindgen]
extern "C" {
    /// The page rejects the promise on any failure in the other worker, a timeout included.
    #[wasm_bindgen(
        typescript_type = "((network: NetworkId, pixels: Uint8Array, size: number) => Promise<Float32Array>)"
    )]
    pub type ForwardCallback;
}

thread_local! {
    /// Each network's self-test on the GPU. The page verifies the shared encoder before it offers the GPU at all.
    static SELF_TEST_RESULTS: RefCell<BTreeMap<NetworkId, Result<()>>> =
        RefCell::new([(NetworkId::Backbone(Architecture::Dinov2), Ok(()))].into());
}

/// Runs the backbones through `callback`. A model's own network is too small to be worth sending to another worker.
pub struct PoolRuntime<'a> {
    pub callback: ForwardCallback,
    pub cpu: &'a LocalRuntime,
}

/// Runs every network through `callback`.
pub struct GpuRuntime<'a> {
    pub callback: ForwardCallback,
    pub cpu: &'a LocalRuntime,
}

/// A GPU that runs a network only after that network has passed its self-test.
pub struct VerifiedGpuRuntime<'a>(pub GpuRuntime<'a>);

impl ForwardCallback {
    async fn forward(&self, network: NetworkId, pixels: &[u8], size: usize) -> Result<Vec<f32>> {
        let to_error = |cause: JsValue| engine_error!("runtime-failed", cause = format!("{cause:?}"));
        let (network, pixels) = (JsValue::from(to_js(&network)), Uint8Array::from(pixels));
        let promise = self.unchecked_ref::<Function>().call3(&JsValue::NULL, &network, &pixels, &size.into());
        let output = JsFuture::from(Promise::from(promise.map_err(to_error)?)).await.map_err(to_error)?;
        Ok(Float32Array::from(output).to_vec())
    }
}

impl Runtime for PoolRuntime<'_> {
    async fn forward(&self, architecture: Architecture, pixels: &[u8], size: usize) -> Result<Vec<f32>> {
        self.callback.forward(NetworkId::Backbone(architecture), pixels, size).await
    }

    fn get_cpu_runtime(&self) -> &LocalRuntime {
        self.cpu
    }
}

impl Runtime for GpuRuntime<'_> {
    async fn forward(&self, architecture: Architecture, pixels: &[u8], size: usize) -> Result<Vec<f32>> {
        self.callback.forward(NetworkId::Backbone(architecture), pixels, size).await
    }

    async fn forward_trained(
        &self,
        weights: &NetworkWeights,
        pixels: &[u8],
        size: usize,
    ) -> Result<Vec<f32>> {
        self.callback.forward(NetworkId::Trained(weights.get_name().into()), pixels, size).await
    }

    fn get_cpu_runtime(&self) -> &LocalRuntime {
        self.cpu
    }
}

/// Returns the result of `self_test`, which runs once for each `network`.
async fn verify_once(network: NetworkId, self_test: impl Future<Output = Result<()>>) -> Result<()> {
    if let Some(result) = SELF_TEST_RESULTS.with_borrow(|results| results.get(&network).cloned()) {
        return result;
    }
    let result = self_test.await;
    SELF_TEST_RESULTS.with_borrow_mut(|results| results.insert(network, result.clone()));
    result
}

impl Runtime for VerifiedGpuRuntime<'_> {
    async fn forward(&self, architecture: Architecture, pixels: &[u8], size: usize) -> Result<Vec<f32>> {
        verify_once(NetworkId::Backbone(architecture), verify_against_cpu(&self.0, architecture)).await?;
        self.0.forward(architecture, pixels, size).await
    }

    async fn forward_trained(
        &self,
        weights: &NetworkWeights,
        pixels: &[u8],
        size: usize,
    ) -> Result<Vec<f32>> {
        let network = NetworkId::Trained(weights.get_name().into());
        verify_once(network, verify_trained_against_cpu(&self.0, weights, size)).await?;
        self.0.forward_trained(weights, pixels, size).await
    }

    fn get_cpu_runtime(&self) -> &LocalRuntime {
        self.0.cpu
    }
}
