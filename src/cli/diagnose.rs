//! `agatha diagnose`.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use serde::Serialize;

use super::files::read_text;
use super::finding_text::{describe_case, format_finding};
use super::inputs::{ImageInput, list_images};
use super::models::{load_model, load_shipped_models};
use super::progress::create_step_bar;
use super::terminal::{print_diagnostic, print_json, print_line};
use super::weights::create_runtime;
use crate::dataset::find_listed_frame;
use crate::diagnosis::{
    Advice, Answer, CaseResult, ClinicalContext, DiagnosisEngine, DiagnosisRequest, Finding, ImageFile,
    ScaleCalibration, apply_warning_sign, diagnose_table,
};
use crate::model::Model;
use crate::nn::LocalRuntime;
use crate::recipe::Task;
use crate::referral::{Referral, ReferralRule, WarningSign};
use crate::{Age, Language, Quadrilateral, Rect, Result, parallel};

#[derive(clap::Args)]
pub struct DiagnoseCommand {
    /// Images, clips, folders, zip files or manifests; or tables, for a model of one
    #[arg(required = true, value_name = "INPUT")]
    inputs: Vec<PathBuf>,
    #[arg(long, default_value = "auto", value_parser = ["auto", "ultrasound", "mammography", "histology", "idc"])]
    task: String,
    /// The lesion's box in pixels, for each image that its manifest gives none
    #[arg(long = "box", value_name = "X,Y,W,H", value_parser = parse_box, allow_hyphen_values = true)]
    user_box: Option<Rect>,
    /// The part of the picture to read: X,Y,W,H, or the X,Y of its four corners, clockwise from the top left
    #[arg(long = "area", value_name = "AREA", value_parser = parse_area, allow_hyphen_values = true)]
    scan_area: Option<Quadrilateral>,
    /// Two points, such as depth marks, and the millimetres between them
    #[arg(long, value_name = "X1,Y1,X2,Y2,MM", value_parser = parse_scale)]
    scale: Option<ScaleCalibration>,
    /// The patient's age, for each image that its manifest gives none. It overrides the DICOM tags
    #[arg(long, value_name = "YEARS", allow_negative_numbers = true)]
    age: Option<Age>,
    /// A warning sign that the patient has. Repeat it for several
    #[arg(long = "sign", value_name = "SIGN")]
    signs: Vec<WarningSign>,
    /// The clinic's referral rule, in place of the built-in one
    #[arg(long, value_name = "FILE")]
    referral_rule: Option<PathBuf>,
    /// The language of every sentence
    #[arg(long = "lang", value_name = "CODE", default_value = "en", ignore_case = true)]
    language: Language,
    /// A model from `agatha train`, in place of the shipped ones
    #[arg(long, value_name = "FILE")]
    model: Option<PathBuf>,
    /// The share of your lesions that are cancer, in percent
    #[arg(long = "cancer-share", value_name = "PERCENT", value_parser = parse_percent)]
    prevalence: Option<f32>,
    /// Read only this frame of a clip, counted from 1, and not a sample of them all
    #[arg(long = "frame", value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    frame_number: Option<u32>,
    /// State that the images show a breast, whatever body part their DICOM tags name
    #[arg(long = "breast")]
    is_breast: bool,
    /// Take the images for one breast or one histology case, and end with their combined result
    #[arg(long = "case")]
    is_one_case: bool,
    /// Like --case, for views that all show one lesion
    #[arg(long = "lesion")]
    is_one_lesion: bool,
    /// Print a line of JSON for each image
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct JsonLine<'a> {
    file: &'a str,
    #[serde(flatten)]
    finding: &'a Finding,
    advice: Option<Advice>,
}

#[derive(Serialize)]
struct CaseLine {
    #[serde(flatten)]
    case: CaseResult,
    referral: Option<Referral>,
}

/// Returns `None` unless `text` is `N` finite numbers with commas between them.
fn parse_numbers<const N: usize>(text: &str) -> Option<[f32; N]> {
    let parse_number = |part: &str| part.trim().parse().ok().filter(|value: &f32| value.is_finite());
    text.split(',').map(parse_number).collect::<Option<Vec<f32>>>()?.try_into().ok()
}

fn parse_box(text: &str) -> Result<Rect> {
    let rect = parse_numbers(text).map(Rect::from).filter(|rect| rect.width > 0.0 && rect.height > 0.0);
    rect.ok_or_else(|| engine_error!("box-invalid"))
}

fn parse_area(text: &str) -> Result<Quadrilateral> {
    let corners = parse_numbers::<8>(text).map(|numbers| Quadrilateral(bytemuck::cast(numbers)));
    let area = corners.or_else(|| parse_box(text).ok().map(Quadrilateral::from));
    area.filter(Quadrilateral::is_valid).ok_or_else(|| engine_error!("area-invalid"))
}

fn parse_scale(text: &str) -> Result<ScaleCalibration> {
    let [x1, y1, x2, y2, millimetres] = parse_numbers(text).ok_or_else(|| engine_error!("scale-syntax"))?;
    let scale = ScaleCalibration { from: [x1, y1], to: [x2, y2], millimetres };
    scale.validate().map(|()| scale)
}

/// Returns a fraction.
fn parse_percent(text: &str) -> Result<f32> {
    match text.trim_end_matches('%').parse::<f32>() {
        Ok(percent) if percent > 0.0 && percent < 100.0 => Ok(percent / 100.0),
        _ => Err(engine_error!("advice-invalid-prevalence")),
    }
}

