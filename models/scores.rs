//! Writes the predictions that the lessons show, to `models/TASK.scores.csv` or `models/synthetic.scores.csv`.
//!
//! The arguments are a built-in recipe's name and its datasets, or `synthetic` alone.

use std::error::Error;
use std::path::{Path, PathBuf};

use agatha::cli::training_arguments::{Subject, TrainingArguments};
use agatha::lessons::{Phantom, ScoreTable};
use agatha::recipe::Recipe;
use agatha::training::TrainingOptions;

fn write_phantoms(directory: &Path) -> Result<(), Box<dyn Error>> {
    let mut manifest = String::from("file,label,patient,x,y,width,height\n");
    for index in 0..Phantom::COUNT {
        let Phantom { patient, is_cancer, pixels, lesion } = Phantom::new(index);
        let label = if is_cancer { "malignant" } else { "benign" };
        let [x, y, width, height] = <[f32; 4]>::from(lesion);
        manifest += &format!("{index}.png,{label},{patient},{x},{y},{width},{height}\n");
        pixels.save(directory.join(format!("{index}.png")))?;
    }
    Ok(std::fs::write(directory.join("manifest.csv"), manifest)?)
}

fn main() -> Result<(), Box<dyn Error>> {
    let name = std::env::args().nth(1).ok_or("NAME must be a built-in recipe or `synthetic`")?;
    let mut datasets: Vec<PathBuf> = std::env::args_os().skip(2).map(PathBuf::from).collect();
    let phantom_directory = tempfile::tempdir()?;
    let recipe = if name == "synthetic" {
        write_phantoms(phantom_directory.path())?;
        datasets.push(phantom_directory.path().into());
        Recipe::load_built_in("ultrasound-quick")
            .map(|recipe| Recipe { allows_likely_benign: true, ..recipe })
    } else {
        Recipe::load_built_in(&name).map(Recipe::adapt_to_boxes)
    };
    let recipe =
        recipe.ok_or_else(|| format!("NAME must be a built-in recipe or `synthetic`, got {name}"))?;
    let file_stem = if name == "synthetic" { &name } else { recipe.task.as_str() };
    let cache_directory = std::env::var_os("AGATHA_FEATURES").map(PathBuf::from);
    let arguments =
        TrainingArguments { datasets, options: TrainingOptions::default(), cache_directory, json: false };
    let mut context = arguments.prepare(Subject::Recipe(recipe.into()), None)?.context;
    context.extract_features()?;
    let scores = ScoreTable::measure(&context)?;
    Ok(std::fs::write(format!("models/{file_stem}.scores.csv"), scores.to_csv())?)
}
