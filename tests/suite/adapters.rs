//! Fine-tuning through adapters, compared with PyTorch's results from `tests/reference/adapters.py`.

use agatha::classifier::{Adapters, FineTuningPlan, LabelledViews};
use agatha::math::tensor_to_vec;
use agatha::nn::{AdapterKind, AdapterLayout, Architecture, FrozenView, LocalRuntime, Runtime};
use burn::tensor::{Device, Tensor, TensorData};
use half::f16;
use safetensors::SafeTensors;

use crate::nn::{RUNTIME, compute_cosine_similarity, generate_rings};

const SE_RESNET: AdapterLayout = AdapterLayout {
    backbone: Architecture::Resnet18,
    stage_count: 4,
    kind: AdapterKind::SqueezeExcitation { pooled_stage_count: 4, grid_size: Some(2) },
};
const RESNET50: AdapterLayout =
    AdapterLayout { backbone: Architecture::Resnet50, stage_count: 1, kind: AdapterKind::LowRank(2) };
const SQUEEZENET: AdapterLayout =
    AdapterLayout { backbone: Architecture::Squeezenet, stage_count: 4, kind: AdapterKind::LowRank(2) };

fn create_parameter([row_count, column_count]: [usize; 2]) -> Tensor<2> {
    let compute_value = |index: usize| {
        (((index * index + 3 * index) % 23) as f32 - 11.0) / (20.0 * (row_count as f32).sqrt())
    };
    let values: Vec<f32> = (0..row_count * column_count).map(compute_value).collect();
    Tensor::from_data(TensorData::new(values, [row_count, column_count]), &Device::flex().autodiff())
        .require_grad()
}

/// The first adapter's gradient has passed through every later layer, strided ones included. Both sides have the
/// published weights, since rounding them flips enough ReLUs to hide a small error in a gradient.
#[test]
fn outputs_and_gradients_match_pytorch() {
    let fixture = SafeTensors::deserialize(include_bytes!("../fixtures/adapters.safetensors")).unwrap();
    let runtime = LocalRuntime::from_bytes_loader(agatha::cli::weights::load_published_weights);
    for (layout, name) in [(SE_RESNET, "resnet18"), (RESNET50, "resnet50")] {
        let backbone = runtime.get_adapted_backbone(layout, true).unwrap();
        let views = backbone.run_frozen_stages(&generate_rings(75), 75);
        let adapters = layout.list_adapters();
        let parameters: Vec<_> =
            adapters.iter().flat_map(|(_, shapes)| shapes).copied().map(create_parameter).collect();
        let maps = layout.merge_taps(backbone.run_adapted_stages(&parameters, &[&views[0]]));
        let gradients = maps.clone().square().mean().backward();
        let first_adapter = parameters[..adapters[0].1.len()].iter();
        let gradient =
            first_adapter.flat_map(|parameter| tensor_to_vec(parameter.grad(&gradients).unwrap())).collect();
        for (part, actual, min_similarity) in
            [("output", tensor_to_vec(maps), 0.9999), ("gradient", gradient, 0.99)]
        {
            let bytes = fixture.tensor(&format!("{name} {part}")).unwrap().data();
            let expected: Vec<f32> =
                bytemuck::pod_collect_to_vec(bytes).into_iter().map(f16::to_f32).collect();
            let similarity = compute_cosine_similarity(&actual, &expected);
            println!("{name} {part}: {similarity}");
            assert!(
                actual.len() == expected.len() && similarity > min_similarity,
                "{name} {part}: {similarity}"
            );
        }
    }
}

#[test]
fn adapters_start_as_the_identity_and_training_changes_every_parameter_and_separates_the_classes() {
    let images = [generate_rings(64), image::imageops::rotate90(&generate_rings(64))];
    for layout in [SE_RESNET, RESNET50, SQUEEZENET] {
        let backbone = RUNTIME.get_adapted_backbone(layout, false).unwrap();
        let views: Vec<Vec<FrozenView>> =
            images.iter().map(|pixels| backbone.run_frozen_stages(pixels, 64)).collect();
        let crops: Vec<LabelledViews> = (0..16)
            .map(|index| LabelledViews { views: &views[index % 2], class_index: index % 2, weight: 1.0 })
            .collect();
        let [initial, trained] = [0, 6].map(|max_step_count| {
            Adapters::fit(FineTuningPlan { layout, max_step_count, learning_rate: 0.01 }, &RUNTIME, &crops, 0)
                .unwrap()
        });
        let [initial_outputs, trained_outputs] = [&initial, &trained]
            .map(|adapters| adapters.run_backbone(layout, &RUNTIME, &[&views[0][0], &views[1][0]]).unwrap());

        let frozen_output = pollster::block_on(RUNTIME.forward(layout.backbone, &images[0], 64)).unwrap();
        let similarity = if layout == SE_RESNET {
            let sums: Vec<f32> = (0..512)
                .map(|channel| initial_outputs[0][448 + channel..].iter().step_by(960).sum())
                .collect();
            compute_cosine_similarity(&sums, &frozen_output[2 * (64 + 128 + 256)..][..512])
        } else {
            assert_eq!(initial_outputs[0].len(), frozen_output.len());
            compute_cosine_similarity(&initial_outputs[0], &frozen_output)
        };
        assert!(similarity > 0.9999, "{layout:?}: {similarity}");

        let [before, after] = [initial_outputs, trained_outputs]
            .map(|outputs| compute_cosine_similarity(&outputs[0], &outputs[1]));
        assert!(after < before, "{layout:?}: {before} {after}");
        let [initial, trained] = [initial, trained].map(|adapters| serde_json::to_value(adapters).unwrap());
        let mut pairs = initial.as_array().unwrap().iter().zip(trained.as_array().unwrap());
        assert!(pairs.all(|(initial, trained)| initial != trained), "{layout:?}");
    }
}
