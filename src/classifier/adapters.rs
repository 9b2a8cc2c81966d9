//! Training a backbone's adapters end to end with a classification head, which is then discarded.

use burn::tensor::{Device, Tensor};
use rand::distr::Distribution;
use rand::distr::weighted::WeightedIndex;
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

use super::adamax::Adamax;
use super::bilstm::Bilstm;
use super::matrix::Matrix;
use crate::Result;
use crate::math::tensor_to_vec;
use crate::nn::{AdapterKind, AdapterLayout, FrozenView, LocalRuntime, compute_schedule_factor};
use crate::random::{SeededRng, create_rng};

const BATCH_SIZE: usize = 16;
/// A small dataset gets fewer steps than the recipe allows: this many views of each crop, on average.
const MAX_DRAWS_PER_CROP: usize = 16;
const HEAD_LEARNING_RATE: f32 = 0.01;

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct FineTuningPlan {
    pub layout: AdapterLayout,
    pub max_step_count: usize,
    /// At the peak of the schedule.
    pub learning_rate: f32,
}

/// One training crop, whose class applies to all its views.
pub struct LabelledViews<'a> {
    pub views: &'a [FrozenView],
    pub class_index: usize,
    /// The crop is drawn in proportion to this.
    pub weight: f32,
}

/// The trained parameters, in the order of [`AdapterLayout::list_adapters`]. Model files store them.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Adapters(Vec<Matrix>);

/// It has one output for each class.
struct Head {
    /// `None` for a linear layer on the mean of the last feature map.
    bilstm: Option<Bilstm>,
    parameters: Vec<Matrix>,
}

impl Head {
    fn new(layout: AdapterLayout, class_count: usize, rng: &mut SeededRng) -> Self {
        let channel_count = layout.count_output_channels();
        if let AdapterKind::SqueezeExcitation { .. } = layout.kind {
            let bilstm = Bilstm::for_feature_map(channel_count);
            return Head {
                parameters: bilstm.sample_parameters(channel_count, class_count, rng),
                bilstm: Some(bilstm),
            };
        }
        Head {
            bilstm: None,
            parameters: vec![Matrix::zeros([channel_count, class_count]), Matrix::zeros([1, class_count])],
        }
    }

    /// Returns a row for each view of `maps`, with each channel standardized over the batch.
    fn compute_inputs(&self, maps: Tensor<3>) -> Tensor<2> {
        let [view_count, _, channel_count] = maps.dims();
        let vectors: Tensor<2> = maps.flatten(0, 1);
        let deviations = vectors.clone() - vectors.mean_dim(0);
        let variances = deviations.clone().square().mean_dim(0);
        // A channel that is almost always 0 must not get a huge gradient.
        let variance_floor = variances.clone().detach().mean_dim(1) * 0.1 + 1e-12;
        // With this scale, a step of a linear head changes its logits equally for any number of channels.
        let scale = if self.bilstm.is_some() { 1.0 } else { 4.0 / (channel_count as f32).sqrt() };
        (deviations / (variances + variance_floor).sqrt() * scale).reshape([view_count as i32, -1])
    }

    /// Returns the gradients of the mean cross-entropy: by the parameters, and by `inputs`.
    fn compute_gradients(&self, inputs: Matrix, class_indices: &[usize]) -> (Vec<Matrix>, Matrix) {
        let Some(bilstm) = &self.bilstm else {
            let logits = inputs.apply_linear(&self.parameters[0], &self.parameters[1]);
            let gradient = compute_softmax_gradient(logits, class_indices);
            let input_gradient = Matrix::from_product(&gradient, self.parameters[0].as_transposed());
            return (inputs.compute_linear_gradients(&gradient).into(), input_gradient);
        };
        let (shape, channel_count) = (inputs.shape, self.parameters[0].shape[0]);
        let mut chunk_gradient = Matrix::zeros([inputs.values.len() / channel_count, channel_count]);
        let pass = bilstm.forward(&self.parameters, inputs);
        let gradient = compute_softmax_gradient(pass.logits.clone(), class_indices);
        let gradients = bilstm.backward(&self.parameters, &pass, &gradient, Some(&mut chunk_gradient));
        (gradients, Matrix { shape, values: chunk_gradient.values })
    }
}

/// Returns the gradient of the mean cross-entropy by `logits`, `[row, class]`.
fn compute_softmax_gradient(mut logits: Matrix, class_indices: &[usize]) -> Matrix {
    for (row, &class_index) in logits.iterate_rows_mut().zip(class_indices) {
        let max_logit = row.iter().copied().fold(f32::MIN, f32::max);
        let total: f32 = row.iter().map(|logit| (logit - max_logit).exp()).sum();
        for (index, value) in row.iter_mut().enumerate() {
            *value = ((*value - max_logit).exp() / total - f32::from(index == class_index))
                / class_indices.len() as f32;
        }
    }
    logits
}

