//! Measuring recipes and models, as runs that ask for jobs and are told their results.
//!
//! A [`Job`]'s result depends on the experiment alone. So any number of threads or workers may execute the jobs in
//! any order, and telling a new [`Run`] the results of an interrupted one resumes it.

mod audit;
mod cross_validation;
mod evaluation;
mod external_validation;
mod fold_search;
mod job;
mod job_state;
mod learning_curve;
mod measurements;
mod photograph_validation;
mod robustness;
mod run;
mod summary;
mod threshold_validation;
mod warnings;

pub use audit::DatasetAudit;
pub use cross_validation::{NestedCrossValidation, OUTER_FOLD_COUNT};
pub use evaluation::{EvaluationOptions, predict_examples};
pub use external_validation::ExternalValidation;
pub use job::{Job, JobResult};
pub use photograph_validation::validate_on_photographs;
pub use run::Run;
pub use summary::{Assessment, Summary};
pub use threshold_validation::validate_thresholds;
