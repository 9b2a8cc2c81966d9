//! What the network is trained to minimize.

use burn::tensor::{Tensor, activation};
use image::RgbImage;

use super::trainable::create_tensor;

const LABEL_SMOOTHING: f32 = 0.03;
const PRESENCE_WEIGHT: f32 = 0.3;
/// Of the cross-entropy of the mask's cells, beside a soft Dice loss of weight 1.
const CELL_WEIGHT: f32 = 2.0;

/// One input of the network, with its targets.
pub struct NetworkSample {
    pub pixels: RgbImage,
    pub is_cancer: bool,
    pub has_lesion: bool,
    /// The fraction of each cell that is lesion, `[y][x]`. `None` if the image's lesions are not annotated.
    pub mask: Option<Vec<f32>>,
}

/// Returns the mean loss of `outputs`, which have a row for each of `samples`.
pub fn compute_loss(outputs: Tensor<2>, samples: &[NetworkSample]) -> Tensor<1> {
    let [sample_count, output_count] = outputs.dims();
    let create_column = |get_value: fn(&NetworkSample) -> bool| {
        create_tensor(samples.iter().map(|sample| get_value(sample).into()).collect(), [sample_count, 1])
    };
    let cancer_targets =
        create_column(|sample| sample.is_cancer) * (1.0 - 2.0 * LABEL_SMOOTHING) + LABEL_SMOOTHING;
    let presence_targets = create_column(|sample| sample.has_lesion);
    let mut losses = compute_cross_entropy(outputs.clone().narrow(1, 0, 1), cancer_targets)
        + compute_cross_entropy(outputs.clone().narrow(1, 1, 1), presence_targets) * PRESENCE_WEIGHT;

    let cell_count = output_count - 2;
    if cell_count > 0 {
        let masks =
            samples.iter().flat_map(|sample| sample.mask.clone().unwrap_or_else(|| vec![0.0; cell_count]));
        let targets = create_tensor(masks.collect(), [sample_count, cell_count]);
        let logits = outputs.narrow(1, 2, cell_count);
        let probabilities = activation::sigmoid(logits.clone());
        let overlap = (probabilities.clone() * targets.clone()).sum_dim(1);
        let dice = (overlap * 2.0 + 1.0) / (probabilities.sum_dim(1) + targets.clone().sum_dim(1) + 1.0);
        let mask_losses = compute_cross_entropy(logits, targets).mean_dim(1) * CELL_WEIGHT - dice + 1.0;
        losses = losses + mask_losses * create_column(|sample| sample.mask.is_some());
    }
    losses.mean()
}

fn compute_cross_entropy(logits: Tensor<2>, targets: Tensor<2>) -> Tensor<2> {
    logits.clone() * (1.0 - targets) - activation::log_sigmoid(logits)
}