impl Adapters {
    /// Returns adapters that change nothing.
    fn create_identity(layout: AdapterLayout, rng: &mut SeededRng) -> Self {
        let mut parameters = Vec::new();
        for (_, shapes) in layout.list_adapters() {
            parameters.push(Matrix::sample_uniform(shapes[0], 1.0, rng));
            parameters.extend(shapes[1..].iter().copied().map(Matrix::zeros));
        }
        Adapters(parameters)
    }

    /// `crops` must not be empty, and all their views must have one size.
    pub fn fit(
        plan: FineTuningPlan,
        runtime: &LocalRuntime,
        crops: &[LabelledViews],
        seed: u64,
    ) -> Result<Self> {
        let backbone = runtime.get_adapted_backbone(plan.layout, true)?;
        let mut rng = create_rng(seed, "adapters");
        let mut adapters = Adapters::create_identity(plan.layout, &mut rng);
        let class_count = crops.iter().map(|crop| crop.class_index + 1).max().expect("crops is not empty");
        let mut head = Head::new(plan.layout, class_count, &mut rng);
        let (mut optimizer, mut head_optimizer) = (Adamax::new(&adapters.0), Adamax::new(&head.parameters));
        let distribution =
            WeightedIndex::new(crops.iter().map(|crop| crop.weight)).expect("the weights are positive");
        let step_count = plan.max_step_count.min((MAX_DRAWS_PER_CROP * crops.len()).div_ceil(BATCH_SIZE));
        for step_index in 0..step_count {
            let draw_view = |_| {
                let crop = &crops[distribution.sample(&mut rng)];
                (crop.views.choose(&mut rng).expect("a crop has a view"), crop.class_index)
            };
            let (views, class_indices): (Vec<&FrozenView>, Vec<usize>) =
                (0..BATCH_SIZE).map(draw_view).unzip();
            let parameters: Vec<Tensor<2>> =
                adapters.to_tensors().into_iter().map(Tensor::require_grad).collect();
            let maps = plan.layout.merge_taps(backbone.run_adapted_stages(&parameters, &views));
            let inputs = head.compute_inputs(maps);
            let (head_gradients, input_gradient) =
                head.compute_gradients(inputs.clone().inner().into(), &class_indices);
            // This sum has the same gradient by `inputs` as the head's loss, which burn did not record.
            let gradients = (input_gradient.to_tensor_on(&inputs.device()) * inputs).sum().backward();
            let get_gradient =
                |parameter: &Tensor<2>| parameter.grad(&gradients).expect("every adapter is used").into();
            let factor = compute_schedule_factor(step_index, step_count);
            optimizer.step(
                &mut adapters.0,
                &Vec::from_iter(parameters.iter().map(get_gradient)),
                factor * plan.learning_rate,
            );
            head_optimizer.step(&mut head.parameters, &head_gradients, factor * HEAD_LEARNING_RATE);
        }
        if adapters.is_compatible(plan.layout) { Ok(adapters) } else { Err(engine_error!("fit-diverged")) }
    }

    fn to_tensors(&self) -> Vec<Tensor<2>> {
        let device = Device::flex().autodiff();
        self.0.iter().map(|parameter| parameter.to_tensor_on(&device)).collect()
    }

    /// Returns the backbone's output for each of `views`, which have one size. With squeeze-and-excitation blocks it
    /// is that of [`AdapterLayout::merge_taps`]. Otherwise it is what [`crate::nn::Architecture`] describes.
    pub fn run_backbone(
        &self,
        layout: AdapterLayout,
        runtime: &LocalRuntime,
        views: &[&FrozenView],
    ) -> Result<Vec<Vec<f32>>> {
        let (backbone, parameters) = (runtime.get_adapted_backbone(layout, false)?, self.to_tensors());
        let mut outputs = Vec::new();
        for batch in views.chunks(BATCH_SIZE) {
            let taps = backbone.run_adapted_stages(&parameters, batch);
            if let AdapterKind::SqueezeExcitation { .. } = layout.kind {
                let maps = tensor_to_vec(layout.merge_taps(taps));
                outputs.extend(maps.chunks(maps.len() / batch.len()).map(Vec::from));
            } else {
                let pooled = Matrix::from(backbone.pool_adapted_stages(taps));
                outputs.extend(
                    batch
                        .iter()
                        .zip(pooled.iterate_rows())
                        .map(|(view, row)| [&view.pooled.to_f32(..), row].concat()),
                );
            }
        }
        Ok(outputs)
    }

    /// Whether they have the shapes of `layout`, and finite values.
    pub fn is_compatible(&self, layout: AdapterLayout) -> bool {
        let shapes = layout.list_adapters().into_iter().flat_map(|(_, shapes)| shapes);
        self.0.iter().map(|parameter| parameter.shape).eq(shapes) && self.0.iter().all(Matrix::is_valid)
    }
}
