//! Aggregation of lesions, panes, frames and images into one decision. The model is trained here on synthetic images,
//! in which a striped lesion is a cancer.

use std::sync::LazyLock;

use agatha::Rect;
use agatha::diagnosis::{DiagnosisEngine, DiagnosisRequest, Finding, ImageFile, Status, combine_findings};
use agatha::imaging::ImageReader;
use agatha::metrics::Decision::{self, LikelyBenign, Suspicious, Uncertain};
use agatha::metrics::{AgeEffect, Thresholds};
use agatha::model::Model;
use agatha::recipe::Task;
use agatha::segmentation::find_seam;
use dicom_dictionary_std::tags;
use image::{GrayImage, Luma, Rgb, RgbImage, imageops};
use tempfile::TempDir;

use crate::age::create_age;
use crate::command::{run_cli, run_cli_json};
use crate::dicom::create_ultrasound;
use crate::dicom_file::DataSet;
use crate::nn::RUNTIME;
use crate::training::{create_lesion_recipe, create_workspace};

static WORKSPACE: LazyLock<TempDir> = LazyLock::new(|| {
    // With fewer steps, the detection head finds spurious lesions along the image's edges.
    let recipe = create_lesion_recipe().replacen("steps = 60", "steps = 150", 1);
    let directory = create_workspace(&recipe, 24);
    run_cli(directory.path(), "train recipe.toml a.csv --out model").unwrap();
    directory
});

/// The trained model with a `likely-benign` threshold added, because its dataset is too small to support one.
static ENGINE: LazyLock<DiagnosisEngine> = LazyLock::new(|| {
    let model = Model::from_bytes(&std::fs::read(WORKSPACE.path().join("model")).unwrap()).unwrap();
    let mut fields = serde_json::to_value(model).unwrap();
    fields["given"]["thresholds"]["likely_benign"] = 0.4.into();
    fields["search"]["found"]["thresholds"]["likely_benign"] = 0.4.into();
    let model: Model = serde_json::from_value(fields).unwrap();
    DiagnosisEngine::new(vec![Model::from_bytes(&model.to_bytes()).unwrap()])
});

fn load_test_image(is_cancer: bool) -> GrayImage {
    let patient = 100 + u8::from(is_cancer);
    image::open(WORKSPACE.path().join(format!("secret-scan-{patient}-0.png"))).unwrap().into_luma8()
}

/// `regions` are `(left, right, cm per pixel)`, each over the whole height.
fn create_dicom(frames: &[GrayImage], regions: &[(u32, u32, f64)]) -> DataSet {
    let (width, height) = frames[0].dimensions();
    let regions: Vec<_> = regions
        .iter()
        .map(|&(left, right, cm_per_pixel)| (1, [left, 0, right - 1, height - 1], cm_per_pixel))
        .collect();
    create_ultrasound(&regions)
        .with_text(tags::MODALITY, "OT")
        .with_words(tags::COLUMNS, &[width as u16])
        .with_words(tags::ROWS, &[height as u16])
        .with_text(tags::WINDOW_CENTER, "128")
        .with_text(tags::WINDOW_WIDTH, "256")
        .with_text(tags::NUMBER_OF_FRAMES, &frames.len().to_string())
        .with_bytes(
            tags::PIXEL_DATA,
            "OB",
            &frames.iter().flat_map(|frame| frame.to_vec()).collect::<Vec<_>>(),
        )
}

fn place_side_by_side(left: &GrayImage, right: &GrayImage) -> GrayImage {
    let mut screen = GrayImage::new(256, 128);
    imageops::replace(&mut screen, left, 0, 0);
    imageops::replace(&mut screen, right, 128, 0);
    screen
}

fn diagnose(file: &DataSet, request: DiagnosisRequest) -> Finding {
    diagnose_with(&ENGINE, file, request)
}

fn diagnose_with(engine: &DiagnosisEngine, file: &DataSet, request: DiagnosisRequest) -> Finding {
    let bytes = file.encode_explicit();
    let reader = ImageReader::open(bytes).unwrap();
    let file = ImageFile { image: &reader.read_frame(0).unwrap(), frames: &reader, on_outlines: None };
    let diagnosis = engine.diagnose_file(&*RUNTIME, file, request);
    pollster::block_on(diagnosis).unwrap().finding
}

