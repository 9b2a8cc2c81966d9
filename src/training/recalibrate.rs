//! Refitting a trained model's calibrators and thresholds on a clinic's labelled images.

use serde::{Deserialize, Serialize};

use super::Experiment;
use crate::Result;
use crate::dataset::split::assign_stratified_group_folds;
use crate::labels::{Class, ClassKind};
use crate::math::logit;
use crate::metrics::{
    AgeEffect, DecisionMode, LabelledScore, Metric, PlattCalibrator, PredictionRecord, Report,
    SampleWeighting, Thresholds, count_patients,
};
use crate::model::{DecisionRule, Model, exceeds_miss_rate};
use crate::random::create_rng;

const FOLD_COUNT: usize = 5;
/// For each of benign and cancer.
const MIN_PATIENT_COUNT: usize = 10;

/// A model's predictions on the clinic's data, with the dataset's boxes or without.
#[derive(Serialize, Deserialize)]
pub struct ModeRecords {
    pub is_boxed: bool,
    pub records: Vec<PredictionRecord>,
}

/// Returns the experiment's model with new decision rules. It also returns the first of `evaluations` again, with
/// each record rescored by a rule that was fitted without its patient.
pub fn recalibrate(
    experiment: &Experiment,
    evaluations: &[ModeRecords],
) -> Result<(Model, Vec<PredictionRecord>)> {
    let mut model = experiment.model.clone().expect("the experiment evaluates a model");
    let mut validation = model.provenance.validation.take().ok_or_else(|| engine_error!("model-damaged"))?;
    let mut first_held_out = None;
    for evaluation in evaluations {
        let is_boxed = evaluation.is_boxed || !model.recipe.detects_lesions();
        let rule = model
            .rules
            .get_lesion_rule_mut(is_boxed)
            .ok_or_else(|| engine_error!("recalibration-no-cancer"))?;
        let mode = if is_boxed { DecisionMode::UserBox } else { DecisionMode::DetectedLesion };
        // In a boxed evaluation, an image that has no box went through detection.
        let records: Vec<&PredictionRecord> =
            evaluation.records.iter().filter(|record| !is_boxed || record.decision_mode == mode).collect();
        check_patient_counts(&records, mode)?;
        let mut held_out = cross_validate(rule, &records, mode, &model.classes, experiment.seed);
        let mut report = Report::new(&held_out, &model.classes);
        if remove_failed_thresholds(&mut rule.thresholds, &report) {
            held_out = cross_validate(rule, &records, mode, &model.classes, experiment.seed);
            report = Report::new(&held_out, &model.classes);
        }
        let correction = fit_correction(rule, &records, mode);
        *rule = DecisionRule { calibrator: rule.calibrator.compose(&correction.calibrator), ..correction };
        validation.recalibrated.retain(|(was_boxed, _)| *was_boxed != is_boxed);
        validation.recalibrated.push((is_boxed, report));
        first_held_out.get_or_insert(held_out);
    }
    let held_out = first_held_out.unwrap_or_default();
    // With no boxes at the clinic, a boxed lesion would keep the old probability. Both modes calibrate the same
    // logit, so it takes the rule for detected lesions. No fold has tested `likely-benign` for it.
    if let ([ModeRecords { is_boxed: false, .. }], Some(detection)) = (evaluations, &model.rules.detection) {
        model.rules.user_box = Some(detection.detected_lesion.clone());
        model.rules.remove_likely_benign(true);
        let records: Vec<PredictionRecord> =
            held_out.iter().cloned().map(PredictionRecord::without_threshold).collect();
        validation.recalibrated.retain(|(was_boxed, _)| !was_boxed);
        validation.recalibrated.push((true, Report::new(&records, &model.classes)));
        validation.warnings.push(message!("recalibration-boxes-borrowed"));
    }
    let trainable_examples = experiment.dataset.examples.iter().filter(|example| example.is_trainable());
    model.provenance.training_hashes.extend(trainable_examples.map(|example| example.hash));
    model.provenance.validation = Some(validation);
    Ok((model.finalize()?, held_out))
}

/// Removes each `likely-benign` threshold that missed too many cancers in `report`. Returns whether there was one.
fn remove_failed_thresholds(thresholds: &mut Thresholds, report: &Report) -> bool {
    let mut has_changed = false;
    // The under-40 threshold misses every cancer that the strict one does, so it never outlasts it.
    for (threshold, miss_metric) in [
        (&mut thresholds.likely_benign, Metric::CancersMissed),
        (&mut thresholds.likely_benign_under_40, Metric::CancersMissedUnder40),
    ] {
        has_changed |= threshold.take_if(|_| exceeds_miss_rate(&report.all, miss_metric)).is_some();
    }
    has_changed
}

