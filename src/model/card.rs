//! The model card: a model's purpose, data, held-out metrics and limits.

use serde::Serialize;

use super::descriptor_card::{DescriptorMetric, list_descriptor_limits, list_descriptor_metrics};
use super::{DecisionRule, Model, ModelCardMetadata, ValidationResults};
use crate::Message;
use crate::labels::Class;
use crate::metrics::{Estimate, Metric, Metrics};
use crate::recipe::{Recipe, Task};

/// The serialized names are part of the npm package's interface.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ModelCard {
    pub task: Task,
    pub version: String,
    pub purpose: Message,
    /// Whether a box around the lesion changes the result.
    pub takes_box: bool,
    /// Whether the patient's age can change the result.
    pub takes_age: bool,
    /// The weights that it needs in addition to the shared encoder's.
    pub backbone: Option<&'static str>,
    pub data: Vec<Message>,
    pub terms: Message,
    pub research_only: bool,
    /// How the metrics were measured.
    pub method: Message,
    #[serde(rename = "figures")]
    pub metrics: Vec<CardMetric>,
    pub limits: Vec<Message>,
}

/// A metric with its 95% interval.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct CardMetric {
    /// The test set, and whether it had boxes. Metrics with the same setting are adjacent.
    pub setting: Message,
    pub name: Message,
    pub value: f32,
    pub low: f32,
    pub high: f32,
}

impl CardMetric {
    pub fn to_estimate(&self) -> Estimate {
        Estimate { value: self.value, low: self.low, high: self.high }
    }
}

impl ModelCard {
    pub fn from_model(model: &Model) -> Self {
        let ModelCardMetadata { data, terms, research_only, limits } = model.provenance.metadata.clone();
        let (recipe, validation) = (&model.recipe, model.provenance.validation.as_ref());
        let mut limits: Vec<Message> = limits.into_iter().map(Message::from_card_text).collect();
        if let Some(validation) = validation {
            limits.extend(recipe.task.describe_missing_patient_ids(validation.missing_patient_id_count));
            limits.extend(validation.warnings.iter().map(Message::from_card_text));
        }
        limits.extend(match (model.rules.has_likely_benign(true), model.rules.has_likely_benign(false)) {
            _ if !model.is_clinical() => Some(message!("card-no-call")),
            (false, false) => Some(message!("card-never-likely-benign")),
            (true, false) => Some(message!("card-likely-benign-boxed-only")),
            (false, true) => Some(message!("card-likely-benign-unboxed-only")),
            (true, true) => None,
        });
        limits.extend(describe_age_use(model));
        limits.extend(model.descriptors.iter().flat_map(list_descriptor_limits));
        ModelCard {
            task: recipe.task,
            version: model.get_version().into(),
            purpose: message!("card-purpose", purpose = recipe.task.describe_purpose()),
            takes_box: recipe.has_lesions(),
            takes_age: model.uses_age(),
            backbone: recipe.get_backbone_weights().map(|weights| &*weights.name),
            data: data.into_iter().map(Message::from_card_text).collect(),
            terms: Message::from_card_text(terms),
            research_only,
            method: Message::join(
                validation.map(|validation| describe_method(model, validation)).unwrap_or_default(),
                " ",
            ),
            metrics: validation.map(|validation| list_all_metrics(model, validation)).unwrap_or_default(),
            limits,
        }
    }
}

fn describe_age_use(model: &Model) -> Vec<Message> {
    let mut sentences = Vec::new();
    if !model.uses_age() {
        return sentences;
    }
    if let Some(effect) = model.rules.list_rules().find_map(|rule| rule.age_effect) {
        let [youngest, oldest] = effect.range.map(|age| u32::from(age.get_years()));
        sentences.push(message!("card-age-effect", youngest = youngest, oldest = oldest));
    }
    if model.rules.list_rules().any(DecisionRule::has_higher_under_40_threshold) {
        sentences.push(message!("card-under-40"));
    }
    sentences
}

fn describe_method(model: &Model, validation: &ValidationResults) -> Vec<Message> {
    let metrics = &validation.by_patient.boxed.all;
    let size = model.recipe.task.describe_sample_count(metrics.image_count, metrics.patient_count);
    let mut sentences = vec![if model.is_clinical() {
        message!("card-trained", size = size, cancers = metrics.cancer_patient_count)
    } else {
        message!("card-trained-on-classes", size = size)
    }];
    if !Class::are_binary(&model.classes) {
        let labels: Vec<&str> = model.classes.iter().map(|class| &*class.label).collect();
        sentences.push(message!("card-classes", labels = labels.join(", ")));
    }
    let seed = validation.seed.to_string();
    sentences.push(if validation.has_only_source_folds {
        message!("card-method-by-source", seed = seed)
    } else {
        message!("card-method", seed = seed)
    });
    if !validation.recalibrated.is_empty() {
        sentences.push(message!("card-recalibrated"));
    } else if !validation.external.is_empty() {
        sentences.push(message!("card-external"));
    }
    sentences
}

