//! The covariance matrix adaptation evolution strategy, with the default parameters of Hansen's tutorial and only
//! positive weights. It samples from a Gaussian whose mean, shape and size follow the better half of each generation.

use nalgebra::{DMatrix, DVector};

use crate::tuning::optimizer::{InitialState, Optimizer, Point, StepContext, Trial, argsort_by_loss};

/// As a fraction of each range.
const INITIAL_STEP_SIZE: f64 = 0.25;
/// Rounding can make an eigenvalue negative, and a converged search takes the step size to 0.
const MIN_SCALE: f64 = 1e-12;

pub struct CmaEs {
    population_size: usize,
    /// Of the better half, best first. They sum to 1.
    weights: Vec<f64>,
    /// The variance-effective size of that half: the tutorial's `mu_eff`.
    effective_size: f64,
    mean: DVector<f64>,
    step_size: f64,
    covariance: DMatrix<f64>,
    /// The eigenvectors of `covariance` in columns, and the roots of its eigenvalues, as of `decomposed_generation`.
    axes: DMatrix<f64>,
    scales: DVector<f64>,
    decomposed_generation: i32,
    /// The evolution paths `p_sigma` and `p_c`.
    step_size_path: DVector<f64>,
    covariance_path: DVector<f64>,
    generation: i32,
}

/// Returns the points of `trials`, best first.
fn rank_points(trials: &[Trial]) -> impl Iterator<Item = DVector<f64>> {
    argsort_by_loss(trials).into_iter().map(|index| DVector::from_column_slice(&trials[index].point))
}

impl CmaEs {
    /// Returns `path` decayed by `rate`, plus `step` at the scale that keeps its variance under random selection.
    fn accumulate_path(&self, path: &DVector<f64>, rate: f64, step: &DVector<f64>) -> DVector<f64> {
        (1.0 - rate) * path + (rate * (2.0 - rate) * self.effective_size).sqrt() * step
    }

    /// Lengthens the step if successive ones point the same way. Returns whether it is growing too fast for the
    /// covariance's path to follow.
    fn adapt_step_size(&mut self, mean_step: &DVector<f64>) -> bool {
        let (dimension, effective_size) = (self.mean.len() as f64, self.effective_size);
        let rate = (effective_size + 2.0) / (dimension + effective_size + 5.0);
        let damping = 1.0 + rate + 2.0 * (((effective_size - 1.0) / (dimension + 1.0)).sqrt() - 1.0).max(0.0);
        let whitened_step = &self.axes * self.axes.tr_mul(mean_step).component_div(&self.scales);
        self.step_size_path = self.accumulate_path(&self.step_size_path, rate, &whitened_step);
        let expected_norm =
            dimension.sqrt() * (1.0 - 0.25 / dimension + 1.0 / (21.0 * dimension * dimension));
        let relative_norm = self.step_size_path.norm() / expected_norm;
        // A step longer than the cube would put every sample on a face.
        self.step_size =
            (self.step_size * (rate / damping * (relative_norm - 1.0)).exp()).clamp(MIN_SCALE, 1.0);
        relative_norm / (1.0 - (1.0 - rate).powi(2 * self.generation)).sqrt() >= 1.4 + 2.0 / (dimension + 1.0)
    }

    fn adapt_covariance(&mut self, steps: &[DVector<f64>], mean_step: &DVector<f64>, is_stalled: bool) {
        let (dimension, effective_size) = (self.mean.len() as f64, self.effective_size);
        let path_rate =
            (4.0 + effective_size / dimension) / (dimension + 4.0 + 2.0 * effective_size / dimension);
        let rank_one_rate = 2.0 / ((dimension + 1.3).powi(2) + effective_size);
        let rank_mu_rate = (2.0 * (effective_size - 2.0 + effective_size.recip())
            / ((dimension + 2.0).powi(2) + effective_size))
            .min(1.0 - rank_one_rate);
        let path_step = f64::from(!is_stalled) * mean_step;
        self.covariance_path = self.accumulate_path(&self.covariance_path, path_rate, &path_step);
        let stall_correction = f64::from(is_stalled) * rank_one_rate * path_rate * (2.0 - path_rate);
        let decay = 1.0 + stall_correction - rank_one_rate - rank_mu_rate;
        self.covariance.ger(rank_one_rate, &self.covariance_path, &self.covariance_path, decay);
        for (weight, step) in self.weights.iter().zip(steps) {
            self.covariance.ger(rank_mu_rate * weight, step, step, 1.0);
        }
        // With many dimensions the matrix changes slowly, and its decomposition is cubic in their number.
        let elapsed_generations = f64::from(self.generation - self.decomposed_generation);
        if 10.0 * dimension * (rank_one_rate + rank_mu_rate) * elapsed_generations >= 1.0 {
            let decomposition = self.covariance.clone().symmetric_eigen();
            self.scales = decomposition.eigenvalues.map(|variance| variance.max(0.0).sqrt().max(MIN_SCALE));
            self.axes = decomposition.eigenvectors;
            self.decomposed_generation = self.generation;
        }
    }
}

