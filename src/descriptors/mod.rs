//! Suggested BI-RADS descriptors of an ultrasound lesion, from the encoder's features of its first crop.
//!
//! A descriptor is suggested only where it agreed with the dataset's labels on held-out patients. The one output
//! that affects a decision is the suspicion of a complex cystic and solid mass, which can only raise it.

mod classifier;
mod fitted;
mod input;
mod kappa;
mod term;

pub use classifier::{TermClassifier, TermRow, fit_one_vs_rest};
pub use fitted::{
    Agreement, ComplexMassDetector, DescriptorHead, DescriptorModel, DetectorRates, LesionDescription,
    MIN_KAPPA,
};
pub use input::{DescriptorInput, supports_descriptors};
pub use kappa::{TermPair, estimate_kappa};
pub use term::{Descriptor, DescriptorTerm};
