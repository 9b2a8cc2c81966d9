//! Fitting the descriptor heads, and measuring them on held-out patients.

mod complex_mass;
mod heads;
mod lesions;

pub use heads::fit_descriptors;
pub use lesions::DetectedLesion;
