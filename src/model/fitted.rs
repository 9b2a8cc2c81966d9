//! [`Model`] and its inference path.

use std::sync::Arc;

use super::predictor::LesionFinder;
use super::{
    CalibratedRegion, DecisionRules, Detection, ImagePrediction, LesionCandidate, OodDetector, Predictor,
    Provenance, RowPrediction, ScoredRegion, ValidationResults,
};
use crate::descriptors::DescriptorModel;
use crate::features::{CropFeatures, FeatureProvider};
use crate::input_checks::{RejectionReason, check_quality};
use crate::labels::{Class, ClassHierarchy};
use crate::metrics::DecisionMode;
use crate::nn::{Architecture, NetworkWeights};
use crate::recipe::{NetworkConfig, Recipe};
use crate::transform::ImageStatistics;
use crate::{Rect, Result};

#[derive(Debug, Clone)]
pub struct Model {
    pub recipe: Recipe,
    /// Sorted. It gives each a probability.
    pub classes: Vec<Class>,
    pub ood_detector: OodDetector,
    pub predictor: Predictor,
    pub rules: DecisionRules,
    /// `None` unless the training set had BI-RADS descriptors.
    pub descriptors: Option<DescriptorModel>,
    pub provenance: Provenance,
}

impl Model {
    /// Returns an id such as `ultrasound-1a2b3c4d`, by which results and projects refer to the model file.
    pub fn get_version(&self) -> &str {
        &self.provenance.version
    }

    /// Whether it has a cancer class, and so makes decisions.
    pub fn is_clinical(&self) -> bool {
        self.rules.user_box.is_some()
    }

    /// Whether its held-out AUC is consistent with chance, so that its decisions cannot be relied on.
    pub fn is_at_chance(&self) -> bool {
        self.provenance.validation.as_ref().is_some_and(ValidationResults::is_at_chance)
    }

    /// Whether the patient's age can change a result. It cannot where a finding lists each class's probability, which
    /// the adjusted one would contradict.
    pub fn uses_age(&self) -> bool {
        self.rules.uses_age() && self.classes.len() == 2 && !self.is_at_chance()
    }

    pub fn list_required_networks(&self) -> Vec<Architecture> {
        self.predictor.list_required_networks(&self.recipe)
    }

    /// Returns the input of [`Model::check_image`] and [`Model::predict_image`].
    pub async fn encode_global_view(&self, provider: &impl FeatureProvider) -> Result<Arc<CropFeatures>> {
        provider.get_features(self.recipe.create_global_request()).await
    }

    /// Returns why an image is rejected, for its quality or as out of distribution.
    pub fn check_image(
        &self,
        statistics: &ImageStatistics,
        global_view: &CropFeatures,
    ) -> Option<RejectionReason> {
        check_quality(&self.recipe, statistics)
            .or_else(|| self.ood_detector.check_image(&self.recipe, statistics, global_view))
    }

    /// Returns the network that was trained end to end, if it has one.
    pub fn get_network(&self) -> Option<(&NetworkWeights, &NetworkConfig)> {
        let Predictor::EndToEnd(predictor) = &self.predictor else { return None };
        Some((&predictor.network, self.recipe.network.as_ref()?))
    }

    /// Whether its own network can detect lesions, with no pass of the encoder.
    pub fn can_scan(&self) -> bool {
        self.recipe.detects_lesions() && self.get_network().is_some()
    }

    /// Whether `statistics` alone leave an image a fair chance of being accepted.
    pub fn is_plausible(&self, statistics: &ImageStatistics) -> bool {
        OodDetector::is_plausible(&self.recipe, statistics)
    }

    /// Returns what one pass of its own network finds, strongest first. That is nothing unless [`Model::can_scan`].
    pub async fn scan_image(&self, provider: &impl FeatureProvider) -> Result<Vec<LesionCandidate>> {
        let Some((weights, config)) = self.get_network().filter(|_| self.can_scan()) else {
            return Ok(Vec::new());
        };
        LesionFinder { weights, crop: config.create_crop(), provider, encoder_map: None }.scan_image().await
    }

