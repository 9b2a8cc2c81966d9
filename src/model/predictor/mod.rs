//! The trained part of a model, which maps an input to logits and contours.

mod dispatch;
mod end_to_end;
mod frozen;
mod heads;
mod lesion_search;
mod raw_prediction;
mod tabular;

pub use dispatch::Predictor;
pub use end_to_end::EndToEndPredictor;
pub use frozen::FrozenPredictor;
pub use heads::{
    CalibratedEnsemble, ClassHeads, EnsembleInput, HeadEnsemble, average_head_logits, select_global_input,
};
pub use lesion_search::LesionCandidate;
pub(super) use lesion_search::LesionFinder;
pub use raw_prediction::{Detection, LesionSignal, RawPrediction, ScoredRegion};
pub use tabular::TabularPredictor;
