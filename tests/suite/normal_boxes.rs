//! Recipes that learn normal tissue from sampled boxes.

use image::{GrayImage, Luma};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::command::run_cli_json;
use crate::training::{WHOLE_IMAGE_RECIPE, create_workspace, get_number};
use crate::tuning_objective::load_context;

#[test]
fn a_normal_image_gets_a_lesion_sized_box_in_its_tissue_and_normal_becomes_a_class() {
    let recipe = format!("{}normal_boxes = true", WHOLE_IMAGE_RECIPE.replace("field", "box"));
    let workspace = create_workspace(&recipe, 20);
    let manifest_path = workspace.path().join("a.csv");
    let mut manifest = std::fs::read_to_string(&manifest_path).unwrap();
    for patient in 0..10 {
        let mut rng = ChaCha8Rng::seed_from_u64(patient);
        let is_label = |x, y| (10..20).contains(&x) && (10..20).contains(&y);
        let pixels = GrayImage::from_fn(128, 128, |x, y| {
            Luma([if x >= 64 || is_label(x, y) { rng.random_range(100..150) + 8 * patient as u8 } else { 0 }])
        });
        pixels.save(workspace.path().join(format!("normal-{patient}.png"))).unwrap();
        manifest += &format!("normal-{patient}.png,normal,normal-{patient},\n");
    }
    std::fs::write(&manifest_path, manifest).unwrap();

    let examples = &load_context(&recipe, &manifest_path).experiment.dataset.examples;
    let boxes: Vec<_> = examples.iter().map(|example| example.lesion_box.unwrap()).collect();
    let (lesion_boxes, normal_boxes) = boxes.split_at(20);
    assert_eq!(normal_boxes.len(), 10);
    for normal in normal_boxes {
        let has_lesion_size = lesion_boxes.iter().any(|lesion| (lesion.area() - normal.area()).abs() < 1.0);
        assert!(
            has_lesion_size && normal.centre()[0] > 64.0 && normal.x + normal.width <= 128.0,
            "{normal:?}"
        );
    }
    assert!(normal_boxes.iter().any(|normal| normal.y != normal_boxes[0].y));

    let summary = &run_cli_json(workspace.path(), "train recipe.toml a.csv --out own.agatha")[0];
    let normal_class = &summary["result"]["breakdown"]["classes"][2];
    assert_eq!((&normal_class["label"], &normal_class["images"]), (&"normal".into(), &10.into()));
    assert!(get_number(&normal_class["metrics"]["auc"], "value") > 0.9, "{normal_class}");
    let finding = &run_cli_json(workspace.path(), "diagnose --model own.agatha secret-scan-101-0.png")[0];
    assert_eq!(finding["reason"], "box-required", "{finding}");
}
