//! From a recipe and a dataset to a model. [`fit`] is the only way to make one.
//!
//! Features are extracted once, into a [`TrainingContext`]. Every fit, inner fold and tuning candidate reuses them.

mod binary_target;
mod cached_provider;
mod context;
mod decision_rules;
mod descriptors;
mod example_losses;
mod experiment;
mod feature_loader;
mod fine_tuning;
mod fit;
mod heads;
mod host;
mod memo;
mod network;
mod network_samples;
mod objective;
mod options;
mod out_of_fold;
mod recalibrate;
mod ridge_path;
mod segmentation_heads;
mod segmentation_targets;
mod train_test_auc;

pub use cached_provider::CachedFeatureProvider;
pub use context::TrainingContext;
pub use example_losses::LossReduction;
pub use experiment::Experiment;
pub use feature_loader::{FeatureLoader, estimate_feature_bytes, list_cache_keys};
pub use fine_tuning::prepare_context;
pub use fit::fit;
pub use host::{FeatureCache, Host};
pub use objective::{compute_tuning_loss, confirm_candidate};
pub use options::TrainingOptions;
pub use recalibrate::{ModeRecords, recalibrate};
pub use train_test_auc::{TrainTestAuc, compute_train_test_auc};
