//! A worker of the Lab: it summarizes images, extracts their features and executes a run's jobs.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard};

use js_sys::Uint8Array;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::remote_runtime::{ForwardCallback, GpuRuntime, VerifiedGpuRuntime};
use crate::dataset::{FileSource, Sample, SampleSummary, Source, decode_utf8};
use crate::diagnosis::diagnose_table;
use crate::experiment::Job;
use crate::model::Model;
use crate::progress::NoProgress;
use crate::serialization::{deserialize, serialize};
use crate::training::{FeatureCache, FeatureLoader, Host, TrainingContext};
use crate::wasm::conversion::{EngineError, from_js, to_js};
use crate::wasm::networks::WeightsStore;
use crate::{Error, Result};

#[wasm_bindgen]
extern "C" {
    /// `readFile` returns nothing for a path that is not among the files, and throws if one cannot be read.
    #[wasm_bindgen(typescript_type = "{ readFile(path: string): Uint8Array | undefined }")]
    pub type PageFiles;
    #[wasm_bindgen(method, catch, js_name = readFile)]
    fn try_read_file(this: &PageFiles, path: &str) -> std::result::Result<Option<Vec<u8>>, JsValue>;
}

impl FileSource for PageFiles {
    fn read_file(&self, path: &str) -> Result<Vec<u8>> {
        match self.try_read_file(path).map_err(serde_wasm_bindgen::from_value::<EngineError>) {
            Ok(Some(bytes)) => Ok(bytes),
            Err(Ok(error)) => Err(Error(error.message)),
            Ok(None) | Err(Err(_)) => Err(engine_error!("input-missing")),
        }
    }
}

/// Cache entries on their way from the page to the training context.
#[derive(Default)]
struct PreloadedFeatures(Mutex<HashMap<String, Vec<u8>>>);

impl PreloadedFeatures {
    fn lock(&self) -> MutexGuard<'_, HashMap<String, Vec<u8>>> {
        self.0.lock().expect("there is one thread")
    }
}

impl FeatureCache for PreloadedFeatures {
    /// Removes the entry, so that it is not in memory twice.
    fn get(&self, key: &str) -> Option<Vec<u8>> {
        self.lock().remove(key)
    }

    /// The page stores what [`TrainingWorker::compute_cache_entries`] returns. The crops of detected lesions are too
    /// many to keep.
    fn insert(&self, _: &str, _: &[u8]) {}
}

#[wasm_bindgen]
pub struct TrainingWorker {
    host: Host,
    preloaded: Arc<PreloadedFeatures>,
    context: Option<TrainingContext>,
}

#[wasm_bindgen]
impl TrainingWorker {
    #[wasm_bindgen(constructor)]
    pub fn new(files: PageFiles, store: WeightsStore) -> TrainingWorker {
        let preloaded = Arc::new(PreloadedFeatures::default());
        let host = Host {
            files: Arc::new(files),
            cache: Some(preloaded.clone()),
            progress: Arc::new(NoProgress),
            runtime: Arc::new(store.into()),
        };
        TrainingWorker { host, preloaded, context: None }
    }

    /// Returns the source that the files at `paths` form.
    #[wasm_bindgen(js_name = listDataset)]
    pub fn list_dataset(&self, paths: Vec<String>) -> Result<Ts<Source>> {
        Ok(to_js(&Source::from_directory(&paths, |path| self.read_text(path))?))
    }

    /// Returns a serialized summary, for the constructor of `Lab`.
    #[wasm_bindgen(js_name = summarizeImage)]
    pub fn summarize_image(&self, sample: Ts<Sample>) -> Result<Vec<u8>> {
        Ok(serialize(&SampleSummary::from_image(&from_js(&sample)?, &*self.host.files)?))
    }

    /// Returns the name and the finding of each row of the table at `path`.
    #[wasm_bindgen(js_name = diagnoseTable, unchecked_return_type = "[string, Finding][]")]
    pub fn diagnose_table(&self, model_file: &[u8], path: &str) -> Result<JsValue> {
        let findings = diagnose_table(&Model::from_bytes(model_file)?, &self.read_text(path)?)?;
        Ok(serde_wasm_bindgen::to_value(&findings).expect("findings are plain data"))
    }

    #[wasm_bindgen(js_name = setExperiment)]
    pub fn set_experiment(&mut self, experiment: &[u8]) {
        let experiment = deserialize(experiment).expect("this build serialized the experiment");
        self.context = Some(TrainingContext::new(experiment, self.host.clone()));
    }

    /// Returns an entry for each of an example's cache keys. If the GPU fails, the CPU computes them all again.
    #[wasm_bindgen(js_name = computeCacheEntries, unchecked_return_type = "Uint8Array[]")]
    pub async fn compute_cache_entries(
        &self,
        example_index: usize,
        gpu: Option<ForwardCallback>,
    ) -> Result<Vec<Uint8Array>> {
        let loader = FeatureLoader::new(&self.get_context().experiment, &self.host, example_index);
        let cpu = &*self.host.runtime;
        let entries = if let Some(callback) = gpu
            && let Ok(entries) =
                loader.compute_cache_entries(&VerifiedGpuRuntime(GpuRuntime { callback, cpu })).await
        {
            entries
        } else {
            loader.compute_cache_entries(cpu).await?
        };
        Ok(entries.iter().map(|entry| entry.as_slice().into()).collect())
    }

    #[wasm_bindgen(js_name = preloadFeatures)]
    pub fn preload_features(&self, key: String, entry: Vec<u8>) {
        self.preloaded.lock().insert(key, entry);
    }

    /// Moves the preloaded features into the training context, after which it can execute training jobs.
    #[wasm_bindgen(js_name = extractFeatures)]
    pub fn extract_features(&mut self) -> Result<()> {
        self.context.as_mut().expect("an experiment is set").extract_features()
    }

    #[wasm_bindgen(js_name = executeJob)]
    pub fn execute_job(&self, job: &[u8]) -> Result<Vec<u8>> {
        let job: Job = deserialize(job).expect("this build serialized the job");
        Ok(serialize(&job.execute(self.get_context())?))
    }

    fn get_context(&self) -> &TrainingContext {
        self.context.as_ref().expect("an experiment is set")
    }

    fn read_text(&self, path: &str) -> Result<String> {
        decode_utf8(self.host.files.read_file(path)?)
    }
}
