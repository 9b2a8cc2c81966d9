//! What a model card says of the descriptor heads.

use crate::Message;
use crate::descriptors::{Descriptor, DescriptorModel, MIN_KAPPA};
use crate::metrics::Estimate;

/// A held-out result of the descriptor heads.
pub(super) struct DescriptorMetric {
    pub setting: Message,
    pub name: Message,
    pub estimate: Estimate,
}

/// Returns every kappa, whether or not its descriptor is shown, and the complex mass detector's rates.
pub(super) fn list_descriptor_metrics(model: &DescriptorModel) -> Vec<DescriptorMetric> {
    let mut metrics = Vec::new();
    for is_boxed in [true, false] {
        let setting = describe_setting(message!("card-descriptors"), is_boxed);
        let mut add_metric =
            |name, estimate| metrics.push(DescriptorMetric { setting: setting.clone(), name, estimate });
        for head in &model.heads {
            for agreement in head.agreements.iter().filter(|agreement| agreement.is_boxed == is_boxed) {
                let (descriptor, patients) = (head.descriptor.get_name(), agreement.patient_count);
                let name = if agreement.is_sufficient() {
                    message!("card-kappa", descriptor = descriptor, patients = patients)
                } else {
                    message!("card-kappa-not-shown", descriptor = descriptor, patients = patients)
                };
                add_metric(name, agreement.kappa);
            }
        }
        let all_rates = model.complex_mass.iter().flat_map(|detector| &detector.rates);
        for rates in all_rates.filter(|rates| rates.is_boxed == is_boxed) {
            let name = message!("card-complex-masses-flagged", count = rates.complex_mass_count);
            add_metric(name, rates.complex_masses_flagged);
            add_metric(message!("card-other-benign-flagged"), rates.other_benign_flagged);
        }
    }
    metrics
}

fn describe_setting(test_set: Message, is_boxed: bool) -> Message {
    if is_boxed {
        message!("card-boxed", tested = test_set)
    } else {
        message!("card-unboxed", tested = test_set)
    }
}

pub(super) fn list_descriptor_limits(model: &DescriptorModel) -> Vec<Message> {
    let mut limits = vec![message!("card-descriptors-shown", kappa = MIN_KAPPA)];
    for descriptor in Descriptor::ALL {
        if model.heads.iter().all(|head| head.descriptor != descriptor) {
            limits.push(message!("card-descriptor-unmeasured", descriptor = descriptor.get_name()));
        }
    }
    limits.push(match &model.complex_mass {
        Some(detector) if detector.is_at_chance() => message!("card-complex-mass-at-chance"),
        Some(_) => message!("card-complex-mass"),
        None => message!("card-complex-mass-unmeasured"),
    });
    limits
}
