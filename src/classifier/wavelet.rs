//! A wavelet network (Zhang and Benveniste, 1992). A metaheuristic searches its hidden layers, and Levenberg-Marquardt
//! then refines every weight, both on the penalized squared error.

use nalgebra::{DMatrix, DVector};
use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::estimator::Estimator;
use super::matrix::Matrix;
use super::ridge::solve_ridge;
use super::training_set::{RegressionTargets, TrainingSet};
use crate::Result;
use crate::error::check_range;
use crate::random::{SeededRng, create_rng};
use crate::tuning::{Search, SearchSpace, Tuner};

/// A rejected step multiplies the damping by this, and an accepted one divides it.
const DAMPING_FACTOR: f64 = 4.0;
const MAX_DAMPING: f64 = 1e6;
const MORLET_FREQUENCY: f64 = 1.75;
/// The search's range for a unit's translation, in standard deviations of its input, on either side of 0.
const MAX_TRANSLATION: f64 = 2.0;
/// Its range for a unit's dilation, as a factor on either side of the recipe's.
const MAX_DILATION_FACTOR: f64 = 2.0;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Wavelet {
    /// Its gradient is 0, so the hidden layers stay as the search leaves them.
    Haar,
    Morlet,
    MexicanHat,
}

impl Wavelet {
    fn compute_value(self, t: f64) -> f64 {
        match self {
            Wavelet::Haar if t.abs() < 0.5 => -t.signum(),
            Wavelet::Haar => 0.0,
            Wavelet::Morlet => (MORLET_FREQUENCY * t).cos() * compute_gaussian(t),
            Wavelet::MexicanHat => (1.0 - t * t) * compute_gaussian(t),
        }
    }

    fn compute_derivative(self, t: f64) -> f64 {
        let phase = MORLET_FREQUENCY * t;
        match self {
            Wavelet::Haar => 0.0,
            Wavelet::Morlet => -(MORLET_FREQUENCY * phase.sin() + t * phase.cos()) * compute_gaussian(t),
            Wavelet::MexicanHat => t * (t * t - 3.0) * compute_gaussian(t),
        }
    }
}

fn compute_gaussian(t: f64) -> f64 {
    (-t * t / 2.0).exp()
}

/// The serialized names are recipe keys.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct WaveletNetwork {
    wavelet: Wavelet,
    #[serde(rename = "components")]
    pca_component_count: usize,
    #[serde(rename = "width")]
    hidden_size: usize,
    /// Hidden layers.
    #[serde(rename = "depth")]
    layer_count: usize,
    /// The reciprocal of a typical dilation.
    #[serde(rename = "spread")]
    initialization_gain: f32,
    /// Searches each hidden unit's weights, translation and dilation. With `none` they are one random draw.
    #[serde(rename = "search")]
    search_tuner: Tuner,
    #[serde(rename = "evaluations")]
    evaluation_count: usize,
    /// Selects the search's random stream.
    #[serde(rename = "draw")]
    initialization_index: u32,
    #[serde(rename = "damping")]
    initial_damping: f32,
    #[serde(rename = "steps")]
    max_step_count: usize,
    /// The L2 penalty on all weights, against the mean squared error.
    ridge: f32,
}

impl Default for WaveletNetwork {
    fn default() -> Self {
        WaveletNetwork {
            wavelet: Wavelet::Morlet,
            pca_component_count: 10,
            hidden_size: 8,
            layer_count: 1,
            initialization_gain: 0.3,
            search_tuner: Tuner::GreyWolf,
            evaluation_count: 200,
            initialization_index: 0,
            initial_damping: 0.1,
            max_step_count: 30,
            ridge: 0.003,
        }
    }
}

/// Each layer's weights, `[inputs + 1, outputs]` with the biases last. A unit's weights encode its dilation, and its
/// bias its translation.
type WaveletLayers = Vec<DMatrix<f64>>;

/// The state of Levenberg-Marquardt between steps.
struct SolverState {
    layers: WaveletLayers,
    damping: f64,
}

/// A training set in the form that the solver uses.
struct LeastSquaresProblem<'a> {
    inputs: &'a Matrix,
    targets: DVector<f64>,
    /// They sum to 1.
    sample_weights: DVector<f64>,
}

