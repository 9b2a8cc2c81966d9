//! The networks alone, with weights from the page. They run on WebGPU in that module, and otherwise on the CPU.

use std::cell::RefCell;
use std::collections::hash_map::{Entry, HashMap};
use std::io::{Cursor, ErrorKind};

use js_sys::{Object, Uint8Array};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::blob::BlobReader;
use super::conversion::from_js;
use crate::Result;
use crate::nn::{Architecture, LocalRuntime, NetworkWeights, ReadSeek, Runtime};

#[wasm_bindgen]
extern "C" {
    /// Returns the weights file of the network with that name, if it has it.
    #[wasm_bindgen(typescript_type = "{ getWeights(name: string): Blob | Uint8Array | undefined }")]
    #[derive(Clone)]
    pub type WeightsStore;
    #[wasm_bindgen(method, js_name = getWeights)]
    fn get_weights(this: &WeightsStore, name: &str) -> Option<Object>;
}

impl WeightsStore {
    fn open_file(&self, name: &str) -> Result<Box<dyn ReadSeek>> {
        let file = self
            .get_weights(name)
            .ok_or_else(|| engine_error!("weights-damaged", cause = ErrorKind::NotFound.to_string()))?;
        Ok(match file.dyn_into::<Uint8Array>() {
            Ok(bytes) => Box::new(Cursor::new(bytes.to_vec())),
            Err(blob) => Box::new(BlobReader::new(blob.unchecked_into())),
        })
    }
}

impl From<WeightsStore> for LocalRuntime {
    fn from(store: WeightsStore) -> Self {
        LocalRuntime::from_file_loader(move |weights| store.open_file(&weights.name))
    }
}

/// A backbone, or a model's own network by the name of its weights.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify)]
#[serde(untagged)]
pub enum NetworkId {
    Backbone(Architecture),
    Trained(#[tsify(type = "`trained-${string}`")] String),
}

#[wasm_bindgen]
pub struct NetworkRuntime {
    runtime: LocalRuntime,
    store: WeightsStore,
    trained_networks: RefCell<HashMap<String, NetworkWeights>>,
}

#[wasm_bindgen]
impl NetworkRuntime {
    pub async fn open(store: WeightsStore) -> Result<NetworkRuntime> {
        let runtime = LocalRuntime::from(store.clone());
        #[cfg(feature = "webgpu")]
        let runtime = runtime.into_gpu().await?;
        Ok(NetworkRuntime { runtime, store, trained_networks: RefCell::default() })
    }

    pub async fn forward(&self, network: Ts<NetworkId>, pixels: Vec<u8>, size: usize) -> Result<Vec<f32>> {
        match from_js(&network)? {
            NetworkId::Backbone(architecture) => self.runtime.forward(architecture, &pixels, size).await,
            NetworkId::Trained(name) => {
                self.runtime.forward_trained(&self.get_trained_network(name)?, &pixels, size).await
            }
        }
    }

    fn get_trained_network(&self, name: String) -> Result<NetworkWeights> {
        Ok(match self.trained_networks.borrow_mut().entry(name) {
            Entry::Occupied(entry) => entry.get().clone(),
            Entry::Vacant(entry) => {
                let weights = NetworkWeights::from_reader(self.store.open_file(entry.key())?)?;
                entry.insert(weights).clone()
            }
        })
    }
}
