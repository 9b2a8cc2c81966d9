//! Training-time augmentation of crops.

use image::{Rgb, RgbImage};
use imageproc::drawing::draw_line_segment_mut;
use rand::RngExt;
use rand_distr::StandardNormal;
use serde::{Deserialize, Serialize};

use crate::error::check_range;
use crate::imaging::resize;
use crate::random::SeededRng;
use crate::{Rect, Result};

const CALIPER_COLOUR: Rgb<u8> = Rgb([240; 3]);

/// A recipe's `[augment]` table. A value of zero disables that augmentation.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct AugmentationConfig {
    /// Augmented copies of each crop, in addition to the original.
    #[serde(rename = "copies")]
    pub copy_count: usize,
    /// Whether to apply random vertical flips and transpositions. Odd copies are always mirrored horizontally.
    #[serde(rename = "turn")]
    pub is_rotation_invariant: bool,
    /// Maximum shift of each edge of a lesion box, as a fraction of the box.
    pub jitter: f32,
    /// Maximum fraction that is cropped from each side of the foreground.
    pub crop: f32,
    /// Maximum change of log gamma. Log gain changes by up to half of it.
    pub tone: f32,
    /// The same, for each colour channel independently. Log gain changes by up to a quarter of it.
    pub stain: f32,
    /// Maximum standard deviation of multiplicative noise.
    pub speckle: f32,
    /// Probability of downscaling and upscaling again.
    #[serde(rename = "soften")]
    pub downscale_probability: f32,
    /// Probability of drawing calipers. Burnt-in calipers correlate with the label, and would be a shortcut.
    #[serde(rename = "calipers")]
    pub caliper_probability: f32,
}

impl AugmentationConfig {
    pub fn validate(&self) -> Result<()> {
        for (name, value, max) in [
            ("augment.copies", self.copy_count as f32, 32.0),
            ("augment.jitter", self.jitter, 0.4),
            ("augment.crop", self.crop, 0.4),
            ("augment.tone", self.tone, 1.0),
            ("augment.stain", self.stain, 1.0),
            ("augment.speckle", self.speckle, 1.0),
            ("augment.soften", self.downscale_probability, 1.0),
            ("augment.calipers", self.caliper_probability, 1.0),
        ] {
            check_range(name, value, 0.0, max)?;
        }
        Ok(())
    }
}

/// Draws the random parameters of one augmented copy.
pub struct Augmenter<'a> {
    pub config: &'a AugmentationConfig,
    pub rng: SeededRng,
    /// From 1, since copy 0 is the original.
    pub copy_index: usize,
    /// Where calipers go in a view of the whole foreground, in source pixels. `None` puts them anywhere.
    pub caliper_box: Option<Rect>,
}

impl Augmenter<'_> {
    /// Returns a uniform sample from `-limit..=limit`.
    fn sample_symmetric(&mut self, limit: f32) -> f32 {
        self.rng.random_range(-limit..=limit)
    }

    fn sample_bernoulli(&mut self, probability: f32) -> bool {
        self.rng.random::<f32>() < probability
    }

    pub(super) fn sample_dihedral_index(&mut self) -> u8 {
        let mirror_bit = (self.copy_index % 2) as u8;
        let other_bits = if self.config.is_rotation_invariant { self.rng.random_range(0..4) << 1 } else { 0 };
        mirror_bit | other_bits
    }

    pub(super) fn jitter_box(&mut self, lesion_box: Rect) -> Rect {
        let corners = [0.0, 1.0].map(|edge| {
            let shifted = [0; 2].map(|_| edge + self.sample_symmetric(self.config.jitter));
            lesion_box.to_absolute(shifted)
        });
        Rect::from_points(&corners)
    }

    pub(super) fn crop_foreground(&mut self, foreground: Rect) -> Rect {
        let corners = [0.0_f32, 1.0].map(|edge| {
            let insets = [0; 2].map(|_| self.sample_symmetric(self.config.crop).abs());
            foreground.to_absolute(insets.map(|inset| (edge - inset).abs()))
        });
        Rect::from_points(&corners)
    }

    /// Applies the photometric augmentations to a square crop. `lesion_box` is in the crop's pixels.
    pub(super) fn augment_pixels(&mut self, pixels: &mut RgbImage, lesion_box: Option<Rect>) {
        let bounds = Rect::from_size(pixels.dimensions());
        if self.sample_bernoulli(self.config.downscale_probability) {
            let size = pixels.width();
            let reduced_size = (size as f32 * self.rng.random_range(0.35..0.75)) as u32;
            let reduced = resize(pixels, bounds, reduced_size, reduced_size);
            *pixels = resize(&reduced, Rect::from_size(reduced.dimensions()), size, size);
        }
        let tone_curves = self.sample_tone_curves();
        let noise_level = self.sample_symmetric(self.config.speckle).max(0.0);
        for pixel in pixels.pixels_mut() {
            let noise = 1.0 + noise_level * self.rng.sample::<f32, _>(StandardNormal);
            for (level, curve) in pixel.0.iter_mut().zip(&tone_curves) {
                *level = (curve[usize::from(*level)] * noise + 0.5) as u8;
            }
        }
        if self.sample_bernoulli(self.config.caliper_probability) {
            let centre = bounds.to_absolute([0; 2].map(|_| 0.45 + self.sample_symmetric(0.3)));
            self.draw_calipers(pixels, lesion_box.unwrap_or(Rect::from_centre(centre, 50.0, 35.0)));
        }
    }

    /// Returns a lookup table of gain and gamma for each colour channel.
    fn sample_tone_curves(&mut self) -> [[f32; 256]; 3] {
        let log_gain = self.sample_symmetric(self.config.tone / 2.0);
        let log_gamma = self.sample_symmetric(self.config.tone);
        [0; 3].map(|_| {
            let gain = (log_gain + self.sample_symmetric(self.config.stain / 4.0)).exp();
            let gamma = (log_gamma + self.sample_symmetric(self.config.stain)).exp();
            std::array::from_fn(|level| 255.0 * gain * (level as f32 / 255.0).powf(gamma))
        })
    }

    /// Draws a cross at each end of two perpendicular diameters, and joins them by dots half of the time.
    fn draw_calipers(&mut self, pixels: &mut RgbImage, lesion_box: Rect) {
        let arm_length = self.rng.random_range(2.0..7.0);
        let is_dotted = self.sample_bernoulli(0.5);
        let tilt = self.sample_symmetric(0.5);
        let mut draw_segment = |[x, y]: [f32; 2], [dx, dy]: [f32; 2]| {
            draw_line_segment_mut(pixels, (x - dx, y - dy), (x + dx, y + dy), CALIPER_COLOUR);
        };
        let upright_cross = [[arm_length, 0.0], [0.0, arm_length]];
        let diagonal_cross = [[arm_length, arm_length], [arm_length, -arm_length]];
        for (angle, arms) in [(tilt, upright_cross), (tilt + 1.57, diagonal_cross)] {
            let get_point = |offset: f32| {
                lesion_box.to_absolute([0.5 + offset * angle.cos(), 0.5 + offset * angle.sin()])
            };
            for arm in arms {
                draw_segment(get_point(-0.5), arm);
                draw_segment(get_point(0.5), arm);
            }
            for dot_index in (-5..=5).filter(|_| is_dotted) {
                draw_segment(get_point(dot_index as f32 / 12.0), [0.5, 0.0]);
            }
        }
    }
}