impl<'a> LeastSquaresProblem<'a> {
    fn new(training_set: &'a TrainingSet) -> Self {
        let RegressionTargets { targets, weights } = training_set.to_regression_targets();
        LeastSquaresProblem {
            inputs: &training_set.inputs,
            targets: DVector::from_vec(targets).cast(),
            sample_weights: DVector::from_vec(weights).cast(),
        }
    }

    /// Solves a ridge regression with this problem's sample weights, in `f32`.
    fn solve_ridge(&self, design: &DMatrix<f64>, targets: &DVector<f64>, penalty: f64) -> DVector<f64> {
        let [design, targets, weights] =
            [design.as_slice(), targets.as_slice(), self.sample_weights.as_slice()]
                .map(|values| values.iter().map(|&value| value as f32).collect::<Vec<_>>());
        DVector::from_vec(solve_ridge(&design, &targets, &weights, penalty as f32)).cast()
    }
}

fn append_ones_column(values: DMatrix<f64>) -> DMatrix<f64> {
    let column_count = values.ncols();
    values.insert_column(column_count, 1.0)
}

impl WaveletNetwork {
    pub(super) fn validate(&self) -> Result<()> {
        // A step solves for every weight at once, so only Haar, which takes no steps, can be wide.
        let max_hidden_size = if self.wavelet == Wavelet::Haar { 500.0 } else { 32.0 };
        check_range("classifier.components", self.pca_component_count as f32, 1.0, 32.0)?;
        check_range("classifier.width", self.hidden_size as f32, 1.0, max_hidden_size)?;
        check_range("classifier.depth", self.layer_count as f32, 1.0, 3.0)?;
        check_range("classifier.spread", self.initialization_gain, 0.01, 10.0)?;
        check_range("classifier.evaluations", self.evaluation_count as f32, 1.0, 100_000.0)?;
        check_range("classifier.damping", self.initial_damping, 1e-6, 1e3)?;
        check_range("classifier.steps", self.max_step_count as f32, 0.0, 1000.0)?;
        check_range("classifier.ridge", self.ridge, 1e-8, 100.0)
    }

    /// Returns the input of each layer, `[row, inputs + 1]`, the output layer's last.
    fn compute_layer_inputs(&self, layers: &WaveletLayers, inputs: &Matrix) -> Vec<DMatrix<f64>> {
        let mut layer_inputs = vec![append_ones_column(inputs.to_nalgebra())];
        for (index, weights) in layers[..self.layer_count].iter().enumerate() {
            let activations = (&layer_inputs[index] * weights).map(|t| self.wavelet.compute_value(t));
            layer_inputs.push(append_ones_column(activations));
        }
        layer_inputs
    }

    fn forward(&self, layers: &WaveletLayers, inputs: &Matrix) -> DVector<f64> {
        &self.compute_layer_inputs(layers, inputs)[self.layer_count] * layers[self.layer_count].column(0)
    }

    /// Returns the derivative of each row's output by each weight, `[row, weight]`, in the order that `layers` store.
    fn compute_jacobian(&self, layers: &WaveletLayers, inputs: &Matrix) -> DMatrix<f64> {
        let layer_inputs = self.compute_layer_inputs(layers, inputs);
        let mut columns = Vec::new();
        // `[row, unit]`: the derivative of the output by the current layer's pre-activations.
        let mut deltas = DMatrix::from_element(inputs.shape[0], 1, 1.0);
        for index in (0..=self.layer_count).rev() {
            let mut layer_columns = Vec::new();
            for delta in deltas.column_iter() {
                layer_columns
                    .extend(layer_inputs[index].column_iter().map(|input| input.component_mul(&delta)));
            }
            columns.splice(..0, layer_columns);
            if index > 0 {
                let derivatives = (&layer_inputs[index - 1] * &layers[index - 1])
                    .map(|t| self.wavelet.compute_derivative(t));
                deltas = (deltas * layers[index].rows(0, self.hidden_size).transpose())
                    .component_mul(&derivatives);
            }
        }
        DMatrix::from_columns(&columns)
    }

    fn compute_loss(&self, layers: &WaveletLayers, problem: &LeastSquaresProblem) -> f64 {
        self.compute_output_loss(self.forward(layers, problem.inputs), layers, problem)
    }