fn diagnose_loop(frame_count: u32, cancer_frames: std::ops::Range<u32>) -> Finding {
    let images = [false, true].map(load_test_image);
    let frames: Vec<_> =
        (0..frame_count).map(|index| images[usize::from(cancer_frames.contains(&index))].clone()).collect();
    diagnose(&create_dicom(&frames, &[]), DiagnosisRequest::default())
}

#[test]
fn each_pane_is_scored_independently_with_its_own_spacing() {
    let [benign, cancer] = [false, true].map(load_test_image);
    let single_pane = diagnose(
        &create_dicom(std::slice::from_ref(&cancer), &[(0, 128, 0.02)]),
        DiagnosisRequest::default(),
    );
    let screen = create_dicom(&[place_side_by_side(&benign, &cancer)], &[(0, 128, 0.01), (128, 256, 0.02)]);
    let dual_pane = diagnose(&screen, DiagnosisRequest::default());
    assert_eq!((single_pane.decision, dual_pane.decision), (Some(Suspicious), Some(Suspicious)));
    assert!(
        (single_pane.probability.unwrap() - dual_pane.probability.unwrap()).abs() < 0.03,
        "{single_pane:?} {dual_pane:?}"
    );
    assert!(dual_pane.bounds.unwrap().x >= 128.0 && dual_pane.lesions.last().unwrap().bounds.x < 128.0);
    for lesion in &dual_pane.lesions {
        let dimensions = lesion.dimensions.as_ref().unwrap();
        let mm_per_pixel = if lesion.bounds.x < 128.0 { 0.1 } else { 0.2 };
        assert!(dimensions.in_mm && (dimensions.width / mm_per_pixel - lesion.bounds.width).abs() <= 0.5);
    }
}

#[test]
fn an_unscored_pane_prevents_a_negative_decision_but_an_empty_one_does_not() {
    let benign = load_test_image(false);
    let panes = [(0, 128, 0.01), (128, 256, 0.01)];
    let create_screen_with = |other: &GrayImage| create_dicom(&[place_side_by_side(&benign, other)], &panes);
    let negative = diagnose(&create_screen_with(&GrayImage::new(128, 128)), DiagnosisRequest::default());
    assert_eq!(negative.decision, Some(LikelyBenign));

    let boxed = diagnose(
        &create_screen_with(&load_test_image(true)),
        DiagnosisRequest { user_box: negative.bounds, ..DiagnosisRequest::default() },
    );
    let narrow_pane = create_dicom(&[place_side_by_side(&benign, &benign)], &[panes[0], (128, 180, 0.01)]);
    for finding in [boxed, diagnose(&narrow_pane, DiagnosisRequest::default())] {
        assert_eq!(finding.decision, Some(Uncertain), "{:?}", finding.message);
        assert!(finding.message.unwrap().to_string().contains("Panes not read: 1 of 2"));
    }
}

#[test]
fn a_seam_or_a_gutter_divides_a_screen_and_a_drawn_line_does_not() {
    let find_middle = |screen: &RgbImage| find_seam(screen, Rect::from_size(screen.dimensions()));
    let [left, right] = [9.0, 14.0].map(|layer_depth: f32| {
        RgbImage::from_fn(400, 300, |x, y| {
            let layers = 120.0 + 60.0 * (y as f32 / layer_depth + x as f32 / 60.0).sin();
            Rgb([layers as u8 + ((7 * x + 13 * y) % 23) as u8; 3])
        })
    });
    for gutter in [0, 2, 12] {
        let mut screen = RgbImage::new(800 + gutter, 300);
        imageops::replace(&mut screen, &left, 0, 0);
        imageops::replace(&mut screen, &right, (400 + gutter).into(), 0);
        assert!((399.0..=401.0 + gutter as f32).contains(&find_middle(&screen).unwrap()), "{gutter}");
    }
    let mut single = left;
    (20..280).for_each(|y| single[(200, y)] = Rgb([255; 3]));
    assert_eq!(find_middle(&single), None);
}

