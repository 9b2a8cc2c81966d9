//! `agatha validate`: recording a model's results at other sources, and making `likely-benign` hold there too.

use std::collections::{BTreeMap, BTreeSet};

use super::{EvaluationOptions, predict_examples};
use crate::dataset::split::assign_stratified_group_folds;
use crate::labels::ClassKind;
use crate::metrics::{
    Decision, DecisionMode, LabelledScore, MAX_MISS_RATE, Metric, PredictionRecord, Report, Thresholds,
    compute_miss_rate,
};
use crate::model::{Model, ReportPair};
use crate::random::create_rng;
use crate::training::TrainingContext;
use crate::{Message, Result};

const FOLD_COUNT: usize = 5;

type RecordsBySource = BTreeMap<String, Vec<PredictionRecord>>;

/// Returns the experiment's model with results for each source, on the images that it was not trained on.
/// Probabilities and the `suspicious` threshold do not change.
///
/// `hard_sources` names the collections of cancers that look benign. They do not lower the under-40 threshold.
pub fn validate_thresholds(context: &TrainingContext, hard_sources: &[String]) -> Result<Model> {
    let experiment = &context.experiment;
    let mut model = experiment.model.clone().expect("the experiment evaluates a model");
    let mut validation = model.provenance.validation.take().ok_or_else(|| engine_error!("model-damaged"))?;
    if !validation.recalibrated.is_empty() || !validation.external.is_empty() {
        return Err(engine_error!("validation-not-original"));
    }
    let was_trained_on =
        |&index: &usize| model.provenance.training_hashes.contains(&experiment.get_example(index).hash);
    let (train_indices, test_indices): (Vec<usize>, Vec<usize>) =
        experiment.dataset.list_labelled_indices().into_iter().partition(was_trained_on);
    for &is_boxed in model.recipe.list_box_modes() {
        let mut sources = RecordsBySource::new();
        for record in predict_examples(&model, context, &test_indices, EvaluationOptions::new(is_boxed))? {
            sources.entry(record.source.clone()).or_default().push(record);
        }
        if let Some(rule) =
            model.rules.get_lesion_rule_mut(is_boxed).filter(|rule| rule.thresholds.likely_benign.is_some())
        {
            let original_under_40 = rule.thresholds.likely_benign_under_40;
            let warnings =
                lower_thresholds(&mut rule.thresholds, &mut sources, hard_sources, is_boxed, experiment.seed);
            if !warnings.is_empty() {
                validation.discard_metrics(is_boxed, &[Metric::CancersMissed, Metric::BenignLikelyBenign]);
            }
            if rule.thresholds.likely_benign_under_40 != original_under_40 {
                validation.discard_metrics(
                    is_boxed,
                    &[Metric::CancersMissedUnder40, Metric::BenignLikelyBenignUnder40],
                );
            }
            validation.warnings.extend(warnings);
        }
        for (name, records) in sources {
            let report = Report::new(&records, &model.classes);
            let reports = validation
                .external
                .entry(name)
                .or_insert_with(|| ReportPair { boxed: report.clone(), unboxed: None });
            if !is_boxed {
                reports.unboxed = Some(report);
            }
        }
    }
    // A model file from before format 4 knows its training images only by their exact pixels.
    model
        .provenance
        .training_hashes
        .extend(train_indices.into_iter().map(|index| experiment.get_example(index).hash));
    model.provenance.validation = Some(validation);
    model.finalize()
}

/// Lowers `likely-benign` on each source where it misses too many cancers, and returns a warning for each. The
/// decisions in `sources` become those of a threshold that was set without the patient concerned. A source where the
/// threshold held takes no part in setting it, and so stays an independent test.
///
/// `thresholds` are from training, so the under-40 one equals the strict one or is absent.
fn lower_thresholds(
    thresholds: &mut Thresholds,
    sources: &mut RecordsBySource,
    hard_sources: &[String],
    is_boxed: bool,
    seed: u64,
) -> Vec<Message> {
    let (mut warnings, mut failing_sources) = (Vec::new(), Vec::new());
    for (name, records) in sources.iter() {
        if let Some(miss_rate) = compute_miss_rate(records).filter(|&rate| rate > MAX_MISS_RATE as f32) {
            let setting = if is_boxed {
                message!("card-boxed", tested = name)
            } else {
                message!("card-unboxed", tested = name)
            };
            let is_hard = hard_sources.contains(name);
            let percent = (100.0 * miss_rate).round();
            let mut sentences = vec![message!("validation-tightened", tested = setting, percent = percent)];
            if is_hard && thresholds.likely_benign_under_40.is_some() {
                sentences.push(message!("validation-hard-cases"));
            }
            warnings.push(Message::join(sentences, " "));
            failing_sources.push((records.clone(), is_hard));
        }
    }
    let original = thresholds.clone();
    let fit_thresholds = |is_held_out: &dyn Fn(&PredictionRecord) -> bool| {
        let mut lowered = original.clone();
        for (records, is_hard) in &failing_sources {
            let scores: Vec<LabelledScore> =
                records.iter().filter(|record| !is_held_out(record)).filter_map(get_cancer_score).collect();
            lowered = if *is_hard {
                lowered.lower_strict_with_confidence(&scores)
            } else {
                lowered.lower_with_confidence(&scores)
            };
        }
        lowered
    };
    *thresholds = fit_thresholds(&|_| false);

    let mode = if is_boxed { DecisionMode::UserBox } else { DecisionMode::DetectedLesion };
    for (name, records) in sources {
        for test_patients in split_patients(records, seed) {
            let is_held_out =
                |record: &PredictionRecord| record.source == *name && test_patients.contains(&record.patient);
            let fold_thresholds = fit_thresholds(&is_held_out);
            for record in
                records.iter_mut().filter(|record| record.decision_mode == mode && is_held_out(record))
            {
                if let Some((probability, decision @ Decision::LikelyBenign)) = &mut record.prediction {
                    *decision = match thresholds.likely_benign {
                        Some(_) => fold_thresholds.decide(*probability),
                        None => Decision::Uncertain,
                    };
                    record.is_benign_under_40 &= thresholds.likely_benign_under_40.is_some()
                        && fold_thresholds.is_benign_under_40(*probability);
                }
            }
        }
    }
    warnings
}

/// Returns the patients of each of [`FOLD_COUNT`] stratified folds.
fn split_patients(records: &[PredictionRecord], seed: u64) -> [BTreeSet<usize>; FOLD_COUNT] {
    let patients_and_classes: Vec<_> =
        records.iter().map(|record| (record.patient, record.class_kind as usize)).collect();
    let fold_ids = assign_stratified_group_folds(
        &patients_and_classes,
        FOLD_COUNT,
        create_rng(seed, "external validation"),
    );
    let mut folds: [BTreeSet<usize>; FOLD_COUNT] = Default::default();
    for (record, fold_id) in records.iter().zip(fold_ids) {
        folds[fold_id].insert(record.patient);
    }
    folds
}

/// Returns the score that a cancer has for the `likely-benign` threshold, or `None` for any other record.
fn get_cancer_score(record: &PredictionRecord) -> Option<LabelledScore> {
    let score = record.get_lesion_score().filter(|_| record.class_kind == ClassKind::Cancer)?;
    let (_, decision) = record.prediction?;
    Some(match decision {
        // It is a miss at any threshold.
        Decision::NoLesionFound => LabelledScore { score: 0.0, ..score },
        Decision::LikelyBenign => score,
        // It was not cleared, perhaps for a reason other than its probability.
        Decision::Uncertain | Decision::Suspicious => LabelledScore { score: 1.0, ..score },
    })
}
