//! Classifiers, metrics, thresholds and splits: comparisons with `tests/reference/classification.py`, and property
//! tests.

use std::collections::{BTreeMap, BTreeSet};

use agatha::classifier::{Logistic, TrainingRow};
use agatha::dataset::split;
use agatha::labels::{Class, ClassKind};
use agatha::metrics::{
    self, Decision, Estimate, LabelledScore, Metric, PlattCalibrator, PredictionRecord, Report,
    SampleWeighting, Thresholds, compute_paired_auc_difference,
};
use proptest::prelude::*;
use rand::{RngExt, SeedableRng};

#[derive(serde::Deserialize)]
struct Reference {
    ridge: f32,
    rows: Vec<Vec<f32>>,
    cancer: Vec<bool>,
    weights: Vec<f32>,
    scores: Vec<f32>,
    platt: Vec<f32>,
    tied: Vec<f32>,
    auc: f32,
    calibration_error: f32,
    residuals: Vec<f32>,
    tolerable_misses: Vec<(usize, usize)>,
}

fn load_reference() -> Reference {
    serde_json::from_str(include_str!("../fixtures/learning.json")).unwrap()
}

fn label_scores(scores: &[f32], cancer: &[bool]) -> Vec<LabelledScore> {
    let mut labelled_scores = Vec::new();
    for (patient, (&score, &is_positive)) in scores.iter().zip(cancer).enumerate() {
        labelled_scores.push(LabelledScore { score, is_positive, patient, age: None });
    }
    labelled_scores
}

/// Returns `count` cancers, one for each patient, with scores 1, 2, 3 and so on.
fn create_cancers(count: usize) -> Vec<LabelledScore> {
    (0..count)
        .map(|patient| LabelledScore { score: (patient + 1) as f32, is_positive: true, patient, age: None })
        .collect()
}

fn fit_likely_benign(out_of_fold: &[LabelledScore], sources: &[Vec<LabelledScore>]) -> Option<f32> {
    Thresholds { likely_benign: None, likely_benign_under_40: None, suspicious: f32::MAX }
        .fit_likely_benign(out_of_fold, sources)
        .likely_benign
}

#[test]
fn logistic_regression_matches_scikit_learn() {
    let Reference { ridge, rows, cancer, weights, scores, .. } = load_reference();
    let training_rows = (0..rows.len()).map(|index| TrainingRow {
        features: rows[index].clone(),
        is_positive: cancer[index],
        weight: weights[index],
    });
    let linear = Logistic { ridge }.fit(training_rows.collect());
    for (row, expected) in rows.iter().zip(scores) {
        let logit = linear.predict_logit(row);
        assert!((logit - expected).abs() < 0.02, "{logit} {expected}");
    }
}

#[test]
fn pca_residuals_match_scikit_learn() {
    let Reference { rows, residuals, .. } = load_reference();
    // Cumulative sums make the independent features correlated.
    let sums: Vec<Vec<f32>> =
        rows.iter().map(|row| (0..6).map(|end| row[..=end].iter().sum()).collect()).collect();
    let pca = agatha::math::Pca::fit(&sums, 2);
    // With many more features than rows, PCA takes another code path. Repeating each feature 100 times multiplies
    // distances by 10.
    let wide: Vec<Vec<f32>> = sums.iter().map(|row| row.repeat(100)).collect();
    assert!(600 >= 2 * wide.len());
    let wide_pca = agatha::math::Pca::fit(&wide, 2);
    for ((row, wide), expected) in sums.iter().zip(&wide).zip(residuals) {
        for actual in [pca.compute_residual_norm(row), wide_pca.compute_residual_norm(wide) / 10.0] {
            assert!((actual - expected).abs() < 2e-3, "{actual} {expected}");
        }
    }
}

#[test]
fn calibration_matches_scikit_learn() {
    let Reference { cancer, scores, platt, .. } = load_reference();
    let calibrator = PlattCalibrator::fit(&label_scores(&scores, &cancer), SampleWeighting::default());
    for (score, expected) in scores.into_iter().zip(platt) {
        assert!((calibrator.predict_probability(score) - expected).abs() < 2e-3);
    }
}

