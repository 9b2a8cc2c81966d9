//! The chameleon swarm algorithm. Each iteration has a search step, a rotation about the swarm's centroid, and a
//! velocity step.

use std::f64::consts::PI;

use crate::tuning::optimizer::{InitialState, Optimizer, Particles, Point, StepContext, Trial};

const PERSONAL_BEST_WEIGHT: f64 = 0.25;
const GLOBAL_BEST_WEIGHT: f64 = 1.5;
const EXPLORATION_PROBABILITY: f64 = 0.1;
const VELOCITY_WEIGHT: f64 = 1.75;
/// In sides of the cube. The paper's 2,590 is in the units of its test functions, and would move a particle here by a
/// thousandth of its other steps.
const MAX_ACCELERATION: f64 = 1.0;

pub struct ChameleonSwarm {
    particles: Particles,
    /// `[particle][axis]`: the paper's tongue velocities.
    velocities: Vec<Vec<f64>>,
    /// Counts from 2, since the acceleration is 0 at 1.
    iteration: f64,
}

impl ChameleonSwarm {
    fn new(population: Vec<Trial>) -> Self {
        let velocities = population.iter().map(|trial| vec![0.0; trial.point.len()]).collect();
        ChameleonSwarm { particles: Particles::new(population), velocities, iteration: 2.0 }
    }

    fn apply_search_step(&mut self, context: &mut StepContext) {
        let exploration_radius = (-3.5 * context.progress).exp();
        let global_best = &context.best.point;
        for (position, personal_best) in
            self.particles.positions.iter_mut().zip(&self.particles.personal_bests)
        {
            let is_exploring = context.sample_uniform() < EXPLORATION_PROBABILITY;
            for (axis, x) in position.iter_mut().enumerate() {
                if is_exploring {
                    *x += exploration_radius * context.sample_signed();
                } else {
                    let personal_term =
                        PERSONAL_BEST_WEIGHT * (personal_best.point[axis] - global_best[axis]);
                    let global_term = GLOBAL_BEST_WEIGHT * (global_best[axis] - *x);
                    *x += personal_term * context.sample_uniform() + global_term * context.sample_uniform();
                }
            }
        }
    }

    /// Rotates each particle about the centroid, by up to 180 degrees in the plane of two random axes.
    fn apply_rotation(&mut self, context: &mut StepContext) {
        let positions = &mut self.particles.positions;
        let axis_count = context.best.point.len();
        if axis_count < 2 {
            return;
        }
        let compute_mean = |axis: usize| {
            positions.iter().map(|position| position[axis]).sum::<f64>() / positions.len() as f64
        };
        let centroid: Point = (0..axis_count).map(compute_mean).collect();
        for position in positions {
            let first_axis = context.sample_index(axis_count);
            let second_axis = context.sample_other_index(axis_count, first_axis);
            let (sine, cosine) = (PI * context.sample_signed()).sin_cos();
            let x = position[first_axis] - centroid[first_axis];
            let y = position[second_axis] - centroid[second_axis];
            position[first_axis] = centroid[first_axis] + x * cosine - y * sine;
            position[second_axis] = centroid[second_axis] + x * sine + y * cosine;
        }
    }

    fn apply_velocity_step(&mut self, context: &mut StepContext) {
        let inertia = (1.0 - context.progress).powf(context.progress.sqrt());
        let acceleration = MAX_ACCELERATION * (1.0 - 1.0 / self.iteration);
        let global_best = &context.best.point;
        for (index, position) in self.particles.positions.iter_mut().enumerate() {
            let personal_best = &self.particles.personal_bests[index].point;
            for (axis, x) in position.iter_mut().enumerate() {
                let global_term = context.sample_uniform() * (global_best[axis] - *x);
                let personal_term = context.sample_uniform() * (personal_best[axis] - *x);
                let previous_velocity = self.velocities[index][axis];
                let velocity = inertia * previous_velocity + VELOCITY_WEIGHT * (global_term + personal_term);
                // The paper's distance has no direction, so it would depend on which way each axis points.
                let distance = (velocity * velocity - previous_velocity * previous_velocity).abs()
                    / (2.0 * acceleration);
                *x += distance.copysign(velocity);
                self.velocities[index][axis] = velocity;
            }
        }
    }
}

impl Optimizer for ChameleonSwarm {
    fn initialize(initial: InitialState, _: &mut StepContext) -> Self {
        ChameleonSwarm::new(initial.population)
    }

    fn ask(&mut self, context: &mut StepContext) -> Vec<Point> {
        self.apply_search_step(context);
        self.apply_rotation(context);
        self.apply_velocity_step(context);
        self.iteration += 1.0;
        self.particles.positions.clone()
    }

    fn tell(&mut self, trials: Vec<Trial>) {
        self.particles.update(trials);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tuning::optimizer::test_support::*;

    #[test]
    fn particle_takes_a_search_step_and_a_velocity_step() {
        // Search step: 0.2 + 0.25 (0.2 - 0.6) / 2 + 1.5 (0.6 - 0.2) / 2 = 0.45. The inertia is 0.75^0.5.
        let mut optimizer = ChameleonSwarm::new(create_population(&[[0.2]]));
        optimizer.velocities[0][0] = -0.5;
        let velocity = 0.75f64.sqrt() * -0.5 + 1.75 * (0.15 - 0.25) / 2.0;
        let points = ask_with_draws(&mut optimizer, 0.25, &[0.6], &[0.5]);
        assert_near(&points[0], &[0.45 - (velocity * velocity - 0.25)]);
    }

    #[test]
    fn exploring_pair_rotates_about_its_centroid() {
        // The first explores by mu / 2 along x and the second stays. A quarter turn follows, with no velocity.
        let draws = [[0.0, 0.75, 0.5], [0.0, 0.5, 0.5], [0.0, 0.0, 0.75], [0.0, 0.0, 0.75]].concat();
        let mut optimizer = ChameleonSwarm::new(create_population(&[[0.5, 0.5], [0.5, 0.5]]));
        let points = ask_with_draws(&mut optimizer, 0.4, &[0.5, 0.5], &[draws, vec![0.0; 8]].concat());
        let offset = (-1.4f64).exp() / 4.0;
        assert_near(&points.concat(), &[0.5 + offset, 0.5 + offset, 0.5 + offset, 0.5 - offset]);
    }
}
