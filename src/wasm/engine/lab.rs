//! The Lab's experiments and runs. They hold no pixels and do no heavy work, so the page's main thread calls them.

use js_sys::Uint8Array;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::dataset::{SampleSummary, Source};
use crate::experiment::{
    DatasetAudit, EvaluationOptions, ExternalValidation, NestedCrossValidation, Run, Summary,
};
use crate::model::{Model, ModelCardMetadata};
use crate::recipe::{Recipe, Task};
use crate::serialization::{compute_content_hash, deserialize, serialize};
use crate::training::{Experiment, TrainingOptions, estimate_feature_bytes, list_cache_keys};
use crate::tuning::Tuner;
use crate::wasm::conversion::{from_js, to_js};
use crate::{Error, Result};

#[wasm_bindgen]
pub struct Lab {
    experiment: Experiment,
    run: Option<Box<dyn Run>>,
}

#[wasm_bindgen]
impl Lab {
    /// Evaluates `model_file` if there is one, and otherwise trains `recipe_toml`. Each of `summaries` is from
    /// `TrainingWorker.summarizeImage`, or is the message of its error.
    #[wasm_bindgen(constructor)]
    pub fn new(
        sources: Vec<Ts<Source>>,
        #[wasm_bindgen(unchecked_param_type = "(Uint8Array | string)[]")] summaries: Vec<JsValue>,
        options: Ts<TrainingOptions>,
        recipe_toml: &str,
        model_file: Option<Vec<u8>>,
    ) -> Result<Lab> {
        let sources = sources.iter().map(from_js).collect::<Result<Vec<_>>>()?;
        let (options, summaries) = (from_js(&options)?, deserialize_summaries(&summaries));
        let experiment = match model_file {
            Some(bytes) => Experiment::from_model(Model::from_bytes(&bytes)?, &options, sources, summaries)?,
            None => Experiment::from_recipe(Recipe::parse(recipe_toml)?, &options, sources, summaries)?,
        };
        if experiment.model.is_none() && experiment.recipe.network.is_some() {
            return Err(engine_error!("recipe-network-in-page"));
        }
        Ok(Lab { experiment, run: None })
    }

    #[wasm_bindgen(js_name = auditDataset)]
    pub fn audit_dataset(&self) -> Ts<DatasetAudit> {
        to_js(&DatasetAudit::new(&self.experiment))
    }

    /// For `TrainingWorker.setExperiment`.
    #[wasm_bindgen(js_name = serializeExperiment)]
    pub fn serialize_experiment(&self) -> Vec<u8> {
        serialize(&self.experiment)
    }

    /// Hashes all that its jobs' results depend on, so that a job log resumes only the run that wrote it.
    #[wasm_bindgen(js_name = computeRunHash)]
    pub fn compute_run_hash(&self) -> Vec<u8> {
        let Experiment { recipe, dataset, seed, model, .. } = &self.experiment;
        compute_content_hash(&(recipe, &dataset.examples, &dataset.unlabelled, &dataset.classes, seed, model))
            .to_vec()
    }

    /// Returns how many examples need their features extracted before the jobs start.
    #[wasm_bindgen(js_name = countExamplesToEncode)]
    pub fn count_examples_to_encode(&self) -> usize {
        if self.experiment.model.is_some() { 0 } else { self.experiment.dataset.list_all_indices().len() }
    }

    #[wasm_bindgen(js_name = listCacheKeys)]
    pub fn list_cache_keys(&self, example_index: usize) -> Vec<String> {
        list_cache_keys(&self.experiment, example_index)
    }

    /// Returns roughly how many bytes of features each worker will hold.
    #[wasm_bindgen(js_name = estimateFeatureBytes)]
    pub fn estimate_feature_bytes(&self) -> f64 {
        if self.experiment.model.is_some() { 0.0 } else { estimate_feature_bytes(&self.experiment) as f64 }
    }

