//! The shipped models on real images. Most are training images, so this tests behaviour and not accuracy.

use std::cell::Cell;
use std::sync::LazyLock;

use agatha::Rect;
use agatha::cli::{datasets, models};
use agatha::dataset::Sample;
use agatha::diagnosis::{Diagnosis, DiagnosisEngine, DiagnosisRequest, Finding, Status};
use agatha::imaging::Image;
use agatha::metrics::{Decision, Metric};
use agatha::nn::{Architecture, LocalRuntime, Runtime};
use agatha::recipe::Task;
use agatha::segmentation::{TissueMask, TissueShape, find_seam};
use image::imageops::{self, FilterType};
use image::{Rgb, RgbImage};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;

use crate::command::{run_cli, run_cli_json};
use crate::data;
use crate::nn::RUNTIME;

pub static ENGINE: LazyLock<DiagnosisEngine> =
    LazyLock::new(|| DiagnosisEngine::new(models::load_shipped_models().unwrap()));

fn diagnose(image: &Image, task: Option<Task>, lesion: Option<Rect>) -> Diagnosis {
    let request = DiagnosisRequest { task, user_box: lesion, ..DiagnosisRequest::default() };
    pollster::block_on(ENGINE.diagnose_image(&*RUNTIME, image, request)).unwrap()
}

fn diagnose_pixels(pixels: RgbImage, lesion: Option<Rect>) -> Finding {
    diagnose(&pixels.into(), None, lesion).finding
}

/// Returns `count` images with `label`, evenly spaced through the dataset, or none if the dataset is missing.
fn load_samples(dataset_name: &str, label: &str, count: usize) -> Vec<(Sample, Image)> {
    let Some(directory) = data::find_dataset(dataset_name) else { return Vec::new() };
    let samples = datasets::load_source(&directory).unwrap().samples;
    let samples: Vec<_> = samples.into_iter().filter(|sample| sample.label == label).collect();
    let selected = samples.iter().step_by((samples.len() / count).max(1)).take(count);
    selected.map(|sample| (sample.clone(), data::load_image(sample.file.as_ref()))).collect()
}

#[test]
fn images_are_routed_by_content_and_no_task_overrides_a_refusal() {
    let datasets = [
        ("busi", Task::Ultrasound),
        ("bus-uclm", Task::Ultrasound),
        ("cbis-ddsm", Task::Mammography),
        ("mias", Task::Mammography),
        ("breakhis", Task::Histology),
    ];
    for (dataset_name, task) in datasets {
        for (sample, image) in load_samples(dataset_name, "malignant", 2) {
            assert_eq!(diagnose(&image, None, None).finding.task, Some(task), "{}", sample.file);
            for other in [Task::Ultrasound, Task::Mammography, Task::Histology] {
                if other == task {
                    continue;
                }
                let forced = diagnose(&image, Some(other), Some([50.0, 50.0, 90.0, 90.0].into())).finding;
                assert_eq!(
                    (forced.status, forced.probability),
                    (Status::Refused, None),
                    "{} as {other:?}",
                    sample.file
                );
            }
        }
    }
}

#[test]
fn among_the_tagged_dicom_files_only_the_mammogram_is_accepted() {
    let Some(directory) = data::find_dataset("dicom") else { return };
    // The reference PNGs have no tags, so only their pixels are checked. One echocardiogram passes those checks.
    let findings = run_cli_json(&directory, "diagnose .");
    let accepted =
        findings.iter().filter(|finding| finding["status"] == "ok" || finding["status"] == "needs-box");
    assert_eq!(
        accepted.map(|finding| &finding["file"]).collect::<Vec<_>>(),
        ["./GH133.dcm", "./reference/GH133.png", "./reference/examples_ybr_color.png"]
    );
}

