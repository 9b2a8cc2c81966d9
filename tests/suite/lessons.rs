//! The lessons' computations and stored scores.

use std::collections::{BTreeMap, BTreeSet};

use agatha::imaging::Image;
use agatha::lessons::{
    ComparisonConfig, Degradation, FoldMap, OperatingPoint, Phantom, Quiz, SampleScores, ScoreTable,
    SplitMetrics, SplitStrategy, compute_unfitted_intermediates,
};
use agatha::metrics::{Decision, Metric};
use agatha::recipe::Recipe;
use agatha::tuning::{Landscape, Tuner};
use proptest::prelude::*;

use crate::nn::RUNTIME;

fn load_score_table(name: &str) -> ScoreTable {
    let path = format!("{}/models/{name}.scores.csv", env!("CARGO_MANIFEST_DIR"));
    ScoreTable::from_csv(&std::fs::read(path).unwrap()).unwrap()
}

/// Each case is `(is_cancer, by_patient)` for a separate patient. Its other two scores are perfect.
fn create_score_table(cases: &[(bool, f32)]) -> ScoreTable {
    let create_scores = |(patient, &(is_cancer, by_patient)): (usize, &(bool, f32))| SampleScores {
        file: format!("{patient}.png"),
        patient,
        is_cancer,
        on_training: is_cancer.into(),
        by_image: is_cancer.into(),
        by_patient,
        decision: if by_patient < 0.5 { Decision::LikelyBenign } else { Decision::Suspicious },
        image_fold: patient % 5,
        patient_fold: patient % 5,
    };
    ScoreTable(cases.iter().enumerate().map(create_scores).collect())
}

#[test]
fn the_stored_histology_scores_are_those_behind_the_shipped_card() {
    let model = agatha::model::Model::from_bytes(include_bytes!("../../models/histology.agatha")).unwrap();
    let card = &model.provenance.validation.as_ref().unwrap().get_held_out_report(true).all.values;
    let [_, _, by_patient] = &SplitMetrics::compute_all(&load_score_table("histology"))[..] else { panic!() };
    assert!((by_patient.auc.value - card[&Metric::Auc]).abs() < 0.002, "{by_patient:?} {card:?}");
    assert!((by_patient.accuracy.value - card[&Metric::Accuracy]).abs() < 0.005, "{by_patient:?}");
}

#[test]
fn each_leakier_split_has_a_higher_auc() {
    for name in ["ultrasound", "histology"] {
        let [on_training, by_image, by_patient] = &SplitMetrics::compute_all(&load_score_table(name))[..]
        else {
            panic!()
        };
        assert!(
            on_training.auc.value >= by_image.auc.value && by_image.auc.value > by_patient.auc.value,
            "{name}"
        );
    }
}

#[test]
fn only_the_split_by_patient_has_no_patient_leakage() {
    for scores in ["ultrasound", "histology", "synthetic"].map(load_score_table) {
        let sum_counts = |strategy| {
            let (mut tested_count, mut leaked_count) = (0, 0);
            for fold in 0..5 {
                let map = FoldMap::new(&scores, strategy, fold);
                tested_count += map.test_count;
                leaked_count += map.leaked_count;
            }
            (tested_count, leaked_count)
        };
        let sample_count = scores.0.len();
        assert_eq!(
            (sum_counts(SplitStrategy::Patient), sum_counts(SplitStrategy::Training)),
            ((sample_count, 0), (5 * sample_count, 5 * sample_count))
        );
        assert!(
            sum_counts(SplitStrategy::Image).0 == sample_count
                && sum_counts(SplitStrategy::Image).1 > sample_count / 4
        );
    }
}

#[test]
fn the_synthetic_scores_match_the_phantom_generator() {
    let ScoreTable(scores) = load_score_table("synthetic");
    assert_eq!(scores.len(), Phantom::COUNT);
    let mut patients = BTreeMap::new();
    for number in (0..40).chain([399]) {
        let (phantom, score) = (Phantom::new(number), &scores[number]);
        assert_eq!((&score.file, score.is_cancer), (&format!("{number}.png"), phantom.is_cancer));
        assert_eq!(*patients.entry(phantom.patient).or_insert(score.patient), score.patient);
    }
}

#[test]
fn an_operating_point_gives_the_expected_confusion_counts() {
    // At 0.4, sensitivity is 3 of 4 and specificity is 4 of 5.
    let cancers = [0.9, 0.6, 0.4, 0.1].map(|score| (true, score));
    let benign = [0.7, 0.39, 0.2, 0.1, 0.0].map(|score| (false, score));
    let point = OperatingPoint::new(&create_score_table(&[&cancers[..], &benign].concat()), 0.4, 0.2);
    assert_eq!(
        [point.true_positives, point.false_negatives, point.false_positives, point.true_negatives]
            .map(|count| count.value),
        [150.0, 50.0, 160.0, 640.0]
    );
    assert!((point.ppv.unwrap().value - 150.0 / 310.0).abs() < 1e-6);
    assert_eq!((point.roc[0], point.roc[40], point.roc[100]), ([1.0; 2], [0.2, 0.75], [0.0; 2]));
}

#[test]
fn a_few_missed_cancers_are_never_shown_as_none() {
    let cases: Vec<_> = (0..200).map(|index| (index < 100, if index == 0 { 0.1 } else { 0.9 })).collect();
    assert_eq!(OperatingPoint::new(&create_score_table(&cases), 0.5, 0.01).false_negatives.value, 1.0);
    assert!(OperatingPoint::new(&create_score_table(&cases), 1.0, 0.01).ppv.is_none());
}

