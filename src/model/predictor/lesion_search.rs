//! Finding and outlining lesions with a trained network: one pass over the whole image, and one over each lesion.

use crate::features::{FeatureProvider, NetworkOutput, NetworkRequest};
use crate::math::{logit, sigmoid};
use crate::nn::NetworkWeights;
use crate::segmentation::{Component, Contour, ProbabilityMap};
use crate::transform::CropConfig;
use crate::{Rect, Result, parallel};

/// The most lesions that get a pass of their own, which bounds inference time.
const MAX_EXAMINED_LESIONS: usize = 6;
/// The fraction of a map's peak at which a lesion ends.
const BOUNDARY_FRACTION: f32 = 0.5;
/// A component besides the strongest is examined if its peak reaches this, as it does where either of two averaged
/// maps is sure of it.
const SECONDARY_PEAK: f32 = 0.4;
/// It is then a lesion unless the network's probability of one in its crop is below this.
const SECONDARY_PRESENCE: f32 = 0.25;
/// Of the whole image's map: three cells of 48 by 48. A smaller component is noise.
const MIN_AREA_FRACTION: f32 = 1.0 / 768.0;
/// A lesion with this much of its box inside another's is a part of that one.
const MAX_OVERLAP: f32 = 0.7;

/// A network applied to one image.
pub struct LesionFinder<'a, P> {
    pub weights: &'a NetworkWeights,
    pub crop: CropConfig,
    pub provider: &'a P,
    /// The map of a detection head on the frozen encoder, if there is one. It has half the say in where lesions are.
    pub encoder_map: Option<ProbabilityMap>,
}

pub struct FoundLesion {
    pub contour: Contour,
    /// Of the crop around it.
    pub output: NetworkOutput,
}

/// What one pass over the whole image finds.
pub struct LesionCandidate {
    pub contour: Contour,
    /// The peak of its lesion probability.
    pub confidence: f32,
    /// Of the whole image, and not calibrated.
    pub cancer_logit: f32,
    /// Whether it counts as a lesion. The strongest component is a candidate however faint.
    pub is_clear: bool,
}

pub struct LesionSearch {
    pub whole_image: NetworkOutput,
    /// The strongest component is always among them, however faint.
    pub lesions: Vec<FoundLesion>,
    /// Those beyond [`MAX_EXAMINED_LESIONS`].
    pub unexamined_count: usize,
    /// That the image has a lesion, in `0..=1`.
    pub confidence: f32,
}

impl<P: FeatureProvider> LesionFinder<'_, P> {
    /// Runs the network around `lesion_box` or, without one, on the whole foreground.
    pub async fn run_network(&self, lesion_box: Option<Rect>) -> Result<NetworkOutput> {
        self.provider
            .run_network(NetworkRequest { weights: self.weights, crop: &self.crop, lesion_box })
            .await
    }

    /// Returns the network's output for the whole image, and the probability of a lesion at each point.
    pub async fn compute_lesion_map(&self) -> Result<(NetworkOutput, ProbabilityMap)> {
        let output = self.run_network(None).await?;
        // The Dice loss makes the mask sure of something in every image, so it is conditional on there being a lesion.
        let presence = sigmoid(output.presence_logit);
        let map = ProbabilityMap::from_fn(output.mask.region, output.mask.grid_size, |point| {
            let probability = presence * output.mask.interpolate(point);
            self.encoder_map.as_ref().map_or(probability, |map| (probability + map.interpolate(point)) / 2.0)
        });
        Ok((output, map))
    }

    /// Returns the components that count as lesions by the whole image alone.
    pub async fn find_clear_lesions(&self) -> Result<Vec<Component>> {
        let (_, map) = self.compute_lesion_map().await?;
        let mut components = list_components(&map);
        components.retain(|component| is_clear_lesion(component, &map));
        Ok(components)
    }

    pub async fn scan_image(&self) -> Result<Vec<LesionCandidate>> {
        let (NetworkOutput { cancer_logit, .. }, map) = self.compute_lesion_map().await?;
        let mut candidates = Vec::new();
        for component in list_components(&map) {
            let is_clear = is_clear_lesion(&component, &map);
            if is_clear || candidates.is_empty() {
                candidates.push(LesionCandidate {
                    confidence: component.peak,
                    contour: component.contour,
                    cancer_logit,
                    is_clear,
                });
            }
        }
        Ok(candidates)
    }

    pub async fn search_lesions(&self) -> Result<LesionSearch> {
        let (whole_image, map) = self.compute_lesion_map().await?;
        let mut components = list_components(&map).into_iter();
        let mut candidates = Vec::from_iter(components.next());
        candidates.extend(components.filter(|component| is_clear_lesion(component, &map)));
        let unexamined_count = candidates.len().saturating_sub(MAX_EXAMINED_LESIONS);
        let futures = candidates
            .into_iter()
            .take(MAX_EXAMINED_LESIONS)
            .map(|component| self.examine_component(component, &map));
        let mut lesions: Vec<FoundLesion> = Vec::new();
        for lesion in parallel::try_join_all(futures).await? {
            let bounds = lesion.contour.get_bounds();
            let is_part =
                lesions.iter().any(|other| bounds.compute_overlap(&other.contour.get_bounds()) > MAX_OVERLAP);
            if lesions.is_empty() || (!is_part && sigmoid(lesion.output.presence_logit) >= SECONDARY_PRESENCE)
            {
                lesions.push(lesion);
            }
        }
        let confidence = self.compute_confidence(&whole_image, &lesions);
        Ok(LesionSearch { whole_image, lesions, unexamined_count, confidence })
    }

    async fn examine_component(&self, component: Component, map: &ProbabilityMap) -> Result<FoundLesion> {
        let bounds = component.contour.get_bounds();
        let output = self.run_network(Some(bounds)).await?;
        let blend_maps = |point| output.mask.interpolate(point) + map.interpolate(point) / component.peak;
        let blended = ProbabilityMap::from_fn(output.mask.region, output.mask.grid_size, blend_maps);
        // The crop may show a neighbouring lesion too.
        let is_same_lesion =
            |refined: &Component| bounds.compute_overlap(&refined.contour.get_bounds()) > 0.25;
        let refined = list_components(&blended).into_iter().find(is_same_lesion);
        Ok(FoundLesion { contour: refined.unwrap_or(component).contour, output })
    }

    /// Averages the logits of the whole image, of the likeliest crop and of the encoder's map.
    fn compute_confidence(&self, whole_image: &NetworkOutput, lesions: &[FoundLesion]) -> f32 {
        let mut logits = vec![whole_image.presence_logit];
        logits.extend(lesions.iter().map(|lesion| lesion.output.presence_logit).reduce(f32::max));
        logits.extend(self.encoder_map.as_ref().map(|map| logit(map.get_peak().clamp(0.001, 0.999))));
        sigmoid(logits.iter().sum::<f32>() / logits.len() as f32)
    }
}

/// Strongest first.
fn list_components(map: &ProbabilityMap) -> Vec<Component> {
    map.find_components(BOUNDARY_FRACTION)
}

fn is_clear_lesion(component: &Component, map: &ProbabilityMap) -> bool {
    component.peak >= SECONDARY_PEAK
        && component.contour.get_bounds().area() >= MIN_AREA_FRACTION * map.region.area()
}