#[test]
fn synthetic_out_of_distribution_images_are_refused_with_a_reason() {
    let create_image =
        |get_pixel: fn(u32, u32) -> [u8; 3]| RgbImage::from_fn(400, 300, |x, y| Rgb(get_pixel(x, y)));
    for (pixels, cause) in [
        (create_image(|_, _| [0; 3]), "blank"),
        (create_image(|_, _| [230, 160, 210]), "blank"),
        (RgbImage::from_fn(40, 900, |x, _| Rgb([x as u8 * 6; 3])), "too small"),
        (create_image(|x, y| [((x / 20 + y / 20) % 2 * 200) as u8; 3]), "unlike"),
        (create_image(|x, y| [230, ((x * y) % 160) as u8, 210]), "unlike"),
    ] {
        let finding = diagnose_pixels(pixels, None);
        assert!(
            finding.status == Status::Refused
                && finding.message.as_ref().unwrap().to_string().contains(cause),
            "{finding:?}"
        );
    }
}

#[test]
fn a_strip_of_five_million_pixels_is_refused_as_too_small() {
    for (width, height) in [(5_000_000, 1), (1, 5_000_000), (500_000, 8)] {
        let finding = diagnose_pixels(RgbImage::from_fn(width, height, |x, y| Rgb([(x + y) as u8; 3])), None);
        assert!(
            finding.status == Status::Refused && finding.message.unwrap().to_string().contains("too small")
        );
    }
}

#[test]
fn a_section_photographed_through_an_eyepiece_is_refused_and_one_in_a_black_frame_is_not() {
    let create_section = |is_visible: &dyn Fn([f32; 2]) -> bool| {
        RgbImage::from_fn(400, 300, |x, y| {
            let tissue = Rgb([225, 120 + ((x * y) % 60) as u8, 205]);
            if is_visible([x as f32, y as f32]) { tissue } else { Rgb([8; 3]) }
        })
    };
    let is_refused_as_eyepiece = |pixels: RgbImage, task| {
        diagnose(&pixels.into(), task, None)
            .finding
            .message
            .is_some_and(|message| message.to_string().contains("eyepiece"))
    };
    for (diameter, task) in [(290.0, None), (400.0, Some(Task::Histology)), (290.0, Some(Task::Idc))] {
        let field = Rect::from_centre([200.0, 150.0], diameter, diameter);
        let section = create_section(&|point| field.compute_normalized_radius(point) < 1.0);
        assert!(is_refused_as_eyepiece(section, task), "{diameter}");
    }
    let frame = Rect::from([40.0, 30.0, 320.0, 240.0]);
    assert!(!is_refused_as_eyepiece(create_section(&|point| frame.contains(point)), None));
}

#[test]
fn blur_and_flow_are_refused_and_a_tint_is_not() {
    for (sample, image) in load_samples("busi", "benign", 3) {
        assert_eq!(
            diagnose_pixels(imageops::fast_blur(&image.pixels, 6.0), sample.lesion).status,
            Status::Refused
        );
        let (mut flow, mut sepia) = (image.pixels.clone(), image.pixels.clone());
        let (width, height) = image.pixels.dimensions();
        let overlay = RgbImage::from_pixel(width / 16, height / 24, Rgb([220, 30, 20]));
        imageops::replace(&mut flow, &overlay, 150, 150);
        assert!(diagnose_pixels(flow, sample.lesion).message.unwrap().to_string().contains("Doppler"));
        sepia
            .pixels_mut()
            .for_each(|pixel| pixel.0 = [1.1, 0.95, 0.6].map(|gain| (gain * f32::from(pixel[0])) as u8));
        assert_eq!(diagnose_pixels(sepia, sample.lesion).status, Status::Ok);
    }
}

