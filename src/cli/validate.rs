//! `agatha validate`.

use std::path::PathBuf;

use super::card::format_card;
use super::files::read_toml;
use super::models::load_model;
use super::output::{check_not_input, write_file};
use super::terminal::{print_json, print_line};
use super::training_arguments::{Subject, TrainingArguments};
use crate::Result;
use crate::experiment::{validate_on_photographs, validate_thresholds};
use crate::model::{ModelCard, ModelCardMetadata};

#[derive(clap::Args)]
#[command(mut_arg("datasets", |datasets| datasets.required(false).required_unless_present_any(["hard_datasets", "photograph_dataset"])))]
pub struct ValidateCommand {
    /// A model from `agatha train`
    model: PathBuf,
    #[command(flatten)]
    training: TrainingArguments,
    /// A further dataset, of cancers chosen for looking benign. It does not lower the threshold for patients under 40
    #[arg(long = "hard-cases", value_name = "DATASET")]
    hard_datasets: Vec<PathBuf>,
    /// A dataset of photographed ultrasound screens, whose figures a result from a photograph will quote
    #[arg(long = "photographs", value_name = "DATASET")]
    photograph_dataset: Option<PathBuf>,
    #[arg(long = "out", value_name = "MODEL")]
    output_path: PathBuf,
    /// A TOML file of credits, terms and limits, in place of those on the model's card
    #[arg(long = "about", value_name = "FILE")]
    metadata_path: Option<PathBuf>,
}

impl ValidateCommand {
    /// Writes the validated model and prints its card.
    pub fn run(mut self) -> Result<()> {
        let mut model = load_model(&self.model)?;
        let metadata =
            self.metadata_path.as_ref().map(|path| read_toml(path, ModelCardMetadata::parse)).transpose()?;
        check_not_input(&self.output_path, self.metadata_path.iter().chain([&self.model]))?;
        let ordinary_count = self.training.datasets.len();
        self.training.datasets.append(&mut self.hard_datasets);
        if !self.training.datasets.is_empty() {
            let prepared = self.training.prepare(Subject::Model(model.into()), Some(&self.output_path))?;
            let hard_sources = &prepared.context.experiment.dataset.source_names[ordinary_count..];
            model = validate_thresholds(&prepared.context, hard_sources)?;
        }
        if let Some(dataset) = self.photograph_dataset {
            self.training.datasets = vec![dataset];
            let prepared = self.training.prepare(Subject::Model(model.into()), Some(&self.output_path))?;
            model = validate_on_photographs(&prepared.context)?;
        }
        if let Some(metadata) = metadata {
            model.provenance.metadata = metadata;
        }
        let validated = model.finalize()?;
        write_file(&self.output_path, &validated.to_bytes())?;
        let card = ModelCard::from_model(&validated);
        if self.training.json { print_json(&card) } else { print_line(format_card(&card)) }
    }
}
