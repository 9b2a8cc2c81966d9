//! Binary classifiers of feature vectors. Each predicts an uncalibrated logit.
//!
//! [`Classifier`] holds a recipe's hyperparameters, and [`Classifier::fit`] returns a [`FittedClassifier`]. To add a
//! classifier, implement `Estimator` in a new module and add a variant in `config.rs`.

mod adamax;
mod adapters;
mod bilstm;
mod config;
mod dbn;
mod dhdae;
mod elm;
mod estimator;
mod logistic;
mod lstm;
mod matrix;
mod network;
mod patch_head;
mod perceptron;
mod rbm;
mod ridge;
#[cfg(test)]
mod test_data;
mod training_set;
mod wavelet;

pub use adapters::{Adapters, FineTuningPlan, LabelledViews};
pub use config::{Classifier, FittedClassifier};
pub use elm::Elm;
pub use logistic::{LinearModel, Logistic};
pub use network::FittedNetwork;
pub use patch_head::PatchHead;
pub use training_set::TrainingRow;
