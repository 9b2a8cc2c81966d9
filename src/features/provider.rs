//! Where a model gets the features of one image from.

use std::cell::RefCell;
use std::sync::Arc;

use super::{CropFeatures, ExtractorRef, NetworkOutput, NetworkRequest};
use crate::nn::{LocalRuntime, Runtime};
use crate::transform::{CropConfig, CropSource, PreprocessedImage};
use crate::{Rect, Result};

#[derive(Clone, Copy)]
pub struct FeatureRequest<'a> {
    pub crop: &'a CropConfig,
    /// In source pixels. `None` crops the foreground.
    pub lesion_box: Option<Rect>,
    pub extractor: ExtractorRef<'a>,
}

/// The features of one image. Inference computes them, and evaluation reads them from the training cache.
#[allow(async_fn_in_trait, reason = "no future leaves the thread that made it")]
pub trait FeatureProvider {
    async fn get_features(&self, request: FeatureRequest<'_>) -> Result<Arc<CropFeatures>>;
    async fn run_network(&self, request: NetworkRequest<'_>) -> Result<NetworkOutput>;
    /// For frozen layers that run between a model's trained ones.
    fn get_cpu_runtime(&self) -> &LocalRuntime;
}

/// Computes features on request.
pub struct OnlineFeatureProvider<'a, R> {
    pub runtime: &'a R,
    pub image: PreprocessedImage,
    /// By lesion box. A provider serves one model, whose preview and prediction share a pass.
    network_outputs: RefCell<Vec<(Option<Rect>, NetworkOutput)>>,
}

impl<'a, R> OnlineFeatureProvider<'a, R> {
    pub fn new(runtime: &'a R, image: PreprocessedImage) -> Self {
        OnlineFeatureProvider { runtime, image, network_outputs: RefCell::default() }
    }
}

impl<R: Runtime> FeatureProvider for OnlineFeatureProvider<'_, R> {
    async fn get_features(&self, request: FeatureRequest<'_>) -> Result<Arc<CropFeatures>> {
        let source = CropSource { image: &self.image, lesion_box: request.lesion_box, augmenter: None };
        request.extractor.extract(self.runtime, request.crop, source).await.map(Arc::new)
    }

    async fn run_network(&self, request: NetworkRequest<'_>) -> Result<NetworkOutput> {
        let is_requested = |(lesion_box, _): &&(_, _)| *lesion_box == request.lesion_box;
        if let Some((_, output)) = self.network_outputs.borrow().iter().find(is_requested) {
            return Ok(output.clone());
        }
        let output = request.run(self.runtime, &self.image).await?;
        self.network_outputs.borrow_mut().push((request.lesion_box, output.clone()));
        Ok(output)
    }

    fn get_cpu_runtime(&self) -> &LocalRuntime {
        self.runtime.get_cpu_runtime()
    }
}
