//! The search algorithms, one in each module.

pub mod archimedes;
pub mod beetle;
pub mod chameleon;
pub mod chaotic_crow;
pub mod cma_es;
pub mod crow;
pub mod differential_evolution;
pub mod genetic;
pub mod grey_wolf;
pub mod particle_swarm;
pub mod random;
pub mod spider_monkey;
