//! The whole engine, on the CPU.

mod examination;
mod files;
mod image;
mod inference;
mod lab;
mod lessons;
mod media;
mod model_set;
mod remote_runtime;
mod training_worker;