proptest! {
    #![proptest_config(crate::create_proptest_config(12))]
    #[test]
    fn counts_sum_to_1000_and_a_higher_threshold_trades_false_positives_for_false_negatives(
        threshold in 0.0f32..0.9, prevalence in 0.01f32..0.8,
    ) {
        let scores = load_score_table("ultrasound");
        let low = OperatingPoint::new(&scores, threshold, prevalence);
        let high = OperatingPoint::new(&scores, threshold + 0.1, prevalence);
        let counts = [low.true_positives, low.false_negatives, low.false_positives, low.true_negatives];
        prop_assert_eq!(counts.iter().map(|count| count.value).sum::<f32>(), 1000.0);
        for count in counts {
            prop_assert!(0.0 <= count.low && count.low <= count.value && count.value <= count.high);
        }
        prop_assert!(low.false_negatives.value <= high.false_negatives.value && low.false_positives.value >= high.false_positives.value);
    }
}

#[test]
fn a_quiz_is_seeded_repeats_no_patient_and_scores_student_and_model() {
    let all = load_score_table("ultrasound");
    let [first, repeated, other] = [1, 1, 2].map(|seed| Quiz::new(&all, None, seed, &[]));
    let get_patient = |file: &String| all.0.iter().find(|sample| sample.file == *file).unwrap().patient;
    assert!(first == repeated && first != other);
    assert_eq!(first.cases.iter().map(|case| get_patient(&case.file)).collect::<BTreeSet<_>>().len(), 10);

    let few = create_score_table(&[(true, 0.9), (true, 0.2), (false, 0.1), (false, 0.8)]);
    let available_files = ["0.png", "1.png", "2.png"].map(String::from);
    let quiz = Quiz::new(&few, Some(&available_files), 0, &[Decision::Uncertain; 3]);
    assert_eq!((quiz.student.cancers, quiz.student.benign), ([0, 2, 0], [0, 1, 0]));
    assert_eq!((quiz.model.cancers, quiz.model.benign), ([1, 0, 1], [0, 0, 1]));
}

#[test]
fn a_comparison_shares_its_first_population_and_reveals_centre_bias() {
    let tuners = [Tuner::GreyWolf, Tuner::DifferentialEvolution];
    let config = ComparisonConfig { landscape: Landscape::Ackley, optimum: [0.85, 0.2], tuners, seed: 3 };
    let [grey_wolf, control] = config.run().runs;
    assert_eq!(grey_wolf.iterations[0], control.iterations[0]);
    assert!(
        grey_wolf.shifted_median_loss > 1000.0 * grey_wolf.centred_median_loss,
        "{} {}",
        grey_wolf.shifted_median_loss,
        grey_wolf.centred_median_loss
    );
    assert!(
        (0.1..10.0).contains(&(control.shifted_median_loss / control.centred_median_loss)),
        "{} {}",
        control.shifted_median_loss,
        control.centred_median_loss
    );
    // Beetle antennae search asks for fewer points at a time, but each iteration shows the same number.
    for run in (ComparisonConfig { tuners: [Tuner::Beetle, Tuner::SpiderMonkey], ..config }).run().runs {
        assert!(
            run.iterations.len() == 30 && run.iterations.iter().all(|iteration| iteration.points.len() == 12)
        );
        assert!(run.iterations.is_sorted_by(|a, b| a.loss >= b.loss));
    }
}

#[test]
fn each_setting_changes_its_intermediate_and_no_earlier_one() {
    let Phantom { pixels, lesion, .. } = Phantom::new(1);
    let recipe = Recipe::load_built_in("wavelet-network").unwrap();
    let compute_intermediates = |degradation: Degradation, settings: &[(String, f64)]| {
        let mut image = Image::from(pixels.clone());
        degradation.apply(&mut image);
        pollster::block_on(compute_unfitted_intermediates(&recipe, settings, &*RUNTIME, &image, Some(lesion)))
    };
    let identity = Degradation { gain: 1.0, detail: 1.0, speckle: 0.0, seed: 0 };
    let before = compute_intermediates(identity, &[]).unwrap();
    assert_eq!(image::load_from_memory(&before[0].png).unwrap().into_rgb8(), pixels);
    let create_override = |path: &str, value| vec![(path.to_owned(), value)];
    for (degradation, settings, first_changed_index) in [
        (Degradation { gain: 0.5, ..identity }, vec![], 0),
        (Degradation { detail: 0.2, ..identity }, vec![], 0),
        (Degradation { speckle: 0.2, ..identity }, vec![], 0),
        (identity, create_override("looks.0.margin", 1.0), 2),
        (identity, create_override("looks.0.filters.2.diffusion.steps", 40.0), 5),
        (identity, create_override("extractor.shades", 2.0), 6),
        (identity, create_override("extractor.tension", 0.95), 8),
    ] {
        let after = compute_intermediates(degradation, &settings).unwrap();
        assert_eq!(
            before.iter().zip(after).position(|(a, b)| a.png != b.png),
            Some(first_changed_index),
            "{settings:?}"
        );
    }
    assert!(compute_intermediates(identity, &create_override("extractor.shades", 99.0)).is_err());
}
