//! One pass of a model's own network over a crop.

use super::forward::split_outputs;
use crate::math::sigmoid;
use crate::nn::{MASK_STRIDE, NetworkWeights, Runtime};
use crate::segmentation::ProbabilityMap;
use crate::transform::{CropConfig, CropSource, PreprocessedImage};
use crate::{Rect, Result};

#[derive(Clone, Copy)]
pub struct NetworkRequest<'a> {
    pub weights: &'a NetworkWeights,
    /// It has one view.
    pub crop: &'a CropConfig,
    /// In source pixels. `None` crops the foreground.
    pub lesion_box: Option<Rect>,
}

#[derive(Clone)]
pub struct NetworkOutput {
    pub cancer_logit: f32,
    /// That the crop shows a lesion.
    pub presence_logit: f32,
    /// Over the crop. Its grid is empty if the network has no decoder.
    pub mask: ProbabilityMap,
}

impl NetworkRequest<'_> {
    pub async fn run(self, runtime: &impl Runtime, image: &PreprocessedImage) -> Result<NetworkOutput> {
        let NetworkRequest { weights, crop, lesion_box } = self;
        let view = crop.extract_views(CropSource { image, lesion_box, augmenter: None }).remove(0);
        let grid_size = if weights.has_decoder() { crop.size / MASK_STRIDE } else { 0 };
        let values = runtime.forward_trained(weights, &view.pixels, crop.size).await?;
        let logits = split_outputs(&values, 1, |length| length == 2 + grid_size * grid_size)?.remove(0);
        let values = logits[2..].iter().copied().map(sigmoid).collect();
        Ok(NetworkOutput {
            cancer_logit: logits[0],
            presence_logit: logits[1],
            mask: ProbabilityMap { region: view.geometry.region, grid_size, values },
        })
    }
}