#[test]
fn ultrasound_is_segmented_and_measured_in_two_encoder_passes() {
    struct CountingRuntime(Cell<usize>);
    impl Runtime for CountingRuntime {
        async fn forward(
            &self,
            architecture: Architecture,
            pixels: &[u8],
            size: usize,
        ) -> agatha::Result<Vec<f32>> {
            self.0.set(self.0.get() + pixels.len());
            RUNTIME.forward(architecture, pixels, size).await
        }
        fn get_cpu_runtime(&self) -> &LocalRuntime {
            &RUNTIME
        }
    }
    let mut missed_count = 0;
    for (sample, mut image) in load_samples("busi", "malignant", 6) {
        image.metadata.spacing = Some([0.1; 2]);
        let runtime = CountingRuntime(Cell::new(0));
        let unboxed =
            pollster::block_on(ENGINE.diagnose_image(&runtime, &image, DiagnosisRequest::default()))
                .unwrap()
                .finding;
        assert_eq!(runtime.0.get(), 2 * 224 * 224 * 3);
        let lesion_box = sample.lesion.unwrap();
        missed_count +=
            usize::from(!unboxed.lesions.iter().any(|lesion| lesion_box.contains(lesion.bounds.centre())));
        assert!(!unboxed.is_boxed);
        let boxed = diagnose(&image, None, Some(lesion_box)).finding;
        let size = boxed.lesions[0].dimensions.clone().unwrap();
        assert!(
            boxed.bounds == Some(lesion_box)
                && size.in_mm
                && (size.width / (0.1 * lesion_box.width) - 1.0).abs() < 0.25,
            "{size:?}"
        );
    }
    assert!(missed_count <= 1, "{missed_count}");
}

#[test]
fn a_doubtful_detection_is_never_likely_benign_and_says_so() {
    let engines = [None, Some(1.1)].map(|min_benign_confidence| {
        let mut model = ENGINE.get_models()[0].clone();
        model.rules.detection.as_mut().unwrap().min_benign_confidence = min_benign_confidence;
        DiagnosisEngine::new(vec![model])
    });
    let samples = load_samples("busi", "benign", 6);
    let mut cleared_count = 0;
    for (sample, image) in &samples {
        let [confident, doubtful] = engines.each_ref().map(|engine| {
            let diagnosis = engine.diagnose_image(&*RUNTIME, image, DiagnosisRequest::default());
            pollster::block_on(diagnosis).unwrap().finding
        });
        assert_eq!(doubtful.probability, confident.probability, "{}", sample.file);
        if confident.is_benign_under_40 {
            cleared_count += 1;
            assert_eq!((doubtful.decision, doubtful.is_benign_under_40), (Some(Decision::Uncertain), false));
            assert!(doubtful.lesions.iter().all(|lesion| !lesion.is_benign_under_40));
            assert!(doubtful.message.unwrap().to_string().contains("not sure that it outlined a lesion"));
        }
    }
    assert!(samples.is_empty() || cleared_count > 0);
}

#[test]
fn no_lesion_found_has_a_probability_and_does_not_say_no_cancer() {
    let findings: Vec<_> = load_samples("busi", "normal", 6)
        .into_iter()
        .map(|(_, image)| diagnose_pixels(image.pixels, None))
        .collect();
    let negatives: Vec<_> =
        findings.iter().filter(|finding| finding.decision == Some(Decision::NoLesionFound)).collect();
    assert!(negatives.len() >= findings.len() / 3);
    for finding in negatives {
        assert!(finding.probability.is_some() && finding.bounds.is_none());
        let advice = ENGINE.create_advice(finding, None).unwrap();
        assert!(advice.next_step.to_string().contains("Cancer is not ruled out"));
    }
}

#[test]
fn a_mammogram_needs_a_box_and_its_score_is_robust_to_inversion_and_upscaling() {
    for (sample, image) in load_samples("cbis-ddsm", "benign", 4) {
        let unboxed = diagnose_pixels(image.pixels.clone(), None);
        assert!(
            unboxed.status == Status::NeedsBox
                && unboxed.probability.is_none()
                && !unboxed.candidates.is_empty()
        );
        let original = diagnose_pixels(image.pixels.clone(), sample.lesion);
        assert!(!original.decision.unwrap().is_negative());
        let mut upscaled = imageops::resize(&image.pixels, 4 * 480, 4 * 800, FilterType::CatmullRom);
        imageops::invert(&mut upscaled);
        let changed = diagnose_pixels(upscaled, sample.lesion.map(|lesion| lesion.scale(4.0)));
        assert!(
            (changed.probability.unwrap() - original.probability.unwrap()).abs() < 0.1,
            "{changed:?} {original:?}"
        );
    }
}