    /// Scores one image, pane or tile. A recipe that scores whole images ignores `user_box`.
    pub async fn predict_image(
        &self,
        provider: &impl FeatureProvider,
        global_view: &CropFeatures,
        user_box: Option<Rect>,
    ) -> Result<ImagePrediction> {
        let should_score_lesions = |Detection { signal, whole_image }: &Detection| {
            self.rules
                .detection
                .as_ref()
                .is_some_and(|rules| rules.should_score_lesions(*signal, whole_image.logit))
        };
        let raw = self
            .predictor
            .predict_image(&self.recipe, provider, global_view, user_box, should_score_lesions)
            .await?;
        let is_detection_doubtful = match (&self.rules.detection, &raw.detection) {
            (Some(rules), Some(detection)) => {
                !raw.regions.is_empty() && rules.is_detection_doubtful(detection.signal)
            }
            _ => false,
        };
        let (mode, regions) = match raw.detection {
            None if raw.regions.is_empty() => {
                return Ok(ImagePrediction::BoxRequired { proposals: raw.proposals });
            }
            None => (DecisionMode::UserBox, raw.regions),
            Some(detection) if raw.regions.is_empty() => {
                (DecisionMode::WholeImage, vec![detection.whole_image])
            }
            Some(_) => (DecisionMode::DetectedLesion, raw.regions),
        };
        let mut regions: Vec<CalibratedRegion> =
            regions.into_iter().map(|region| self.calibrate(mode, region)).collect();
        let get_probability =
            |region: &CalibratedRegion| region.prediction.map_or(0.0, |prediction| prediction.probability);
        regions.sort_by(|a, b| get_probability(b).total_cmp(&get_probability(a)));
        let mut is_image_raised = raw.unscored_lesion_count > 0;
        for calibrated in &mut regions {
            if is_detection_doubtful || self.may_be_complex_mass(calibrated) {
                calibrated.raise_to_uncertain();
                is_image_raised = true;
            }
        }
        // The first region's decision is the image's.
        if is_image_raised {
            regions[0].raise_to_uncertain();
        }
        Ok(ImagePrediction::Scored {
            regions,
            mode,
            unscored_lesion_count: raw.unscored_lesion_count,
            is_detection_doubtful,
        })
    }

    /// Scores a table row, whose `values` are in the order of `recipe.columns`.
    pub fn predict_row(&self, values: &[f32]) -> Result<RowPrediction> {
        let row = self.calibrate(DecisionMode::UserBox, self.predictor.predict_row(&self.recipe, values)?);
        Ok(RowPrediction { row, is_rejected: self.ood_detector.rejects_row(&self.recipe, values) })
    }

    fn calibrate(&self, mode: DecisionMode, region: ScoredRegion) -> CalibratedRegion {
        let prediction = self.rules.predict(mode, region.logit);
        let description =
            self.descriptors.as_ref().zip(region.crops.first()).and_then(|(descriptors, crop)| {
                descriptors.describe_lesion(&self.recipe, crop, mode == DecisionMode::UserBox)
            });
        let description = description.unwrap_or_default();
        let cancer_probability = prediction.map(|prediction| prediction.probability);
        let class_probabilities =
            ClassHierarchy(&self.classes).combine_probabilities(cancer_probability, &region.one_vs_rest);
        CalibratedRegion { region, prediction, class_probabilities, description }
    }

    /// Whether a lesion is flagged as a complex cystic and solid mass, or lacks the crop that the check needs.
    fn may_be_complex_mass(&self, CalibratedRegion { region, description, .. }: &CalibratedRegion) -> bool {
        let is_unchecked = self.descriptors.is_some() && region.bounds.is_some() && region.crops.is_empty();
        description.is_complex_mass_suspected || is_unchecked
    }

    /// Whether its fitted parts are finite, and are those that its recipe describes.
    pub fn is_valid(&self) -> bool {
        self.classes.len() > 1
            && self.predictor.is_compatible(&self.recipe, &self.classes)
            && self.descriptors.as_ref().is_none_or(|descriptors| descriptors.is_compatible(&self.recipe))
            && self.rules.user_box.as_ref().is_none_or(|rule| rule.calibrator.is_finite())
            && self.rules.detection.is_some() == self.recipe.detects_lesions()
            && (self.is_clinical() || !self.recipe.detects_lesions())
    }
}
