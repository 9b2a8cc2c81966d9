//! Model cards, advice and measurements. None needs pixels, so the page's main thread calls them.

use js_sys::{Array, Uint8Array};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::diagnosis::{Advice, DiagnosisEngine, Finding, ScaleCalibration};
use crate::model::{Model, ModelCard};
use crate::wasm::conversion::{EngineError, from_js, to_js};
use crate::{Age, Result};

#[wasm_bindgen]
pub struct ModelSet(DiagnosisEngine);

pub(super) fn load_engine(model_files: &[Uint8Array]) -> Result<DiagnosisEngine> {
    let models = model_files.iter().map(|file| Model::from_bytes(&file.to_vec()));
    Ok(DiagnosisEngine::new(models.collect::<Result<_>>()?))
}

#[wasm_bindgen]
impl ModelSet {
    #[wasm_bindgen(constructor)]
    pub fn new(model_files: Vec<Uint8Array>) -> Result<ModelSet> {
        load_engine(&model_files).map(ModelSet)
    }

    #[wasm_bindgen(js_name = listCards)]
    pub fn list_cards(&self) -> Vec<Ts<ModelCard>> {
        self.0.get_models().iter().map(|model| to_js(&ModelCard::from_model(model))).collect()
    }

    /// Returns the name and the weights of each model's own network, for the GPU's worker.
    #[wasm_bindgen(js_name = listNetworks, unchecked_return_type = "[string, Uint8Array<ArrayBuffer>][]")]
    pub fn list_networks(&self) -> Vec<Array> {
        let networks = self.0.get_models().iter().filter_map(Model::get_network);
        networks
            .map(|(weights, _)| Array::of2(&weights.get_name().into(), &Uint8Array::from(weights.as_bytes())))
            .collect()
    }

    /// `finding` is of the image alone. `stated_age` overrides `tagged_age`, which is from the DICOM tags.
    #[wasm_bindgen(js_name = applyAge)]
    pub fn apply_age(
        &self,
        finding: Ts<Finding>,
        stated_age: Option<f64>,
        tagged_age: Option<f64>,
    ) -> Result<Ts<Finding>> {
        let age = stated_age.or(tagged_age).map(Age::try_from).transpose()?;
        Ok(to_js(&self.0.apply_age(from_js(&finding)?, age)))
    }

    #[wasm_bindgen(js_name = createAdvice)]
    pub fn create_advice(&self, finding: Ts<Finding>, prevalence: Option<f32>) -> Result<Option<Ts<Advice>>> {
        Ok(self.0.create_advice(&from_js(&finding)?, prevalence).as_ref().map(to_js))
    }
}

/// Returns the completed years in `text`. Throws if it is not a valid age.
#[wasm_bindgen(js_name = parseAge)]
pub fn parse_age(text: &str) -> Result<u8> {
    text.parse().map(Age::get_years)
}

/// Throws if the two points are too close, or their distance is implausible.
#[wasm_bindgen(js_name = validateScale)]
pub fn validate_scale(scale: Ts<ScaleCalibration>) -> Result<()> {
    from_js(&scale)?.validate()
}

/// `line` is `[x1, y1, x2, y2]`. See [`ScaleCalibration::measure_length`].
#[wasm_bindgen(js_name = measureLength)]
pub fn measure_length(
    scale: Ts<ScaleCalibration>,
    line: &[f32],
    finding: Ts<Finding>,
    aspect_ratio: f32,
) -> Result<Option<f32>> {
    let points = [[line[0], line[1]], [line[2], line[3]]];
    Ok(from_js(&scale)?.measure_length(points, &from_js(&finding)?.scan_areas, aspect_ratio))
}

#[wasm_bindgen(js_name = getTriagePriority)]
pub fn get_triage_priority(finding: Ts<Finding>) -> Result<f32> {
    Ok(from_js(&finding)?.get_triage_priority())
}

/// Returns the finding for an image that could not be diagnosed.
#[wasm_bindgen(js_name = createErrorFinding)]
pub fn create_error_finding(error: Ts<EngineError>) -> Result<Ts<Finding>> {
    let EngineError { reason, message, .. } = from_js(&error)?;
    Ok(to_js(&Finding::from_reason(reason, message, None)))
}