/// Returns a rule whose input is the logit of `rule`'s probability. A clinic can only lower `likely-benign`, so
/// that the threshold still holds on the patients who first supported it. The age effect is kept unless the clinic's ages give one.
fn fit_correction(rule: &DecisionRule, records: &[&PredictionRecord], mode: DecisionMode) -> DecisionRule {
    let (mut logits, mut undetected) = (Vec::new(), Vec::new());
    for record in records {
        let Some(score) = record.get_calibration_score() else { continue };
        if record.decision_mode == mode {
            logits.push(LabelledScore { score: logit(score.score), ..score });
        } else if record.prediction.is_some_and(|(_, decision)| decision.is_negative()) {
            // It is a miss at any threshold.
            undetected.push(LabelledScore { score: 0.0, ..score });
        }
    }
    let calibrator = PlattCalibrator::fit(&logits, SampleWeighting::default());
    let probabilities = calibrator.calibrate_scores(&logits);
    let age_effect = AgeEffect::fit(&probabilities).or(rule.age_effect);
    let [likely_benign, likely_benign_under_40] =
        [rule.thresholds.likely_benign, rule.thresholds.likely_benign_under_40]
            .map(|threshold| Some(calibrator.predict_probability(logit(threshold?))));
    let thresholds =
        Thresholds { likely_benign, likely_benign_under_40, ..Thresholds::from_calibrator(&calibrator) }
            .lower_for_sources(&[[probabilities, undetected].concat()]);
    DecisionRule { calibrator, thresholds, age_effect }
}

fn check_patient_counts(records: &[&PredictionRecord], mode: DecisionMode) -> Result<()> {
    let [benign, cancer] = [ClassKind::Benign, ClassKind::Cancer].map(|kind| {
        count_patients(records, |record| {
            record.class_kind == kind && record.decision_mode == mode && record.prediction.is_some()
        })
    });
    if benign.min(cancer) < MIN_PATIENT_COUNT {
        return Err(engine_error!(
            "recalibration-too-few",
            benign = benign,
            cancer = cancer,
            min = MIN_PATIENT_COUNT
        ));
    }
    Ok(())
}

/// Returns `records`, with those of `mode` rescored by a correction that was fitted on the other folds.
fn cross_validate(
    rule: &DecisionRule,
    records: &[&PredictionRecord],
    mode: DecisionMode,
    classes: &[Class],
    seed: u64,
) -> Vec<PredictionRecord> {
    let patients_and_classes: Vec<_> =
        records.iter().map(|record| (record.patient, record.class_kind as usize)).collect();
    let fold_ids =
        assign_stratified_group_folds(&patients_and_classes, FOLD_COUNT, create_rng(seed, "recalibration"));
    let mut corrections = Vec::new();
    for test_fold_id in 0..FOLD_COUNT {
        let train = records.iter().zip(&fold_ids).filter(|(_, fold_id)| **fold_id != test_fold_id);
        corrections.push(fit_correction(rule, &train.map(|(record, _)| *record).collect::<Vec<_>>(), mode));
    }
    let mut held_out = Vec::new();
    for (&record, &fold_id) in records.iter().zip(&fold_ids) {
        let mut record = record.clone();
        if record.decision_mode == mode {
            apply_correction(&mut record, &corrections[fold_id], classes);
        }
        held_out.push(record);
    }
    held_out
}

fn apply_correction(record: &mut PredictionRecord, correction: &DecisionRule, classes: &[Class]) {
    let Some((old_probability, old_decision)) = record.prediction else { return };
    let mut corrected = correction.predict(logit(old_probability));
    // The thresholds can only fall, and a decision that was raised for another reason than its probability stays so.
    if !old_decision.is_negative() {
        corrected.decision = corrected.decision.raise_to_uncertain();
    }
    for (probability, class) in record.class_probabilities.iter_mut().zip(classes) {
        let [old_side, new_side] = [old_probability, corrected.probability]
            .map(|cancer| if class.kind == ClassKind::Cancer { cancer } else { 1.0 - cancer });
        *probability = if old_side > 0.0 { *probability / old_side * new_side } else { 0.0 };
    }
    record.prediction = Some(corrected.into());
    record.is_benign_under_40 &= corrected.is_benign_under_40;
    record.perturbed_decisions.clear();
}

#[test]
fn a_decision_that_was_raised_is_not_lowered_by_its_probability() {
    use crate::metrics::Decision::{LikelyBenign, Uncertain};
    let logits = [(-3.0, false), (-1.0, false), (1.0, true), (3.0, true)]
        .map(|(score, is_positive)| LabelledScore { score, is_positive, patient: 0, age: None });
    let calibrator = PlattCalibrator::fit(&logits, SampleWeighting::default());
    let thresholds = Thresholds { likely_benign: Some(0.45), ..Thresholds::from_calibrator(&calibrator) };
    let correction = DecisionRule { calibrator, thresholds, age_effect: None };
    for expected in [LikelyBenign, Uncertain] {
        let mut record =
            PredictionRecord { prediction: Some((0.02, expected)), ..PredictionRecord::default() };
        apply_correction(&mut record, &correction, &[]);
        assert_eq!(record.prediction.unwrap().1, expected);
    }
}
