//! Lets a model run its inference path on a dataset's example without encoding it again.

use std::sync::Arc;

use super::feature_loader::CopyRequest;
use super::{FeatureLoader, TrainingContext};
use crate::Result;
use crate::features::{
    CropFeatures, ExtractorRef, FeatureProvider, FeatureRequest, NetworkOutput, NetworkRequest,
};
use crate::nn::LocalRuntime;

/// Looks in the context's features, then in the host's cache, and computes features only if both miss.
pub struct CachedFeatureProvider<'a> {
    context: &'a TrainingContext,
    index: usize,
    loader: FeatureLoader<'a>,
}

impl<'a> CachedFeatureProvider<'a> {
    pub fn new(context: &'a TrainingContext, index: usize) -> Self {
        CachedFeatureProvider {
            context,
            index,
            loader: FeatureLoader::new(&context.experiment, &context.host, index),
        }
    }

    fn find_in_context(&self, request: FeatureRequest) -> Option<Arc<CropFeatures>> {
        let (experiment, features) = (&self.context.experiment, self.context.features.get(self.index)?);
        let is_global_view = request.lesion_box.is_none()
            && *request.crop == experiment.recipe.global_view
            && matches!(request.extractor, ExtractorRef::SharedEncoder { .. });
        if is_global_view {
            return Some(features.global_view[0].clone());
        }
        let copies = features.crops.get(self.context.find_candidate_crop(request.crop)?)?;
        (request.lesion_box == experiment.get_example(self.index).lesion_box).then(|| copies[0].clone())
    }
}

impl FeatureProvider for CachedFeatureProvider<'_> {
    async fn get_features(&self, request: FeatureRequest<'_>) -> Result<Arc<CropFeatures>> {
        match self.find_in_context(request) {
            Some(features) => Ok(features),
            None => self.loader.load(CopyRequest { request, copy_index: 0 }).await,
        }
    }

    async fn run_network(&self, request: NetworkRequest<'_>) -> Result<NetworkOutput> {
        request.run(&*self.context.host.runtime, self.loader.get_image()?).await
    }

    fn get_cpu_runtime(&self) -> &LocalRuntime {
        &self.context.host.runtime
    }
}
