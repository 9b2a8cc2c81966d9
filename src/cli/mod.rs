//! The `agatha` command. Each subcommand has a file of its name.

mod card;
mod command;
pub mod datasets;
mod diagnose;
mod escape;
mod evaluate;
mod ffmpeg;
pub mod files;
mod finding_text;
mod host;
pub mod inputs;
mod inspect;
mod media;
pub mod models;
mod output;
mod progress;
mod results;
mod serve;
mod terminal;
mod train;
pub mod training_arguments;
mod validate;
pub mod weights;

pub use command::run;
pub use escape::escape_line;
