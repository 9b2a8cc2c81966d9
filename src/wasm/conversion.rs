//! Values and errors across the JavaScript boundary.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::JsValue;

use crate::{Error, Message, Reason, Result};

/// What the engine throws for a failure that the user can act on. Any other thrown value is a crash.
#[derive(Serialize, Deserialize, Tsify)]
pub struct EngineError {
    pub reason: Reason,
    pub message: Message,
    /// For `localizeFinding`.
    #[serde(default)]
    pub templates: Option<String>,
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let templates = Some(serialize_messages([&error.0]));
        to_js(&EngineError { reason: Reason::from(&error), message: error.0, templates }).into()
    }
}

/// Returns the templates of `messages` as JSON, which the page holds without reading it.
pub fn serialize_messages<'a>(messages: impl IntoIterator<Item = &'a Message>) -> String {
    let templates = Vec::from_iter(messages.into_iter().map(|message| &message.0));
    serde_json::to_string(&templates).expect("templates are plain data")
}

#[cfg(not(feature = "webgpu"))]
pub fn deserialize_messages(json: &str) -> Result<impl Iterator<Item = Message> + use<>> {
    let templates: Vec<_> = serde_json::from_str(json).map_err(Error::from_text)?;
    Ok(templates.into_iter().map(Message))
}

pub fn from_js<T: Tsify<JsType: Clone> + DeserializeOwned>(value: &Ts<T>) -> Result<T> {
    value.to_rust().map_err(Error::from_text)
}

pub fn to_js<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    value.into_ts().expect("the engine's types are plain data")
}