#[test]
fn idc_must_be_requested_and_a_mosaic_gets_a_probability_per_patch() {
    let patches = [load_samples("idc", "idc", 2), load_samples("idc", "non_idc", 3)].concat();
    let Some((_, first)) = patches.first() else { return };
    assert!(diagnose(first, None, None).finding.message.unwrap().to_string().contains("IDC"));
    let mut mosaic = RgbImage::from_pixel(150, 100, Rgb([243; 3]));
    for (index, (_, patch)) in (0..).zip(&patches) {
        imageops::replace(&mut mosaic, &patch.pixels, index % 3 * 50, index / 3 * 50);
    }
    let mut patch_probabilities: Vec<_> =
        patches.iter().map(|(_, patch)| diagnose(patch, Some(Task::Idc), None).finding.probability).collect();
    patch_probabilities.push(None);
    let finding = diagnose(&mosaic.into(), Some(Task::Idc), None).finding;
    let mut ranked: Vec<f32> = patch_probabilities.iter().flatten().copied().collect();
    ranked.sort_by(|a, b| b.total_cmp(a));
    assert_eq!(finding.probability, Some(ranked[1]), "a third of five tiles is two");
    assert!(!ENGINE.create_advice(&finding, None).unwrap().predictive_value.to_string().contains("Of 100"));
    assert_eq!(finding.tiles.unwrap().probabilities, patch_probabilities);
}

#[test]
fn occluding_salient_blocks_lowers_the_logit_more_than_occluding_random_ones() {
    for dataset_name in ["busi", "cbis-ddsm", "breakhis"] {
        let (mut salient_drop_sum, mut random_change_sum) = (0.0, 0.0);
        let mut rng = ChaCha8Rng::seed_from_u64(0);
        let cancers = load_samples(dataset_name, "malignant", 10);
        for ((sample, image), (_, benign)) in cancers.iter().zip(load_samples(dataset_name, "benign", 10)) {
            let Diagnosis { finding, explanation, .. } = diagnose(image, None, sample.lesion);
            let saliency = &explanation.saliency_maps[0];
            let sum_saliency = |block: &Rect| -> f32 {
                let cells =
                    saliency.bounds.split_into_grid(saliency.columns, saliency.rows).zip(&saliency.values);
                cells.filter(|(cell, _)| block.contains(cell.centre())).map(|(_, value)| value).sum()
            };
            // A lesion is occluded by blur. A blurred section would be out of distribution, so it is occluded by
            // benign tissue.
            let (width, height) = image.pixels.dimensions();
            let occluder = match sample.lesion {
                Some(_) => imageops::fast_blur(&image.pixels, saliency.bounds.width / 24.0),
                None => imageops::resize(&benign.pixels, width, height, FilterType::Triangle),
            };
            let compute_logit_drop = |occluded: &[Rect]| {
                let is_occluded =
                    |x: u32, y: u32| occluded.iter().any(|block| block.contains([x as f32, y as f32]));
                let pixels = RgbImage::from_fn(width, height, |x, y| {
                    if is_occluded(x, y) { occluder[(x, y)] } else { image.pixels[(x, y)] }
                });
                let to_logit = |probability: f32| (probability / (1.0 - probability)).ln();
                let original_logit = to_logit(finding.probability?);
                let occluded_logit = to_logit(diagnose_pixels(pixels, sample.lesion).probability?);
                Some(original_logit - occluded_logit)
            };
            let mut blocks: Vec<Rect> = saliency.bounds.split_into_grid(8, 8).collect();
            blocks.sort_by(|a, b| sum_saliency(b).total_cmp(&sum_saliency(a)));
            let salient_drop = compute_logit_drop(&blocks[..8]);
            blocks.shuffle(&mut rng);
            if let (Some(salient_drop), Some(random_drop)) = (salient_drop, compute_logit_drop(&blocks[..8]))
            {
                salient_drop_sum += salient_drop;
                random_change_sum += random_drop.abs();
            }
        }
        println!("{dataset_name}: {salient_drop_sum} against {random_change_sum}");
        assert!(
            cancers.is_empty() || salient_drop_sum > random_change_sum,
            "{dataset_name}: {salient_drop_sum} against {random_change_sum}"
        );
    }
}