fn list_all_metrics(model: &Model, validation: &ValidationResults) -> Vec<CardMetric> {
    let recipe = &model.recipe;
    let describe_size =
        |metrics: &Metrics| recipe.task.describe_sample_count(metrics.image_count, metrics.patient_count);
    let mut card_metrics = Vec::new();
    for &is_boxed in recipe.list_box_modes() {
        let held_out = &validation.get_held_out_report(is_boxed).all;
        let test_set = match validation.get_recalibrated_report(is_boxed) {
            Some(_) => message!("card-at-clinic", size = describe_size(held_out)),
            None if validation.has_only_source_folds => message!("report-by-source"),
            None => message!("card-by-patient"),
        };
        card_metrics.extend(list_card_metrics(recipe, &model.classes, test_set, is_boxed, held_out));
        for (name, metrics) in validation.list_other_sources(is_boxed) {
            let test_set = if validation.external.contains_key(name) {
                message!("card-external-source", source = name, size = describe_size(metrics))
            } else {
                message!("card-by-source", source = name)
            };
            card_metrics.extend(list_card_metrics(recipe, &model.classes, test_set, is_boxed, metrics));
        }
    }
    if let Some((name, report)) = validation.get_photograph_report() {
        let test_set = message!("card-photographs", source = name, size = describe_size(&report.all));
        card_metrics.extend(list_card_metrics(recipe, &model.classes, test_set, false, &report.all));
    }
    for DescriptorMetric { setting, name, estimate } in
        model.descriptors.iter().flat_map(list_descriptor_metrics)
    {
        let Estimate { value, low, high } = estimate;
        card_metrics.push(CardMetric { setting, name, value, low, high });
    }
    card_metrics
}

/// Returns those of `metrics` that a card shows, for a model with this `recipe` and these `classes`.
pub fn list_card_metrics(
    recipe: &Recipe,
    classes: &[Class],
    test_set: Message,
    is_boxed: bool,
    metrics: &Metrics,
) -> Vec<CardMetric> {
    let setting = match (recipe.has_lesions(), is_boxed) {
        (false, _) => test_set,
        (true, true) => message!("card-boxed", tested = test_set),
        (true, false) => message!("card-unboxed", tested = test_set),
    };
    let is_binary = Class::are_binary(classes);
    // A normal image has no box.
    let has_normal_images = !(is_boxed && recipe.has_lesions());
    let rejected_name =
        if recipe.task == Task::Table { message!("metric-rows-refused") } else { message!("metric-refused") };
    let rows = [
        (Metric::Auc, message!("metric-classes-auc"), !is_binary),
        (Metric::Accuracy, message!("metric-accuracy"), !is_binary),
        (if is_binary { Metric::Auc } else { Metric::CancerAuc }, message!("metric-auc"), true),
        (Metric::AucWithoutAge, message!("metric-auc-without-age"), true),
        (Metric::AucWithAge, message!("metric-auc-with-age"), true),
        (Metric::CancersSuspicious, message!("metric-cancers-suspicious"), true),
        (Metric::CancersMissed, message!("metric-cancers-missed"), recipe.allows_likely_benign),
        (Metric::BenignSuspicious, message!("metric-benign-suspicious"), true),
        (Metric::BenignLikelyBenign, message!("metric-benign-likely-benign"), recipe.allows_likely_benign),
        (
            Metric::CancersMissedUnder40,
            message!("metric-cancers-missed-under-40"),
            recipe.allows_likely_benign,
        ),
        (
            Metric::BenignLikelyBenignUnder40,
            message!("metric-benign-likely-benign-under-40"),
            recipe.allows_likely_benign,
        ),
        (
            Metric::NormalNoLesionFound,
            message!("metric-normal-no-lesion-found"),
            has_normal_images && recipe.detects_lesions(),
        ),
        (Metric::NormalSuspicious, message!("metric-normal-suspicious"), has_normal_images),
        (Metric::CalibrationError, message!("metric-calibration-error"), true),
        (Metric::Dice, message!("metric-dice"), true),
        (Metric::Proposed, message!("metric-proposed"), true),
        (Metric::Refused, rejected_name, true),
    ];
    let mut card_metrics = Vec::new();
    for (metric, name, is_shown) in rows {
        if is_shown && let Some(Estimate { value, low, high }) = metrics.get_estimate(metric) {
            card_metrics.push(CardMetric { setting: setting.clone(), name, value, low, high });
        }
    }
    card_metrics
}