#[test]
fn the_decision_for_a_loop_aggregates_its_frames() {
    for (frame_count, cancer_frames, expected_decision, expected_frame, expected_message) in [
        (4, 1..3, Suspicious, 2, "Suspicious frames: 2"),
        (4, 0..0, LikelyBenign, 1, "the worst of the 4"),
        (36, 0..0, Uncertain, 2, "Frames not read: 24"),
        (60, 32..35, Suspicious, 33, "Suspicious frames: 2"),
        (60, 32..33, Uncertain, 33, "look at this frame yourself"),
    ] {
        let finding = diagnose_loop(frame_count, cancer_frames);
        assert_eq!(
            (finding.decision, finding.frame, finding.frame_count),
            (Some(expected_decision), Some(expected_frame), Some(frame_count))
        );
        assert!(finding.message.as_ref().unwrap().to_string().contains(expected_message), "{finding:?}");
        assert!(
            !ENGINE.create_advice(&finding, None).unwrap().predictive_value.to_string().contains("Of 100")
        );
    }
}

#[test]
fn a_loop_with_an_unscored_frame_is_never_negative() {
    let benign = load_test_image(false);
    let single_frame = diagnose(
        &create_dicom(&[benign.clone(), benign.clone()], &[]),
        DiagnosisRequest { one_frame: true, ..DiagnosisRequest::default() },
    );
    assert_eq!((single_frame.decision, single_frame.frame), (Some(Uncertain), Some(1)));
    let with_blank =
        diagnose(&create_dicom(&[GrayImage::new(128, 128), benign], &[]), DiagnosisRequest::default());
    assert_eq!((with_blank.decision, with_blank.frame), (Some(Uncertain), Some(2)));
}

#[test]
fn the_command_reports_the_frame_and_refuses_one_case_for_two_patients() {
    let directory = tempfile::tempdir().unwrap();
    for patient in ["A", "B"] {
        let file =
            create_dicom(&[false, true].map(load_test_image), &[]).with_text(tags::PATIENT_ID, patient);
        std::fs::write(directory.path().join(patient), file.encode_explicit()).unwrap();
    }
    let command = format!("diagnose --model {}", WORKSPACE.path().join("model").display());
    for (option, expected_frame) in [("", 2), (" --frame 1", 1)] {
        let line = &run_cli_json(directory.path(), &format!("{command} A{option}"))[0];
        assert_eq!((&line["frame"], &line["frame_count"]), (&expected_frame.into(), &2.into()));
    }
    assert!(run_cli(directory.path(), &format!("{command} A B --case")).unwrap_err().contains("one patient"));
    std::fs::write(directory.path().join("two.csv"), "file,patient,frame\nA,p1,1\nA,p2,2").unwrap();
    assert!(
        run_cli(directory.path(), &format!("{command} two.csv --case")).unwrap_err().contains("one patient")
    );
    let lines = run_cli_json(directory.path(), &format!("{command} two.csv"));
    assert_eq!([&lines[0]["frame"], &lines[1]["frame"]], [1, 2]);
}

#[test]
fn a_box_on_the_background_is_refused() {
    let mut screen = GrayImage::from_pixel(192, 128, Luma([0]));
    imageops::replace(&mut screen, &load_test_image(true), 0, 0);
    let diagnose_box = |x: f32| {
        let lesion = Some(Rect { x, y: 40.0, width: 40.0, height: 40.0 });
        diagnose(
            &create_dicom(std::slice::from_ref(&screen), &[]),
            DiagnosisRequest { user_box: lesion, ..DiagnosisRequest::default() },
        )
    };
    assert_eq!(diagnose_box(40.0).status, Status::Ok);
    let finding = diagnose_box(145.0);
    assert_eq!((finding.status, finding.probability), (Status::Refused, None));
    assert!(finding.message.unwrap().to_string().contains("background"));
}

#[test]
fn a_case_takes_its_worst_view_or_its_median_field_and_counts_unscored_images() {
    let create_unscored = || Finding::from(agatha::Error::from_text("empty"));
    let combine_decisions = |task, decisions: &[Option<Decision>]| {
        let create_finding = |&decision| Finding { task: Some(task), decision, ..create_unscored() };
        let findings: Vec<Finding> = decisions.iter().map(create_finding).collect();
        combine_findings(&findings, false)
    };
    let [benign, uncertain, suspicious] = [LikelyBenign, Uncertain, Suspicious].map(Some);
    for (task, decisions, expected) in [
        (Task::Ultrasound, &[uncertain, None, suspicious, benign][..], suspicious),
        (Task::Ultrasound, &[benign, benign], benign),
        (Task::Ultrasound, &[benign, None], uncertain),
        (Task::Ultrasound, &[None], None),
        (Task::Histology, &[suspicious, uncertain, uncertain], uncertain),
        (Task::Histology, &[suspicious, uncertain], suspicious),
        (Task::Histology, &[benign, suspicious, benign], uncertain),
    ] {
        assert_eq!(combine_decisions(task, decisions).decision, expected, "{task:?} {decisions:?}");
    }
    let case = combine_decisions(Task::Ultrasound, &[uncertain, None, suspicious, benign]);
    assert_eq!(
        (case.worst_index, case.scored_count, case.suspicious_count, case.unscored_count),
        (Some(2), 3, 1, 1)
    );
}