#[test]
fn advice_follows_the_prevalence() {
    let model = &ENGINE.get_models()[0];
    let base_finding =
        Finding { status: Status::Ok, task: Some(Task::Ultrasound), ..agatha::Error::from_text("").into() };
    let finding = Finding {
        decision: Some(Decision::Suspicious),
        model_version: Some(model.get_version().into()),
        is_boxed: true,
        ..base_finding
    };
    let parse_predictive_value = |prevalence| -> f32 {
        let sentence = ENGINE.create_advice(&finding, prevalence).unwrap().predictive_value.to_string();
        let (_, after_comma) = sentence.split_once(", ").unwrap();
        after_comma.split(' ').next().unwrap().parse().unwrap()
    };
    let validation = model.provenance.validation.as_ref().unwrap();
    let external_metrics = &validation.external["bus-uc"].boxed.all;
    let [cancer_rate, benign_rate] = ["malignant", "benign"].map(|label| {
        external_metrics.decision_counts[label]["suspicious"] as f32
            / external_metrics.decision_counts[label].values().sum::<usize>() as f32
    });
    let training_prevalence = validation.by_patient.boxed.all.values[&Metric::CancerShare];
    for (user_prevalence, prevalence) in [(None, training_prevalence), (Some(0.05), 0.05)] {
        let (true_positives, false_positives) = (cancer_rate * prevalence, benign_rate * (1.0 - prevalence));
        let expected = 100.0 * true_positives / (true_positives + false_positives);
        assert!((parse_predictive_value(user_prevalence) - expected).abs() <= 1.0);
    }
}

#[test]
fn the_command_prints_a_line_for_each_input_and_continues_after_errors() {
    let directory = tempfile::tempdir().unwrap();
    std::fs::write(directory.path().join("notes.png"), "not an image").unwrap();
    RgbImage::new(200, 200).save(directory.path().join("black.png")).unwrap();
    let lines = run_cli_json(directory.path(), "diagnose notes.png missing.png black.png --case");
    let expected = [("notes.png", "error"), ("missing.png", "error"), ("black.png", "refused")];
    for (line, (file, status)) in lines.iter().zip(expected) {
        assert_eq!((&line["file"], &line["status"]), (&file.into(), &status.into()));
        assert!(
            ["probability", "call", "box", "outline"].iter().all(|field| line.get(field).unwrap().is_null())
        );
    }
    assert!(
        lines[0]["message"].as_str().unwrap().starts_with("notes.png: ") && lines[3]["case"]["unread"] == 3
    );
    assert!(run_cli(directory.path(), "diagnose black.png --box 300,0,9,9").unwrap().contains("outside"));
    let stdout = run_cli(directory.path(), "diagnose a\nforged.png").unwrap();
    assert!(stdout.starts_with(r"a\nforged.png: ") && !stdout.contains("\nforged"), "{stdout}");
    assert!(
        run_cli(directory.path(), "diagnose black.png --box 1,2,3").unwrap_err().contains("four numbers")
    );
}

#[test]
fn a_second_lesion_is_scored_and_prevents_a_negative_decision_for_a_box() {
    let Some(directory) = data::find_dataset("cases") else { return };
    // This screen has no seam, so without its tags it is one image with two lesions.
    let pixels = data::load_image(&directory.join("us-dual-screen.dcm")).pixels;
    let unboxed = diagnose_pixels(pixels.clone(), None);
    assert!(unboxed.lesions.len() == 2 && !unboxed.decision.unwrap().is_negative(), "{unboxed:?}");
    let boxed = diagnose_pixels(pixels, Some(unboxed.lesions[1].bounds));
    assert!(
        !boxed.decision.unwrap().is_negative()
            && boxed.message.unwrap().to_string().contains("outside your box")
    );
}

