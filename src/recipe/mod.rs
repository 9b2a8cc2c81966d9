//! Configuration only: a [`Recipe`] is the TOML file that says how to train a model.

mod adapt;
mod built_in;
mod network_config;
mod overrides;
mod schema;
mod task;
mod tuning_config;
mod validate;

pub use network_config::NetworkConfig;
pub use schema::{Recipe, Region};
pub use task::Task;
pub use tuning_config::TuningConfig;
