//! The AUC of a recipe's classifiers alone, for learning curves. It needs no encoder pass.

use serde::{Deserialize, Serialize};

use super::TrainingContext;
use super::binary_target::BinaryTarget;
use super::heads::FittedHeads;
use crate::dataset::Fold;
use crate::labels::{Class, ClassKind};
use crate::metrics::{compute_auc, compute_mean};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct TrainTestAuc {
    pub train: f32,
    pub test: f32,
}

/// Returns the untuned classifiers' AUC on both sides of `fold`, or `None` if a class is missing. With other
/// classes than benign and malignant, it is the mean over the binary targets.
pub fn compute_train_test_auc(context: &TrainingContext, fold: &Fold) -> Option<TrainTestAuc> {
    let experiment = &*context.experiment;
    experiment.check_class_counts(&fold.train, 1).ok()?;
    let mut targets = BinaryTarget::list_all(experiment);
    if Class::are_binary(experiment.get_classes()) {
        targets.truncate(1);
    }
    let (mut train_aucs, mut test_aucs) = (Vec::new(), Vec::new());
    for target in targets {
        let heads = FittedHeads::fit(target, &experiment.recipe, context, &fold.train);
        for (indices, aucs) in [(&fold.train, &mut train_aucs), (&fold.test, &mut test_aucs)] {
            // As in every report, the cancer AUC is against benign lesions and leaves normal images out.
            let mut indices = indices.clone();
            indices.retain(|&index| {
                target != BinaryTarget::Cancer
                    || experiment.get_example(index).class_kind != ClassKind::Normal
            });
            aucs.extend(compute_auc(&target.label_logits(experiment, &heads.predict_logits(&indices))));
        }
    }
    Some(TrainTestAuc { train: compute_mean(train_aucs)?, test: compute_mean(test_aucs)? })
}
