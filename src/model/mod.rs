//! A fitted model: immutable, and with no reference to the dataset that it was trained on.
//!
//! [`Model::predict_image`] is the inference path of one image for users and for evaluation alike.

mod card;
mod decision;
mod descriptor_card;
mod fitted;
mod format;
mod ood;
mod prediction;
mod predictor;
mod provenance;
mod saliency;
mod validation;

pub use card::{CardMetric, ModelCard, list_card_metrics};
pub use decision::{DecisionRule, DecisionRules, DetectionRules};
pub use fitted::Model;
pub use ood::OodDetector;
pub use prediction::{CalibratedRegion, ImagePrediction, Prediction, RowPrediction};
pub use predictor::{
    CalibratedEnsemble, ClassHeads, Detection, EndToEndPredictor, EnsembleInput, FrozenPredictor,
    HeadEnsemble, LesionCandidate, LesionSignal, Predictor, RawPrediction, ScoredRegion, TabularPredictor,
    average_head_logits, select_global_input,
};
pub use provenance::{ModelCardMetadata, Provenance, TrainingHashes};
pub use saliency::{SaliencyMap, compute_saliency_map};
pub use validation::{ReportPair, ValidationResults, exceeds_miss_rate, get_auc_sort_key};
