//! `agatha train`.

use std::path::PathBuf;

use super::card::format_card;
use super::files::read_toml;
use super::models::load_recipe;
use super::output::{check_not_input, write_file};
use super::results::RunResults;
use super::terminal::{print_json, print_line};
use super::training_arguments::{Subject, TrainingArguments};
use crate::Result;
use crate::experiment::{NestedCrossValidation, Run};
use crate::model::{ModelCard, ModelCardMetadata};
use crate::recipe::Recipe;

#[derive(clap::Args)]
pub struct TrainCommand {
    /// A built-in recipe's name, such as ultrasound-quick or table, or a TOML file
    recipe: PathBuf,
    #[command(flatten)]
    training: TrainingArguments,
    #[arg(long = "out", value_name = "MODEL")]
    output_path: PathBuf,
    /// A TOML file of the data's credits and terms and the model's limits, for its card
    #[arg(long = "about", value_name = "FILE")]
    metadata_path: Option<PathBuf>,
}

impl TrainCommand {
    /// Writes the model and prints its card.
    pub fn run(self) -> Result<()> {
        let recipe = load_recipe(&self.recipe)?;
        let metadata =
            self.metadata_path.as_ref().map(|path| read_toml(path, ModelCardMetadata::parse)).transpose()?;
        let is_built_in = self.recipe.to_str().and_then(Recipe::get_built_in_toml).is_some();
        let recipe_path = (!is_built_in).then_some(&self.recipe);
        check_not_input(&self.output_path, self.metadata_path.iter().chain(recipe_path))?;

        let mut prepared = self.training.prepare(Subject::Recipe(recipe.into()), Some(&self.output_path))?;
        let mut run = NestedCrossValidation::with_final_fit(&prepared.context.experiment)?;
        prepared.execute(&mut run)?;
        let experiment = &prepared.context.experiment;
        let model = run.create_model(experiment, metadata.unwrap_or_default())?.expect("the run has ended");
        write_file(&self.output_path, &model.to_bytes())?;
        if self.training.json {
            print_json(&RunResults::new(&run, experiment, &prepared.audit, Some(run.get_headline_split())))
        } else {
            print_line(format_card(&ModelCard::from_model(&model)))
        }
    }
}