/// Returns an engine that clears the benign test image only under 40, and calls the cancer suspicious only over 70.
fn create_age_engine() -> DiagnosisEngine {
    let mut model = ENGINE.get_models()[0].clone();
    for is_boxed in [true, false] {
        let rule = model.rules.get_lesion_rule_mut(is_boxed).unwrap();
        rule.thresholds =
            Thresholds { likely_benign: None, likely_benign_under_40: Some(0.4), suspicious: 0.99 };
        rule.age_effect = Some(AgeEffect { slope: 0.15, centre: 50.0, range: [20, 80].map(create_age) });
    }
    DiagnosisEngine::new(vec![model])
}

#[test]
fn an_age_follows_the_rules_for_panes_frames_boxes_and_cases() {
    let engine = create_age_engine();
    let [benign, cancer] = [false, true].map(load_test_image);
    let panes = [(0, 128, 0.01), (128, 256, 0.01)];
    let create_screen = |right: &GrayImage| create_dicom(&[place_side_by_side(&benign, right)], &panes);
    let create_loop = |frame_count: usize, cancer_frames: &[usize]| {
        let get_frame = |index| if cancer_frames.contains(&index) { cancer.clone() } else { benign.clone() };
        create_dicom(&(0..frame_count).map(get_frame).collect::<Vec<_>>(), &[])
    };
    let unboxed = DiagnosisRequest::default();
    let boxed = DiagnosisRequest { user_box: diagnose(&create_loop(1, &[]), unboxed).bounds, ..unboxed };
    let mut young_findings = Vec::new();
    for (name, file, request, expected) in [
        ("benign", create_loop(1, &[]), unboxed, [LikelyBenign, Uncertain]),
        ("boxed", create_loop(1, &[]), boxed, [LikelyBenign, Uncertain]),
        ("cancer", create_loop(1, &[0]), unboxed, [Uncertain, Suspicious]),
        ("benign panes", create_screen(&benign), unboxed, [LikelyBenign, Uncertain]),
        ("cancer pane", create_screen(&cancer), unboxed, [Uncertain, Suspicious]),
        ("unread pane", create_screen(&cancer), boxed, [Uncertain, Uncertain]),
        ("benign loop", create_loop(3, &[]), unboxed, [LikelyBenign, Uncertain]),
        (
            "one frame",
            create_loop(3, &[]),
            DiagnosisRequest { one_frame: true, ..unboxed },
            [Uncertain, Uncertain],
        ),
        ("sampled loop", create_loop(13, &[]), unboxed, [Uncertain, Uncertain]),
        ("isolated frame", create_loop(9, &[4]), unboxed, [Uncertain, Uncertain]),
        ("adjacent frames", create_loop(9, &[4, 5]), unboxed, [Uncertain, Suspicious]),
        ("frequent frames", create_loop(9, &[0, 4, 8]), unboxed, [Uncertain, Suspicious]),
    ] {
        let finding = diagnose_with(&engine, &file, request);
        let [young, middle, old] =
            [30, 40, 80].map(|years| engine.apply_age(finding.clone(), Some(create_age(years))));
        assert_eq!([finding.decision, middle.decision], [Some(Uncertain); 2], "{name}");
        assert_eq!([young.decision, old.decision], expected.map(Some), "{name}: {finding:?}");
        assert_eq!(old.probability, Some(old.lesions[0].probability), "{name}");
        assert_eq!(engine.apply_age(old.clone(), old.age), old, "{name}");
        young_findings.push(young);
    }
    assert_eq!(combine_findings(&young_findings[..2], false).decision, Some(LikelyBenign));
    assert_eq!(combine_findings(&young_findings[..3], false).decision, Some(Uncertain));
}