impl Optimizer for CmaEs {
    /// The first mean is that of the better half of the uniform population.
    fn initialize(initial: InitialState, _: &mut StepContext) -> Self {
        let (population_size, dimension) = (initial.population.len(), initial.bit_counts.len());
        let middle_rank = (population_size as f64 + 1.0) / 2.0;
        let mut weights =
            Vec::from_iter((1..=population_size / 2).map(|rank| (middle_rank / rank as f64).ln()));
        let weight_sum: f64 = weights.iter().sum();
        weights.iter_mut().for_each(|weight| *weight /= weight_sum);
        CmaEs {
            population_size,
            effective_size: weights.iter().map(|weight| weight * weight).sum::<f64>().recip(),
            mean: rank_points(&initial.population).zip(&weights).map(|(point, &weight)| weight * point).sum(),
            weights,
            step_size: INITIAL_STEP_SIZE,
            covariance: DMatrix::identity(dimension, dimension),
            axes: DMatrix::identity(dimension, dimension),
            scales: DVector::repeat(dimension, 1.0),
            decomposed_generation: 0,
            step_size_path: DVector::zeros(dimension),
            covariance_path: DVector::zeros(dimension),
            generation: 0,
        }
    }

    fn ask(&mut self, context: &mut StepContext) -> Vec<Point> {
        let sample_point = |_| {
            let step = &self.axes * self.scales.map(|scale| scale * context.sample_normal());
            (&self.mean + self.step_size * step).as_slice().to_vec()
        };
        (0..self.population_size).map(sample_point).collect()
    }

    fn tell(&mut self, trials: Vec<Trial>) {
        self.generation += 1;
        let parents = rank_points(&trials).take(self.weights.len());
        let steps = Vec::from_iter(parents.map(|point| (point - &self.mean) / self.step_size));
        let mean_step: DVector<f64> =
            steps.iter().zip(&self.weights).map(|(step, &weight)| weight * step).sum();
        self.mean += self.step_size * &mean_step;
        let is_stalled = self.adapt_step_size(&mean_step);
        self.adapt_covariance(&steps, &mean_step, is_stalled);
    }
}

#[test]
fn two_generations_match_the_reference() {
    use crate::tuning::optimizer::test_support::*;

    #[derive(serde::Deserialize)]
    struct Reference {
        /// `[generation][rank][axis]`. The first generation is the uniform one.
        points: [[[f64; 3]; 6]; 3],
        mean: Vec<f64>,
        step_size: f64,
        covariance: Vec<f64>,
    }
    let reference: Reference =
        serde_json::from_str(include_str!("../../../tests/fixtures/cma-es.json")).unwrap();
    let [population, first, second] = reference.points.map(|points| create_population(&points));
    let best = population[0].clone();
    let mut context = StepContext { progress: 0.0, best: &best, rng: &mut || 0.5 };
    let mut optimizer = CmaEs::initialize(InitialState { population, bit_counts: &[8; 3] }, &mut context);
    optimizer.tell(first);
    optimizer.tell(second);
    assert_near(optimizer.mean.as_slice(), &reference.mean);
    assert_near(&[optimizer.step_size], &[reference.step_size]);
    assert_near(optimizer.covariance.as_slice(), &reference.covariance);
}