impl DiagnoseCommand {
    pub fn run(self) -> Result<()> {
        self.language.set_active();
        let mut engine = DiagnosisEngine::new(match &self.model {
            Some(path) => vec![load_model(path)?],
            None => load_shipped_models()?,
        });
        if let Some(path) = &self.referral_rule {
            let rule = read_text(path).and_then(|text| ReferralRule::parse(&text));
            engine.referral_rule = rule.map_err(|cause| cause.in_file(path.display()))?;
        }
        let mut findings = Vec::new();
        let mut report = |file: &str, finding: Finding| {
            let advice = engine.create_advice(&finding, self.prevalence);
            if self.json {
                print_json(&JsonLine { file, finding: &finding, advice })?;
            } else {
                print_line(format_finding(file, &finding, advice.as_ref()))?;
            }
            findings.push(finding);
            Ok(())
        };
        match engine.get_models() {
            [model] if model.recipe.task == Task::Table => {
                self.diagnose_tables(&engine, model, &mut report)?
            }
            _ => self.diagnose_images(&engine, &mut report)?,
        }
        if self.combines_images() {
            let context = ClinicalContext {
                is_one_lesion: self.is_one_lesion,
                signs: self.signs.clone(),
                ..ClinicalContext::default()
            };
            let Answer { case, referral, .. } = Answer::new(&findings, &context, &engine.referral_rule);
            if self.json {
                print_json(&BTreeMap::from([("case", CaseLine { case, referral })]))
            } else {
                print_line(describe_case(&case, referral))
            }?;
        }
        if !self.json {
            print_line(message!("card-not-a-device"))?;
        }
        Ok(())
    }

    fn combines_images(&self) -> bool {
        self.is_one_case || self.is_one_lesion
    }

    fn apply_patient(&self, engine: &DiagnosisEngine, finding: Finding, age: Option<Age>) -> Finding {
        engine.apply_age(if self.signs.is_empty() { finding } else { apply_warning_sign(finding) }, age)
    }

    fn diagnose_tables(
        &self,
        engine: &DiagnosisEngine,
        model: &Model,
        report: &mut impl FnMut(&str, Finding) -> Result<()>,
    ) -> Result<()> {
        for path in &self.inputs {
            let file = path.display().to_string();
            match read_text(path).and_then(|text| diagnose_table(model, &text)) {
                Ok(rows) => rows.into_iter().try_for_each(|(row, finding)| {
                    report(&format!("{file}, {row}"), self.apply_patient(engine, finding, self.age))
                })?,
                Err(cause) => report(&file, cause.in_file(&file).into())?,
            }
        }
        Ok(())
    }

    fn diagnose_images(
        &self,
        engine: &DiagnosisEngine,
        report: &mut impl FnMut(&str, Finding) -> Result<()>,
    ) -> Result<()> {
        let inputs = list_images(&self.inputs);
        if (self.combines_images() || self.age.is_some())
            && let patient_count @ 2.. = count_patients(&inputs)
        {
            if self.combines_images() {
                return Err(engine_error!("summary-several-patients", count = patient_count));
            }
            print_diagnostic(message!("age-several-patients", count = patient_count));
        }
        let runtime = create_runtime();
        for architecture in engine.get_models().iter().flat_map(Model::list_required_networks) {
            runtime.load(architecture)?;
        }
        let bar = create_step_bar(inputs.len());
        // Small batches keep the cores busy while lines still come out early and in order.
        for batch in inputs.chunks(4 * rayon::current_num_threads()) {
            let findings: Vec<Finding> = parallel::map(batch, |input| {
                self.diagnose_input(engine, &runtime, input)
                    .unwrap_or_else(|cause| cause.in_file(&input.name).into())
            });
            bar.suspend(|| {
                batch.iter().zip(findings).try_for_each(|(input, finding)| report(&input.name, finding))
            })?;
            bar.inc(batch.len() as u64);
        }
        Ok(())
    }

    fn diagnose_input(
        &self,
        engine: &DiagnosisEngine,
        runtime: &LocalRuntime,
        input: &ImageInput,
    ) -> Result<Finding> {
        let request = DiagnosisRequest {
            task: Task::IMAGES.into_iter().find(|task| task.as_str() == self.task),
            user_box: input.lesion_box.or(self.user_box),
            with_intermediates: false,
            one_frame: input.frame_number.or(self.frame_number).is_some(),
            is_breast: self.is_breast,
            scan_area: self.scan_area,
            scale: self.scale,
        };
        let media = input.open()?;
        let image = media.read_frame(match input.frame_number {
            Some(frame_number) => find_listed_frame(media.frame_count(), frame_number)?,
            None => self.frame_number.unwrap_or(1) - 1,
        })?;
        let file = ImageFile { image: &image, frames: &media, on_outlines: None };
        let diagnosis = engine.diagnose_file(runtime, file, request);
        let age = input.age.or(self.age).or(image.metadata.age);
        Ok(self.apply_patient(engine, pollster::block_on(diagnosis)?.finding, age))
    }
}

/// Returns the number of patients that the manifests or the DICOM tags name.
fn count_patients(inputs: &[ImageInput]) -> usize {
    let dicom_patients: BTreeSet<String> =
        inputs.iter().filter_map(|input| input.read_case_keys()?.patient).collect();
    let manifest_patients: BTreeSet<String> =
        inputs.iter().filter_map(|input| Some(input.patient.as_ref()?.to_lowercase())).collect();
    dicom_patients.len().max(manifest_patients.len())
}