#[test]
fn a_composed_calibrator_equals_applying_both() {
    let Reference { cancer, scores, .. } = load_reference();
    let first = PlattCalibrator::fit(&label_scores(&scores, &cancer), SampleWeighting::default());
    let second = PlattCalibrator::fit(
        &label_scores(&scores[..30], &cancer),
        SampleWeighting { patients: 0.0, classes: true },
    );
    for score in [-2.0, 0.3, 1.5] {
        let probability = first.predict_probability(score);
        let expected = second.predict_probability((probability / (1.0 - probability)).ln());
        assert!((first.compose(&second).predict_probability(score) - expected).abs() < 1e-5);
    }
}

#[test]
fn metrics_match_scikit_learn_with_ties() {
    let Reference { cancer, tied, auc, calibration_error, .. } = load_reference();
    let labelled_scores = label_scores(&tied, &cancer);
    assert!((metrics::compute_auc(&labelled_scores).unwrap() - auc).abs() < 1e-6);
    assert!((metrics::compute_calibration_error(&labelled_scores).unwrap() - calibration_error).abs() < 1e-5);
    assert_eq!(metrics::compute_auc(&create_cancers(5)), None);
}

#[test]
fn the_suspicious_threshold_is_midway_between_two_gaussians_of_unequal_size() {
    let mut rng = rand::rngs::ChaCha8Rng::seed_from_u64(0);
    let cancer: Vec<bool> = (0..5000).map(|index| index % 5 == 0).collect();
    let score = |&cancer| rng.sample::<f32, _>(rand_distr::StandardNormal) + 2.0 * f32::from(cancer);
    let scores: Vec<f32> = cancer.iter().map(score).collect();
    for classes in [false, true] {
        let calibrator =
            PlattCalibrator::fit(&label_scores(&scores, &cancer), SampleWeighting { patients: 0.0, classes });
        let decide =
            |score| Thresholds::from_calibrator(&calibrator).decide(calibrator.predict_probability(score));
        assert_eq!([0.9, 1.1].map(decide), [Decision::Uncertain, Decision::Suspicious]);
    }
}

#[test]
fn likely_benign_misses_what_the_binomial_bound_allows() {
    for (count, misses) in load_reference().tolerable_misses {
        assert_eq!(fit_likely_benign(&create_cancers(count), &[]), Some(misses as f32 + 1.0), "{count}");
    }
}

#[test]
fn likely_benign_needs_60_patients_and_must_hold_on_each_source() {
    assert_eq!(fit_likely_benign(&create_cancers(59), &[]), None);
    let few_patients: Vec<_> = create_cancers(500)
        .into_iter()
        .map(|cancer_score| LabelledScore { patient: cancer_score.patient % 59, ..cancer_score })
        .collect();
    assert_eq!(fit_likely_benign(&few_patients, &[]), None);
    // Two of the 40 cancers at another source may be missed.
    assert_eq!(fit_likely_benign(&create_cancers(1000), &[create_cancers(40)]), Some(3.0));
    let three_undetected = create_cancers(40)
        .into_iter()
        .map(|cancer_score| LabelledScore { score: (cancer_score.score - 3.0).max(0.0), ..cancer_score });
    assert_eq!(fit_likely_benign(&create_cancers(1000), &[three_undetected.collect()]), None);
}

pub fn create_record(
    patient: usize,
    class_kind: ClassKind,
    probability: f32,
    decision: Decision,
) -> PredictionRecord {
    let class_index = [ClassKind::Benign, ClassKind::Cancer].iter().position(|&kind| kind == class_kind);
    PredictionRecord {
        source: "clinic".into(),
        patient,
        label: format!("{class_kind:?}"),
        class_kind,
        class_index,
        prediction: Some((probability, decision)),
        class_probabilities: vec![1.0 - probability, probability],
        ..PredictionRecord::default()
    }
}

pub fn list_binary_classes() -> [Class; 2] {
    [ClassKind::Benign, ClassKind::Cancer]
        .map(|class_kind| Class { kind: class_kind, label: format!("{class_kind:?}") })
}

#[test]
fn the_auc_difference_is_paired_by_patient() {
    let mut rng = rand::rngs::ChaCha8Rng::seed_from_u64(0);
    let noise: Vec<f32> = (0..200).map(|_| rng.random()).collect();
    let create_records = |separation: f32| -> Vec<PredictionRecord> {
        let create_patient_record = |index: usize| {
            let class_kind = [ClassKind::Benign, ClassKind::Cancer][index % 2];
            let probability = 0.5 * noise[index] + separation * (index % 2) as f32;
            create_record(index, class_kind, probability, Decision::Uncertain)
        };
        (0..200).map(create_patient_record).collect()
    };
    assert_eq!(
        compute_paired_auc_difference(&create_records(0.1), &create_records(0.1), &list_binary_classes()),
        Some(Estimate { value: 0.0, low: 0.0, high: 0.0 })
    );
    // This gain is much smaller than the interval of either AUC, but the paired bootstrap detects it.
    let small_gain =
        compute_paired_auc_difference(&create_records(0.1), &create_records(0.11), &list_binary_classes())
            .unwrap();
    assert!(small_gain.low > 0.0 && small_gain.high < 0.03, "{small_gain}");
}

