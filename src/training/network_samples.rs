//! The augmented inputs and the targets of end-to-end training.

use std::sync::Arc;

use rand::RngExt;

use crate::Rect;
use crate::geometry::iterate_cell_centres;
use crate::nn::{MASK_STRIDE, NetworkSample};
use crate::random::SeededRng;
use crate::recipe::NetworkConfig;
use crate::segmentation::ProbabilityMap;
use crate::transform::{
    AugmentationConfig, Augmenter, CropConfig, CropSource, Distortion, PreprocessedImage,
};

const WHOLE_IMAGE_PROBABILITY: f64 = 0.5;
/// Of a crop from an image that has a lesion. Without these, only the sources with normal images would show the network
/// tissue that has none.
const LESION_FREE_PROBABILITY: f64 = 0.15;
const LESION_FREE_ATTEMPTS: usize = 8;
/// The most by which a crop's margin differs from that of inference.
const MARGIN_RANGE: f32 = 0.25;

pub struct TrainingImage {
    pub image: PreprocessedImage,
    /// `None` if the recipe scores whole images, or if the image has a lesion that is not annotated.
    pub lesions: Option<Arc<Vec<ProbabilityMap>>>,
    pub lesion_box: Option<Rect>,
    pub is_cancer: bool,
    pub has_lesion: bool,
}

impl TrainingImage {
    /// Returns the whole foreground, a crop around the lesion or a crop of lesion-free tissue, at random.
    pub fn create_sample(
        &self,
        config: &NetworkConfig,
        augmentation: &AugmentationConfig,
        mut rng: SeededRng,
    ) -> NetworkSample {
        let (mut crop_box, mut shows_lesion) = (None, self.has_lesion);
        if self.lesions.is_some() && !rng.random_bool(WHOLE_IMAGE_PROBABILITY) {
            let is_lesion_free = !self.has_lesion || rng.random_bool(LESION_FREE_PROBABILITY);
            let free_box = is_lesion_free.then(|| self.sample_lesion_free_box(&mut rng)).flatten();
            (crop_box, shows_lesion) = (free_box.or(self.lesion_box), free_box.is_none());
        }
        let margin = NetworkConfig::MARGIN + rng.random_range(-MARGIN_RANGE..MARGIN_RANGE);
        let distortion = Distortion::from_rng(&mut rng);
        // Calipers on the lesion must say nothing of its class, and calipers elsewhere nothing of its position.
        let caliper_box = self.lesion_box.filter(|_| rng.random_bool(0.7));
        // An odd copy is mirrored.
        let copy_index = rng.random_range(1..=2);
        let augmenter = Some(Augmenter { config: augmentation, rng, copy_index, caliper_box });
        let source = CropSource { image: &self.image, lesion_box: crop_box, augmenter };
        let view = CropConfig { margin, ..config.create_crop() }.extract_views(source).remove(0);

        let grid_size = config.size / MASK_STRIDE;
        let create_mask = |lesions: &Arc<Vec<ProbabilityMap>>| {
            let compute_coverage = |[x, y]: [f32; 2]| {
                let offset = 0.25 / grid_size as f32;
                let points = [[-offset, -offset], [offset, -offset], [-offset, offset], [offset, offset]];
                let values = points.map(|[dx, dy]| {
                    let point = view.geometry.to_source(distortion.to_original([x + dx, y + dy]));
                    lesions.iter().map(|lesion| lesion.interpolate(point)).fold(0.0, f32::max)
                });
                values.iter().sum::<f32>() / values.len() as f32
            };
            iterate_cell_centres(grid_size).map(compute_coverage).collect()
        };
        NetworkSample {
            pixels: distortion.distort_view(&view.pixels),
            is_cancer: self.is_cancer && shows_lesion,
            has_lesion: shows_lesion,
            mask: self.lesions.as_ref().map(create_mask),
        }
    }

    /// Returns a box of a lesion's size whose crop misses every lesion, if a few attempts find one.
    fn sample_lesion_free_box(&self, rng: &mut SeededRng) -> Option<Rect> {
        let foreground = self.image.foreground;
        let sample_box = |_| {
            let side = foreground.width.min(foreground.height) * rng.random_range(0.1..0.35);
            let centre = foreground.to_absolute([rng.random_range(0.15..0.85), rng.random_range(0.1..0.75)]);
            Rect::from_centre(centre, side, 0.6 * side)
        };
        (0..LESION_FREE_ATTEMPTS).map(sample_box).find(|candidate| {
            let square = Rect::from_centre(candidate.centre(), candidate.width, candidate.width);
            let extent = square.expand(NetworkConfig::MARGIN + MARGIN_RANGE);
            self.lesions
                .iter()
                .flat_map(|lesions| lesions.iter())
                .all(|lesion| lesion.region.intersect(&extent).is_none())
        })
    }
}