    /// Plans the run, or throws the reason why the data do not allow one.
    #[wasm_bindgen(js_name = startRun)]
    pub fn start_run(&mut self) -> Result<()> {
        self.run = Some(match &self.experiment.model {
            Some(_) => {
                Box::new(ExternalValidation::new(&self.experiment, EvaluationOptions::new(true), true)?)
            }
            None => Box::new(NestedCrossValidation::with_final_fit(&self.experiment)?),
        });
        Ok(())
    }

    /// Returns the serialized jobs that can start now.
    pub fn ask(&mut self) -> Vec<Uint8Array> {
        self.run.iter_mut().flat_map(|run| run.ask()).map(|job| serialize(&job).as_slice().into()).collect()
    }

    pub fn tell(&mut self, job_result: &[u8]) {
        if let Some(run) = &mut self.run {
            run.tell(deserialize(job_result).expect("this build serialized the result"));
        }
    }

    #[wasm_bindgen(js_name = countJobs)]
    pub fn count_jobs(&self) -> usize {
        self.run.as_ref().map_or(0, |run| run.count_jobs())
    }

    #[wasm_bindgen(js_name = summarizeRun)]
    pub fn summarize_run(&self) -> Ts<Summary> {
        to_js(&self.run.as_ref().map(|run| run.summarize(&self.experiment)).unwrap_or_default())
    }

    /// Returns the model file of a run that has ended. If a recalibration failed, the summary says why.
    #[wasm_bindgen(js_name = createModelFile)]
    pub fn create_model_file(&self) -> Result<Option<Vec<u8>>> {
        let Some(run) = &self.run else { return Ok(None) };
        match run.create_model(&self.experiment, ModelCardMetadata::default()) {
            Ok(model) => Ok(model.as_ref().map(Model::to_bytes)),
            Err(_) if self.experiment.model.is_some() => Ok(None),
            Err(cause) => Err(cause),
        }
    }
}

fn deserialize_summaries(summaries: &[JsValue]) -> Vec<Result<SampleSummary>> {
    let deserialize_summary = |summary: &JsValue| match summary.as_string() {
        Some(message) => Err(Error::from_text(message)),
        None => Ok(deserialize(&summary.unchecked_ref::<Uint8Array>().to_vec())
            .expect("this build serialized the summary")),
    };
    summaries.iter().map(deserialize_summary).collect()
}

/// Returns the names of the built-in recipes that suit a table, or else images.
#[wasm_bindgen(js_name = listRecipes)]
pub fn list_recipes(is_table: bool) -> Vec<String> {
    let is_suitable = |name: &&str| {
        Recipe::load_built_in(name)
            .filter(|recipe| recipe.network.is_none())
            .is_some_and(|recipe| recipe.adapts_to_task || (recipe.task == Task::Table) == is_table)
    };
    Recipe::list_built_in_names().filter(is_suitable).map(String::from).collect()
}

#[wasm_bindgen(js_name = getRecipeToml)]
pub fn get_recipe_toml(name: &str) -> String {
    Recipe::get_built_in_toml(name).unwrap_or_default().into()
}

/// Returns the name of the recipe to try first on these images or, with none, on a table.
#[wasm_bindgen(js_name = getDefaultRecipe)]
pub fn get_default_recipe(
    #[wasm_bindgen(unchecked_param_type = "(Uint8Array | string)[]")] summaries: Vec<JsValue>,
) -> String {
    let fallback = if summaries.is_empty() { Task::Table } else { Task::Ultrasound };
    Recipe::get_default_name(
        SampleSummary::guess_majority_task(&deserialize_summaries(&summaries)).unwrap_or(fallback),
    )
    .into()
}

/// Returns every tuner, `none` first.
#[wasm_bindgen(js_name = listTuners)]
pub fn list_tuners() -> Vec<Ts<Tuner>> {
    Tuner::ALL.iter().map(to_js).collect()
}

#[wasm_bindgen(js_name = normalizeLabel)]
pub fn normalize_label(text: &str) -> String {
    crate::labels::normalize_label(text)
}

#[wasm_bindgen(js_name = hasModelSignature)]
pub fn has_model_signature(first_bytes: &[u8]) -> bool {
    Model::has_signature(first_bytes)
}