    /// `outputs` are those of `layers` for the problem's inputs.
    fn compute_output_loss(
        &self,
        outputs: DVector<f64>,
        layers: &WaveletLayers,
        problem: &LeastSquaresProblem,
    ) -> f64 {
        let squared_errors = (outputs - &problem.targets).map(|error| error * error);
        let squared_norm: f64 = layers.iter().map(DMatrix::norm_squared).sum();
        squared_errors.dot(&problem.sample_weights) + f64::from(self.ridge) * squared_norm
    }

    /// Takes one step that lowers the loss. Returns `None` if no damping below [`MAX_DAMPING`] gives one.
    fn take_step(&self, state: &SolverState, problem: &LeastSquaresProblem) -> Option<SolverState> {
        let jacobian = self.compute_jacobian(&state.layers, problem.inputs);
        let residuals = &problem.targets - self.forward(&state.layers, problem.inputs);
        let loss = self.compute_loss(&state.layers, problem);
        let weights = DVector::from_vec(state.layers.iter().flatten().copied().collect());
        let ridge = f64::from(self.ridge);
        let mut damping = state.damping;
        while damping < MAX_DAMPING {
            // The damping pulls the step towards 0 and the penalty pulls it towards `-weights`. Together they are one
            // ridge penalty centred on `shrinkage`.
            let shrinkage = &weights * (-ridge / (ridge + damping));
            let correction =
                problem.solve_ridge(&jacobian, &(&residuals - &jacobian * &shrinkage), ridge + damping);
            let layers = reshape_like(&(&weights + shrinkage + correction), &state.layers);
            if self.compute_loss(&layers, problem) < loss {
                return Some(SolverState { layers, damping: damping / DAMPING_FACTOR });
            }
            damping *= DAMPING_FACTOR;
        }
        None
    }

    /// Returns the network at `point` of the unit cube, and its loss. For each hidden unit, `point` has a weight for each
    /// input, a translation and a dilation. The output layer is the optimal one for them.
    fn decode_point(&self, mut point: &[f64], problem: &LeastSquaresProblem) -> (WaveletLayers, f64) {
        let mut layers = WaveletLayers::new();
        for &[row_count, unit_count] in
            &self.list_parameter_shapes(problem.inputs.shape[1])[..self.layer_count]
        {
            // At this bound, a unit's input has a variance of about 1.
            let max_weight = (3.0 / (row_count - 1) as f64).sqrt();
            let mut layer = DMatrix::zeros(row_count, unit_count);
            for mut unit in layer.column_iter_mut() {
                let coordinates = point.split_off(..row_count + 1).expect("point covers every unit");
                let get_signed = |index: usize| 2.0 * coordinates[index] - 1.0;
                let dilation =
                    MAX_DILATION_FACTOR.powf(get_signed(row_count)) / f64::from(self.initialization_gain);
                for (index, weight) in unit.iter_mut().enumerate() {
                    let bound = if index + 1 < row_count { max_weight } else { MAX_TRANSLATION };
                    *weight = bound * get_signed(index) / dilation;
                }
            }
            layers.push(layer);
        }
        let design = self.compute_layer_inputs(&layers, problem.inputs).swap_remove(self.layer_count);
        let output_weights = problem.solve_ridge(&design, &problem.targets, self.ridge.into());
        layers.push(DMatrix::from_column_slice(output_weights.len(), 1, output_weights.as_slice()));
        let loss = self.compute_output_loss(design * output_weights, &layers, problem);
        (layers, loss)
    }

    /// Returns the best network that the search finds.
    fn initialize(&self, problem: &LeastSquaresProblem, rng: &mut SeededRng) -> SolverState {
        let shapes = self.list_parameter_shapes(problem.inputs.shape[1]);
        let dimension_count = shapes[..self.layer_count]
            .iter()
            .map(|[row_count, unit_count]| (row_count + 1) * unit_count)
            .sum();
        let (tuner, evaluation_count) = match self.search_tuner {
            Tuner::None => (Tuner::Random, 1),
            tuner => (tuner, self.evaluation_count),
        };
        let seed = create_rng(rng.random(), self.initialization_index).random();
        let best = Search::new(tuner, &SearchSpace::unit_cube(dimension_count), evaluation_count, seed)
            .minimize(|points| Ok(points.iter().map(|point| self.decode_point(point, problem).1).collect()));
        let best = best.ok().flatten().expect("the search has a budget, and its loss cannot fail");
        SolverState {
            layers: self.decode_point(&best.point, problem).0,
            damping: self.initial_damping.into(),
        }
    }
}

