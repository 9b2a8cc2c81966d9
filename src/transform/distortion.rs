//! The augmentations that only end-to-end training uses: a small affine warp, shading and sharpening.

use image::RgbImage;
use rand::RngExt;

use crate::random::SeededRng;

/// In radians.
const MAX_ROTATION: f32 = 0.2;
/// Of each axis independently.
const MAX_ZOOM: f32 = 1.15;
/// Interpolation smooths speckle, and inference has none, so some views stay as they are.
const WARP_PROBABILITY: f64 = 0.6;
/// Of the natural logarithm of the gain, at each node of a grid of 3 by 3.
const MAX_LOG_GAIN: f32 = 0.25;
const SHARPEN_PROBABILITY: f64 = 0.25;

/// Maps a point of a distorted view to the original view. Both have coordinates in `0..=1`.
pub struct Distortion {
    /// `[row][column]`, about the centre.
    matrix: [[f32; 2]; 2],
    /// `[y][x]`.
    gains: [f32; 9],
    /// The weight of the difference between a pixel and its four neighbours.
    sharpening: f32,
}

impl Distortion {
    pub fn from_rng(rng: &mut SeededRng) -> Self {
        let mut matrix = [[1.0, 0.0], [0.0, 1.0]];
        if rng.random_bool(WARP_PROBABILITY) {
            let (sine, cosine) = rng.random_range(-MAX_ROTATION..MAX_ROTATION).sin_cos();
            let [x_scale, y_scale] = [0; 2].map(|_| rng.random_range(MAX_ZOOM.recip()..1.0));
            matrix = [[cosine * x_scale, -sine * y_scale], [sine * x_scale, cosine * y_scale]];
        }
        let gains = [0; 9].map(|_| rng.random_range(-MAX_LOG_GAIN..MAX_LOG_GAIN).exp());
        let sharpening = if rng.random_bool(SHARPEN_PROBABILITY) { rng.random_range(0.3..1.5) } else { 0.0 };
        Distortion { matrix, gains, sharpening }
    }

    /// A point beyond the original's edge is reflected back into it.
    pub fn to_original(&self, [x, y]: [f32; 2]) -> [f32; 2] {
        let transform = |[a, b]: [f32; 2]| 1.0 - (1.0 - (0.5 + a * (x - 0.5) + b * (y - 0.5)).abs()).abs();
        [transform(self.matrix[0]), transform(self.matrix[1])]
    }

    /// `view` is square.
    pub fn distort_view(&self, view: &RgbImage) -> RgbImage {
        let size = view.width() as usize;
        let levels = self.sharpen_view(view);
        let (source, _) = levels.as_chunks::<3>();
        let mut distorted = RgbImage::new(view.width(), view.height());
        for (x, y, pixel) in distorted.enumerate_pixels_mut() {
            let point = [(x as f32 + 0.5) / size as f32, (y as f32 + 0.5) / size as f32];
            let gain =
                GridPoint::new(2.0 * point[0], 2.0 * point[1], 3).interpolate(|index| self.gains[index]);
            let [x, y] = self.to_original(point);
            let original = GridPoint::new(x * size as f32 - 0.5, y * size as f32 - 0.5, size);
            for (channel, level) in pixel.0.iter_mut().enumerate() {
                *level = (original.interpolate(|index| source[index][channel]) * gain + 0.5) as u8;
            }
        }
        distorted
    }

    /// Returns the levels of `view` as floats, after unsharp masking of its interior.
    fn sharpen_view(&self, view: &RgbImage) -> Vec<f32> {
        let levels: Vec<f32> = view.iter().copied().map(f32::from).collect();
        let row_length = 3 * view.width() as usize;
        let mut sharpened = levels.clone();
        for index in row_length..levels.len() - row_length {
            let neighbours = levels[index - 3]
                + levels[index + 3]
                + levels[index - row_length]
                + levels[index + row_length];
            sharpened[index] += self.sharpening * (levels[index] - 0.25 * neighbours);
        }
        sharpened
    }
}

/// A position among the nodes of a square grid.
struct GridPoint {
    /// Of the node above and to the left, in row-major order.
    index: usize,
    grid_size: usize,
    across: f32,
    down: f32,
}

impl GridPoint {
    #[inline]
    fn new(x: f32, y: f32, grid_size: usize) -> Self {
        let limit = grid_size as f32 - 1.001;
        let (x, y) = (x.clamp(0.0, limit), y.clamp(0.0, limit));
        let (column, row) = (x as u16, y as u16);
        let index = usize::from(row) * grid_size + usize::from(column);
        GridPoint { index, grid_size, across: x - f32::from(column), down: y - f32::from(row) }
    }

    #[inline]
    fn interpolate(&self, get_value: impl Fn(usize) -> f32) -> f32 {
        let mix_row = |index| get_value(index) * (1.0 - self.across) + get_value(index + 1) * self.across;
        mix_row(self.index) * (1.0 - self.down) + mix_row(self.index + self.grid_size) * self.down
    }
}
