//! Particle swarm optimization: each velocity is pulled towards the member's own best point and the swarm's.

use crate::tuning::optimizer::{InitialState, Optimizer, Particles, Point, StepContext, Trial};

/// The usual 0.73 converges too slowly for a search of at most a few dozen iterations.
const INERTIA: f64 = 0.5;
const ACCELERATION: f64 = 1.5;

pub struct ParticleSwarm {
    particles: Particles,
    /// A velocity is the last move, so a member that hits a face of the cube loses the rest of its speed.
    previous_positions: Vec<Point>,
}

impl Optimizer for ParticleSwarm {
    fn initialize(initial: InitialState, _: &mut StepContext) -> Self {
        let particles = Particles::new(initial.population);
        ParticleSwarm { previous_positions: particles.positions.clone(), particles }
    }

    fn ask(&mut self, context: &mut StepContext) -> Vec<Point> {
        let mut points = self.particles.positions.clone();
        for (index, point) in points.iter_mut().enumerate() {
            let (previous, personal_best) =
                (&self.previous_positions[index], &self.particles.personal_bests[index]);
            for (axis, x) in point.iter_mut().enumerate() {
                let cognitive_pull = context.sample_uniform() * (personal_best.point[axis] - *x);
                let social_pull = context.sample_uniform() * (context.best.point[axis] - *x);
                *x += INERTIA * (*x - previous[axis]) + ACCELERATION * (cognitive_pull + social_pull);
            }
        }
        points
    }

    fn tell(&mut self, trials: Vec<Trial>) {
        self.previous_positions = self.particles.positions.clone();
        self.particles.update(trials);
    }
}

#[test]
fn a_member_keeps_its_momentum_and_is_pulled_to_both_bests() {
    use crate::tuning::optimizer::test_support::*;
    let mut optimizer = ParticleSwarm {
        particles: Particles::new(create_population(&[[0.4]])),
        previous_positions: Vec::new(),
    };
    optimizer.tell(vec![Trial { point: vec![0.5], loss: 1.0 }]);
    // 0.5 + 0.5 * 0.1 + 1.5 * (0.5 * -0.1 + 0.25 * 0.4).
    assert_near(&ask_with_draws(&mut optimizer, 0.5, &[0.9], &[0.5, 0.25])[0], &[0.625]);
}