/// Splits the flat `weights` into matrices with the shapes of `layers`.
fn reshape_like(weights: &DVector<f64>, layers: &WaveletLayers) -> WaveletLayers {
    let mut values = weights.iter().copied();
    layers
        .iter()
        .map(|layer| DMatrix::from_iterator(layer.nrows(), layer.ncols(), values.by_ref().take(layer.len())))
        .collect()
}

impl Estimator for WaveletNetwork {
    fn get_pca_component_count(&self) -> usize {
        self.pca_component_count
    }

    fn list_parameter_shapes(&self, input_count: usize) -> Vec<[usize; 2]> {
        let sizes = [vec![input_count], vec![self.hidden_size; self.layer_count], vec![1]].concat();
        sizes.array_windows().map(|&[input_size, output_size]| [input_size + 1, output_size]).collect()
    }

    fn fit(&self, training_set: &TrainingSet, rng: &mut SeededRng) -> Vec<Matrix> {
        let problem = LeastSquaresProblem::new(training_set);
        let mut state = self.initialize(&problem, rng);
        let step_count = if self.wavelet == Wavelet::Haar { 0 } else { self.max_step_count };
        for _ in 0..step_count {
            let Some(next_state) = self.take_step(&state, &problem) else { break };
            state = next_state;
        }
        state.layers.iter().map(Matrix::from).collect()
    }

    fn predict_logits(&self, parameters: &[Matrix], inputs: &Matrix) -> Vec<f32> {
        let layers = parameters.iter().map(Matrix::to_nalgebra).collect();
        self.forward(&layers, inputs).iter().map(|&logit| logit as f32).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::classifier::test_data::create_training_set;
    use crate::test_support::load_reference;

    #[test]
    fn jacobian_matches_pytorch() {
        for (wavelet, name) in [(Wavelet::Morlet, "morlet"), (Wavelet::MexicanHat, "mexican-hat")] {
            let (inputs, layers, expected): (Matrix, Vec<Matrix>, Matrix) = load_reference(name);
            let network =
                WaveletNetwork { wavelet, hidden_size: 3, layer_count: 2, ..WaveletNetwork::default() };
            let actual = network.compute_jacobian(&layers.iter().map(Matrix::to_nalgebra).collect(), &inputs);
            assert!((actual - expected.to_nalgebra()).amax() < 1e-5, "{name}");
        }
    }

    #[test]
    fn grey_wolf_finds_better_hidden_layers_than_as_many_random_draws() {
        let training_set = create_training_set();
        let problem = LeastSquaresProblem::new(&training_set);
        for wavelet in [Wavelet::Haar, Wavelet::Morlet] {
            let [searched, sampled] = [Tuner::GreyWolf, Tuner::Random].map(|search_tuner| {
                let network = WaveletNetwork { wavelet, search_tuner, ..WaveletNetwork::default() };
                let compute_loss = |seed| {
                    network.compute_loss(
                        &network.initialize(&problem, &mut create_rng(seed, "")).layers,
                        &problem,
                    )
                };
                (0..5).map(compute_loss).sum::<f64>()
            });
            assert!(searched < 0.95 * sampled, "{wavelet:?}: {searched} {sampled}");
        }
    }

    #[test]
    fn each_step_lowers_the_loss_and_nine_halve_it() {
        let network =
            WaveletNetwork { layer_count: 2, search_tuner: Tuner::None, ..WaveletNetwork::default() };
        let training_set = create_training_set();
        let problem = LeastSquaresProblem::new(&training_set);
        let initial_state = network.initialize(&problem, &mut create_rng(0, ""));
        let states = std::iter::successors(Some(initial_state), |state| network.take_step(state, &problem));
        let losses: Vec<f64> =
            states.take(10).map(|state| network.compute_loss(&state.layers, &problem)).collect();
        assert!(losses.is_sorted_by(|a, b| a > b) && losses[9] < losses[0] / 2.0, "{losses:?}");
    }
}