#[test]
fn the_shipped_cards_quote_external_sources_where_under_5_percent_of_cancers_are_missed() {
    let validation = ENGINE.get_models()[0].provenance.validation.as_ref().unwrap();
    // The hospitals' figures are for the under-40 threshold, which misses every cancer that the default one does.
    for (source, metric) in [
        ("busi", Metric::CancersMissedUnder40),
        ("bus-uclm", Metric::CancersMissedUnder40),
        ("breast-usg", Metric::CancersMissedUnder40),
        ("bus-uc", Metric::CancersMissed),
    ] {
        for is_boxed in [true, false] {
            let (_, metrics) =
                validation.list_other_sources(is_boxed).find(|(name, _)| *name == source).unwrap();
            assert!(metrics.values[&metric] <= 0.05, "{source}, is_boxed {is_boxed}");
        }
    }
    let mammography = &ENGINE.get_models()[1];
    let base_finding =
        Finding { status: Status::Ok, task: Some(Task::Mammography), ..agatha::Error::from_text("").into() };
    let finding = Finding {
        decision: Some(Decision::Suspicious),
        model_version: Some(mammography.get_version().into()),
        is_boxed: true,
        ..base_finding
    };
    let validation = mammography.provenance.validation.as_ref().unwrap();
    let false_positive_percent =
        100.0 * validation.external["mias"].boxed.all.values[&Metric::BenignSuspicious];
    let advice = ENGINE.create_advice(&finding, None).unwrap();
    assert!(advice.reliability.to_string().contains(&format!("and {false_positive_percent:.0} (")));
}

#[test]
fn circumscribed_cancers_are_rarely_likely_benign() {
    let cancers = load_samples("bus-uc", "malignant", 40);
    let missed_cancers = cancers.iter().filter(|(sample, image)| {
        diagnose(image, None, sample.lesion).finding.decision.is_some_and(Decision::is_negative)
    });
    assert!(20 * missed_cancers.count() <= cancers.len());
}

#[test]
fn a_cancer_beside_a_benign_pane_is_not_negative_even_without_tags() {
    let Some(directory) = data::find_dataset("cases") else { return };
    let dual_screen = data::load_image(&directory.join("us-dual-screen.dcm")).pixels;
    let benign = imageops::crop_imm(&dual_screen, 0, 0, 260, 300).to_image();
    for name in ["case008", "case035"] {
        let cancer = data::load_image(&directory.join(format!("../breast-usg/images/{name}.jpg"))).pixels;
        let mut screen = RgbImage::new(520, 300);
        imageops::replace(&mut screen, &benign, 0, 0);
        imageops::replace(&mut screen, &imageops::resize(&cancer, 260, 300, FilterType::CatmullRom), 260, 0);
        let finding = diagnose_pixels(screen, None);
        assert!(
            !finding.decision.unwrap().is_negative()
                && finding.message.unwrap().to_string().to_lowercase().contains("panes"),
            "{name}"
        );
    }
}

#[test]
fn single_ultrasound_images_rarely_have_a_false_seam() {
    let has_seam = |(_, image): &(Sample, Image)| {
        let mask = TissueMask::detect(
            &image.pixels,
            Rect::from_size(image.pixels.dimensions()),
            TissueShape::Rectangle,
        );
        find_seam(&image.pixels, mask.find_bounds().unwrap()).is_some()
    };
    for dataset_name in ["busi", "bus-uclm", "breast-usg", "bus-uc"] {
        let images =
            [load_samples(dataset_name, "benign", 100), load_samples(dataset_name, "malignant", 100)]
                .concat();
        assert!(
            100 * images.iter().filter(|image| has_seam(image)).count() <= images.len(),
            "{dataset_name}"
        );
    }
}
