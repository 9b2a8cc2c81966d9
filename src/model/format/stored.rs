//! The keys of a model file, and the migrations from earlier formats.
//!
//! These field names are the stored keys. Types nested below them pin theirs with `#[serde(rename)]`. A renamed
//! optional key would load as empty with no error, so a test checks that each fixture keeps all its keys.

use std::collections::BTreeSet;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::classifier::Adapters;
use crate::descriptors::DescriptorModel;
use crate::imaging::PerceptualHash;
use crate::labels::{Class, ClassKind, normalize_label};
use crate::metrics::PlattCalibrator;
use crate::model::{
    CalibratedEnsemble, ClassHeads, DecisionRule, DecisionRules, DetectionRules, EndToEndPredictor,
    FrozenPredictor, HeadEnsemble, Model, ModelCardMetadata, OodDetector, Predictor, Provenance,
    TabularPredictor, TrainingHashes, ValidationResults,
};
use crate::nn::NetworkWeights;
use crate::recipe::{Recipe, Task};
use crate::segmentation::SegmentationHead;

#[derive(Serialize, Deserialize)]
pub struct StoredModel {
    recipe: Recipe,
    encoder: String,
    /// Since format 3.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    backbone: Option<String>,
    /// Since format 5.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    network: Option<NetworkWeights>,
    gate: OodDetector,
    readers: StoredHeads,
    given: Option<DecisionRule>,
    search: Option<DetectionRules>,
    /// Since format 2.
    #[serde(default)]
    sorter: StoredClasses,
    trained_on: BTreeSet<u64>,
    /// Since format 4.
    #[serde(default)]
    perceptual_hashes: BTreeSet<PerceptualHash>,
    /// Since format 5.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    descriptors: Option<DescriptorModel>,
    about: ModelCardMetadata,
    evidence: Option<ValidationResults>,
}

#[derive(Serialize, Deserialize)]
struct StoredHeads {
    /// Empty where the model has no cancer class.
    #[serde(flatten)]
    cancer: HeadEnsemble,
    finders: Vec<SegmentationHead>,
    tracers: Vec<SegmentationHead>,
    /// Since format 3. Since format 8, these may be low-rank adapters, and span several stages.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    gates: Option<Adapters>,
}

#[derive(Default, Serialize, Deserialize)]
struct StoredClasses {
    classes: Vec<Class>,
    juries: Vec<(HeadEnsemble, PlattCalibrator)>,
}

impl StoredModel {
    /// Returns the model of a file in `format_version`.
    pub fn migrate(self, format_version: u32) -> Model {
        let mut model = Model::from(self);
        // Format 1 has only the recipe's two classes.
        if format_version == 1 {
            let kinds_and_labels =
                [ClassKind::Benign, ClassKind::Cancer].into_iter().zip(&model.recipe.class_labels);
            model.classes =
                kinds_and_labels.map(|(kind, label)| Class { kind, label: normalize_label(label) }).collect();
        }
        // Formats 1 to 3 can hold a `likely-benign` threshold that no fold tested.
        if format_version < 4
            && let Some(validation) = &model.provenance.validation
        {
            for is_boxed in [true, false] {
                if !validation.has_tested_threshold(is_boxed) {
                    model.rules.remove_likely_benign(is_boxed);
                }
            }
        }
        if format_version < 6
            && let Some(network) = &mut model.recipe.network
        {
            network.box_prior = Some(0.0);
        }
        model
    }
}

impl From<StoredModel> for Model {
    fn from(stored: StoredModel) -> Self {
        let StoredHeads { cancer, finders, tracers, gates } = stored.readers;
        let subclasses = stored.sorter.juries.into_iter();
        let heads = ClassHeads {
            cancer: stored.given.is_some().then_some(cancer),
            subclasses: subclasses
                .map(|(ensemble, calibrator)| CalibratedEnsemble { ensemble, calibrator })
                .collect(),
        };
        let predictor = match (stored.recipe.task, stored.network) {
            (Task::Table, _) => Predictor::Tabular(TabularPredictor { heads }),
            (_, Some(network)) => {
                Predictor::EndToEnd(EndToEndPredictor { network, heads, detection_heads: finders })
            }
            (_, None) => Predictor::FrozenEncoder(FrozenPredictor {
                heads,
                detection_heads: finders,
                refinement_heads: tracers,
                adapters: gates,
            }),
        };
        Model {
            recipe: stored.recipe,
            classes: stored.sorter.classes,
            ood_detector: stored.gate,
            predictor,
            rules: DecisionRules { user_box: stored.given, detection: stored.search },
            descriptors: stored.descriptors,
            provenance: Provenance {
                encoder_version: stored.encoder,
                backbone_version: stored.backbone,
                training_hashes: TrainingHashes {
                    content: stored.trained_on,
                    perceptual: stored.perceptual_hashes,
                },
                metadata: stored.about,
                validation: stored.evidence,
                version: String::new(),
            },
        }
    }
}

impl From<Model> for StoredModel {
    fn from(
        Model { recipe, classes, ood_detector, predictor, rules, descriptors, provenance }: Model,
    ) -> Self {
        let (frozen_parts, network) = match predictor {
            Predictor::FrozenEncoder(predictor) => (predictor, None),
            Predictor::EndToEnd(EndToEndPredictor { network, heads, detection_heads }) => {
                (FrozenPredictor { heads, detection_heads, ..FrozenPredictor::default() }, Some(network))
            }
            Predictor::Tabular(TabularPredictor { heads }) => {
                (FrozenPredictor { heads, ..FrozenPredictor::default() }, None)
            }
        };
        let FrozenPredictor { heads, detection_heads, refinement_heads, adapters } = frozen_parts;
        let juries = heads.subclasses.into_iter().map(|head| (head.ensemble, head.calibrator)).collect();
        StoredModel {
            recipe,
            encoder: provenance.encoder_version,
            backbone: provenance.backbone_version,
            network,
            gate: ood_detector,
            readers: StoredHeads {
                cancer: heads.cancer.unwrap_or_default(),
                finders: detection_heads,
                tracers: refinement_heads,
                gates: adapters,
            },
            given: rules.user_box,
            search: rules.detection,
            sorter: StoredClasses { classes, juries },
            trained_on: provenance.training_hashes.content,
            perceptual_hashes: provenance.training_hashes.perceptual,
            descriptors,
            about: provenance.metadata,
            evidence: provenance.validation,
        }
    }
}

impl Serialize for Model {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StoredModel::from(self.clone()).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Model {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        StoredModel::deserialize(deserializer).map(Model::from)
    }
}
