//! The interface of an optimizer, and the selection rules that several of them share.

/// Coordinates in `0.0..=1.0`.
pub type Point = Vec<f64>;

/// An evaluated point. A lower loss is better.
#[derive(Debug, Clone, PartialEq)]
pub struct Trial {
    pub point: Point,
    pub loss: f64,
}

pub trait Optimizer: Send {
    fn initialize(initial: InitialState, context: &mut StepContext) -> Self
    where
        Self: Sized;
    /// Returns at least one point to evaluate. The search clamps them to the unit cube.
    fn ask(&mut self, context: &mut StepContext) -> Vec<Point>;
    /// Receives the points of the last `ask`, clamped, with their losses.
    fn tell(&mut self, trials: Vec<Trial>);
}

pub struct InitialState<'a> {
    /// The first batch, which is uniform and the same for every optimizer.
    pub population: Vec<Trial>,
    /// The bits that a binary optimizer uses for each coordinate.
    pub bit_counts: &'a [u32],
}

pub struct StepContext<'a> {
    /// The fraction of the budget that is spent: the papers' `t/T`.
    pub progress: f64,
    pub best: &'a Trial,
    /// Draws from `0.0..1.0`. Tests substitute fixed sequences.
    pub rng: &'a mut dyn FnMut() -> f64,
}

impl StepContext<'_> {
    /// Draws from `0.0..1.0`.
    pub fn sample_uniform(&mut self) -> f64 {
        (self.rng)()
    }

    /// Draws from `-1.0..1.0`.
    pub fn sample_signed(&mut self) -> f64 {
        2.0 * self.sample_uniform() - 1.0
    }

    /// Draws from the standard normal distribution, by the Box-Muller transform.
    pub fn sample_normal(&mut self) -> f64 {
        let radius = (-2.0 * (1.0 - self.sample_uniform()).ln()).sqrt();
        radius * (std::f64::consts::TAU * self.sample_uniform()).cos()
    }

    /// Draws from `0..count`.
    pub fn sample_index(&mut self, count: usize) -> usize {
        (self.sample_uniform() * count as f64) as usize
    }

    /// Draws from `0..count`, avoiding `excluded` unless `count` is 1.
    pub fn sample_other_index(&mut self, count: usize, excluded: usize) -> usize {
        (excluded + 1 + self.sample_index(count - 1)) % count
    }

    /// Draws from the whole unit cube.
    pub fn sample_point(&mut self) -> Point {
        (0..self.best.point.len()).map(|_| self.sample_uniform()).collect()
    }
}

/// Returns the index of the lowest loss, the first of equals.
pub fn find_best_index(trials: &[Trial]) -> usize {
    argsort_by_loss(trials)[0]
}

/// Returns the indices of `trials` in ascending order of loss.
pub fn argsort_by_loss(trials: &[Trial]) -> Vec<usize> {
    let mut indices: Vec<usize> = (0..trials.len()).collect();
    indices.sort_by(|&a, &b| trials[a].loss.total_cmp(&trials[b].loss));
    indices
}

/// Replaces each member by its trial unless that is worse. A tie replaces it, since losses such as error rates
/// have wide plateaus.
pub fn select_greedily(population: &mut [Trial], trials: Vec<Trial>) {
    for (member, trial) in population.iter_mut().zip(trials) {
        if trial.loss <= member.loss {
            *member = trial;
        }
    }
}

/// A population whose members accept every move and remember their best trial, as in particle swarm optimization.
pub struct Particles {
    pub positions: Vec<Point>,
    pub personal_bests: Vec<Trial>,
}

impl Particles {
    pub fn new(population: Vec<Trial>) -> Self {
        let positions = population.iter().map(|trial| trial.point.clone()).collect();
        Particles { positions, personal_bests: population }
    }

    pub fn update(&mut self, trials: Vec<Trial>) {
        self.positions = trials.iter().map(|trial| trial.point.clone()).collect();
        select_greedily(&mut self.personal_bests, trials);
    }
}

#[cfg(test)]
pub mod test_support {
    use super::*;

    /// Returns trials at `points`, with losses 0, 1, 2 and so on.
    pub fn create_population<const N: usize>(points: &[[f64; N]]) -> Vec<Trial> {
        points
            .iter()
            .zip(0..)
            .map(|(point, rank)| Trial { point: point.to_vec(), loss: rank.into() })
            .collect()
    }

    /// Calls `ask` with a generator that cycles through `draws`.
    pub fn ask_with_draws(
        optimizer: &mut impl Optimizer,
        progress: f64,
        best: &[f64],
        draws: &[f64],
    ) -> Vec<Point> {
        let best = Trial { point: best.to_vec(), loss: 0.0 };
        let mut draws = draws.iter().cycle();
        optimizer.ask(&mut StepContext { progress, best: &best, rng: &mut || *draws.next().unwrap() })
    }

    #[track_caller]
    pub fn assert_near(actual: &[f64], expected: &[f64]) {
        let is_near =
            actual.len() == expected.len() && actual.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-6);
        assert!(is_near, "expected {expected:?}, got {actual:?}");
    }
}
