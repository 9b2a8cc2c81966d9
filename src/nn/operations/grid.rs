//! Adaptive average pooling, with the windows of PyTorch's.

use burn::tensor::Tensor;

use super::autodiff::{Operation, apply_operation};
use crate::math::add_scaled;
use crate::nn::layers::FeatureMaps;

/// Returns the means of square `maps` over a grid of `grid_size` cells square, `[image, cell, channel]`.
pub fn average_onto_grid(maps: FeatureMaps, grid_size: usize) -> Tensor<3> {
    let [image_count, map_size, _, channel_count] = maps.dims();
    let pooling = GridPooling { image_count, map_size, grid_size, channel_count };
    apply_operation(pooling, [maps], [image_count, grid_size, grid_size, channel_count]).flatten(1, 2)
}

struct GridPooling {
    image_count: usize,
    map_size: usize,
    grid_size: usize,
    channel_count: usize,
}

impl GridPooling {
    /// Calls `visit` for each pixel of each cell: with the start of the cell's channels, that of the pixel's, and the
    /// pixel's weight.
    fn visit_pixels(&self, mut visit: impl FnMut(usize, usize, f32)) {
        let &GridPooling { image_count, map_size, grid_size, channel_count } = self;
        let get_span =
            |index: usize| index * map_size / grid_size..((index + 1) * map_size).div_ceil(grid_size);
        for cell in 0..image_count * grid_size * grid_size {
            let (rows, columns) = (get_span(cell / grid_size % grid_size), get_span(cell % grid_size));
            let weight = ((rows.len() * columns.len()) as f32).recip();
            for y in rows {
                let row_start = (cell / (grid_size * grid_size) * map_size + y) * map_size;
                columns
                    .clone()
                    .for_each(|x| visit(cell * channel_count, (row_start + x) * channel_count, weight));
            }
        }
    }
}

impl Operation<1> for GridPooling {
    fn forward(&self, [maps]: [&[f32]; 1]) -> Vec<f32> {
        let mut means = vec![0.0; self.image_count * self.grid_size.pow(2) * self.channel_count];
        self.visit_pixels(|cell, pixel, weight| {
            add_scaled(&mut means[cell..][..self.channel_count], weight, &maps[pixel..])
        });
        means
    }

    fn backward(&self, [maps]: [&[f32]; 1], output_gradient: Vec<f32>) -> [Vec<f32>; 1] {
        let mut gradient = vec![0.0; maps.len()];
        self.visit_pixels(|cell, pixel, weight| {
            add_scaled(&mut gradient[pixel..][..self.channel_count], weight, &output_gradient[cell..]);
        });
        [gradient]
    }
}