#[test]
fn a_report_counts_every_row_and_keeps_normal_images_apart() {
    let metrics = Report::new(
        &[
            create_record(0, ClassKind::Cancer, 0.9, Decision::Suspicious),
            create_record(1, ClassKind::Cancer, 0.2, Decision::NoLesionFound),
            create_record(2, ClassKind::Benign, 0.1, Decision::LikelyBenign),
            create_record(2, ClassKind::Benign, 0.3, Decision::Uncertain),
            create_record(3, ClassKind::Normal, 0.99, Decision::Suspicious),
            PredictionRecord {
                prediction: None,
                class_probabilities: vec![],
                ..create_record(4, ClassKind::Normal, 0.0, Decision::Uncertain)
            },
        ],
        &list_binary_classes(),
    )
    .all;
    let names = [
        Metric::Auc,
        Metric::Accuracy,
        Metric::Sensitivity,
        Metric::Specificity,
        Metric::CancersMissed,
        Metric::NormalSuspicious,
    ];
    assert_eq!(names.map(|name| metrics.values[&name]), [0.75, 0.75, 0.5, 1.0, 0.5, 1.0]);
    assert_eq!(
        (metrics.image_count, metrics.patient_count, metrics.decision_counts["Normal"]["needs-box"]),
        (6, 5, 1)
    );
    assert!(metrics.intervals[&Metric::Specificity][0] < 1.0, "a perfect count still has doubt");
}

#[test]
fn more_images_of_the_same_patients_do_not_narrow_an_interval() {
    let compute_interval = |images_per_patient: usize| {
        let create_image_record = |index: usize| {
            create_record(index % 100, ClassKind::Cancer, f32::from(index % 100 < 80), Decision::Uncertain)
        };
        let records: Vec<_> = (0..100 * images_per_patient).map(create_image_record).collect();
        Report::new(&records, &list_binary_classes()).all.intervals[&Metric::Sensitivity]
    };
    assert_eq!(compute_interval(1), compute_interval(10));
    // 80 of 100 has the exact binomial interval 0.708 to 0.873.
    assert!(
        compute_interval(1)
            .iter()
            .zip([0.708, 0.873])
            .all(|(actual, expected)| (actual - expected).abs() < 0.001)
    );
}

proptest! {
    #![proptest_config(crate::create_proptest_config(256))]

    #[test]
    fn folds_keep_patients_together_and_stratify_classes(
         images_per_patient in prop::collection::vec(1..30usize, 10..60),
         seed: u64,
     ) {
        let mut examples = Vec::new();
         for (patient, &image_count) in images_per_patient.iter().enumerate() {
             examples.extend(vec![(patient, patient % 2); image_count]);
         }
        let folds = split::assign_stratified_group_folds(&examples, 5, SeedableRng::seed_from_u64(seed));
        let mut fold_by_patient = BTreeMap::new();
        for ((patient, _), fold) in examples.iter().zip(&folds) {
            prop_assert_eq!(*fold_by_patient.entry(patient).or_insert(fold), fold);
        }
        let classes = examples.iter().map(|(_, class_index)| class_index);
         let class_fold_pairs: BTreeSet<_> = classes.zip(&folds).collect();
         prop_assert_eq!(class_fold_pairs.len(), 10);
    }

    #[test]
    fn likely_benign_never_misses_over_5_percent(levels in prop::collection::vec(1..50u8, 60..400)) {
        let scores: Vec<f32> = levels.iter().map(|&level| f32::from(level) / 50.0).collect();
        let thresholds = Thresholds { likely_benign: None, likely_benign_under_40: None, suspicious: 1.0 }
             .fit_likely_benign(&label_scores(&scores, &[true; 400]), &[]);
        let missed_count = scores.iter().filter(|&&score| thresholds.decide(score).is_negative()).count();
        prop_assert!(missed_count * 20 <= scores.len());
    }
}
