//! A real-coded genetic algorithm: binary tournaments, blend crossover (BLX-0.5) and uniform mutation. Parents and
//! offspring compete for the next generation.

use crate::tuning::optimizer::{InitialState, Optimizer, Point, StepContext, Trial};

/// An offspring's coordinate can lie this fraction of its parents' distance beyond either.
const BLEND_MARGIN: f64 = 0.5;
/// The expected number of mutated coordinates in an offspring.
const MUTATION_COUNT: f64 = 0.5;

pub struct GeneticAlgorithm {
    population: Vec<Trial>,
}

impl GeneticAlgorithm {
    fn select_parent(&self, context: &mut StepContext) -> &Point {
        let first = context.sample_index(self.population.len());
        let second = context.sample_other_index(self.population.len(), first);
        let [first, second] = [first, second].map(|index| &self.population[index]);
        if first.loss <= second.loss { &first.point } else { &second.point }
    }

    fn create_offspring(&self, context: &mut StepContext) -> Point {
        let (first, second) = (self.select_parent(context), self.select_parent(context));
        let mutation_probability = MUTATION_COUNT / first.len() as f64;
        let mut offspring = Vec::new();
        for (a, b) in first.iter().zip(second) {
            let is_mutated = context.sample_uniform() < mutation_probability;
            let draw = context.sample_uniform();
            let blend_weight = (1.0 + 2.0 * BLEND_MARGIN) * draw - BLEND_MARGIN;
            offspring.push(if is_mutated { draw } else { a + blend_weight * (b - a) });
        }
        offspring
    }
}

impl Optimizer for GeneticAlgorithm {
    fn initialize(initial: InitialState, _: &mut StepContext) -> Self {
        GeneticAlgorithm { population: initial.population }
    }

    fn ask(&mut self, context: &mut StepContext) -> Vec<Point> {
        (0..self.population.len()).map(|_| self.create_offspring(context)).collect()
    }

    fn tell(&mut self, mut trials: Vec<Trial>) {
        let population_size = self.population.len();
        // The sort is stable, so an offspring replaces a parent of equal loss.
        trials.append(&mut self.population);
        trials.sort_by(|a, b| a.loss.total_cmp(&b.loss));
        trials.truncate(population_size);
        self.population = trials;
    }
}

#[test]
fn offspring_blends_two_tournament_winners_and_the_fittest_survive() {
    use crate::tuning::optimizer::test_support::*;
    let mut optimizer = GeneticAlgorithm { population: create_population(&[[0.2; 2], [0.6; 2], [0.9; 2]]) };
    // Member 0 beats 1, and 1 beats 2. The first axis is 0.2 + 1.3 * 0.4, and the second mutates.
    let draws = [0.0, 0.0, 0.5, 0.0, 0.3, 0.9, 0.2, 0.05];
    assert_near(&ask_with_draws(&mut optimizer, 0.5, &[0.2; 2], &draws)[0], &[0.72, 0.05]);
    optimizer.tell([0.5, 7.0, 8.0].map(|loss| Trial { point: vec![0.0; 2], loss }).into());
    assert_eq!(Vec::from_iter(optimizer.population.iter().map(|trial| trial.loss)), [0.0, 0.5, 1.0]);
}
