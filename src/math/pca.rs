//! Feature standardization, followed by optional principal component analysis.

use burn::tensor::{Device, Tensor, TensorData};
use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::tensor::tensor_to_vec;
use super::vector::{add_scaled, dot};
use crate::random::create_rng;

const ITERATION_COUNT: usize = 100;

/// The field names are stored in model files.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Pca {
    mean: Vec<f32>,
    /// The reciprocal of each feature's standard deviation.
    scale: Vec<f32>,
    /// Orthonormal vectors. Empty for standardization alone.
    components: Vec<Vec<f32>>,
}

impl Pca {
    /// `rows` must not be empty. A `component_count` of 0 fits the standardization alone.
    pub fn fit(rows: &[impl AsRef<[f32]>], component_count: usize) -> Self {
        let rows: Vec<&[f32]> = rows.iter().map(AsRef::as_ref).collect();
        let feature_count = rows[0].len();
        let row_weight = (rows.len() as f32).recip();
        let mut mean = vec![0.0; feature_count];
        for row in &rows {
            add_scaled(&mut mean, row_weight, row);
        }
        let mut variances = vec![0.0f32; feature_count];
        for &row in &rows {
            for ((variance, value), mean) in variances.iter_mut().zip(row).zip(&mean) {
                *variance += row_weight * (value - mean) * (value - mean);
            }
        }
        let scale = variances.iter().map(|variance| variance.sqrt().max(1e-6).recip()).collect();
        let mut pca = Pca { mean, scale, components: Vec::new() };
        if component_count > 0 {
            let standardized_rows =
                stack_rows(&rows.iter().map(|row| pca.standardize(row)).collect::<Vec<_>>());
            pca.components = find_components(standardized_rows, component_count);
        }
        pca
    }

    /// Fits the standardization alone to `rows` that are feature maps, `[position][channel]`. All positions share each
    /// channel's mean and scale.
    pub fn fit_channels(rows: &[Vec<f32>], channel_count: usize) -> Self {
        let pixels: Vec<&[f32]> = rows.iter().flat_map(|row| row.chunks_exact(channel_count)).collect();
        let Pca { mean, scale, components } = Pca::fit(&pixels, 0);
        let position_count = rows[0].len() / channel_count;
        Pca { mean: mean.repeat(position_count), scale: scale.repeat(position_count), components }
    }

    /// Returns the z-scores of `row` or, if there are components, its coordinates along them. Those share one scale,
    /// at which components that explained all the variance would have a mean variance of 1.
    pub fn transform(&self, row: &[f32]) -> Vec<f32> {
        let z_scores = self.standardize(row);
        if self.components.is_empty() {
            return z_scores;
        }
        let scale = (self.components.len() as f32 / row.len() as f32).sqrt();
        self.components.iter().map(|component| scale * dot(component, &z_scores)).collect()
    }

    /// Returns the norm of the reconstruction error of `row`, in standard deviations.
    pub fn compute_residual_norm(&self, row: &[f32]) -> f32 {
        let residual = orthogonalize(self.standardize(row), &self.components);
        dot(&residual, &residual).sqrt()
    }

    fn standardize(&self, row: &[f32]) -> Vec<f32> {
        row.iter()
            .zip(&self.mean)
            .zip(&self.scale)
            .map(|((value, mean), scale)| (value - mean) * scale)
            .collect()
    }
}

/// Returns the leading eigenvectors of the covariance of the centred `data` (`[row, feature]`), by subspace iteration.
fn find_components(data: Tensor<2>, component_count: usize) -> Vec<Vec<f32>> {
    let [row_count, feature_count] = data.dims();
    // With few rows and many features, two products with the data cost less than one with the scatter matrix.
    let scatter_matrix =
        (feature_count < 2 * row_count).then(|| data.clone().transpose().matmul(data.clone()));
    let mut rng = create_rng(0, "pca");
    let mut components: Vec<Vec<f32>> = (0..component_count)
        .map(|_| (0..feature_count).map(|_| rng.random_range(-1.0..1.0)).collect())
        .collect();
    for _ in 0..ITERATION_COUNT {
        let basis = stack_rows(&components);
        let products = match &scatter_matrix {
            Some(scatter_matrix) => basis.matmul(scatter_matrix.clone()),
            None => basis.matmul(data.clone().transpose()).matmul(data.clone()),
        };
        components.clear();
        for product in tensor_to_vec(products * (row_count as f32).recip()).chunks(feature_count) {
            let component = orthogonalize(product.into(), &components);
            let norm = dot(&component, &component).sqrt().max(f32::MIN_POSITIVE);
            components.push(component.into_iter().map(|value| value / norm).collect());
        }
    }
    components
}

fn stack_rows(rows: &[Vec<f32>]) -> Tensor<2> {
    Tensor::from_data(TensorData::new(rows.concat(), [rows.len(), rows[0].len()]), &Device::flex())
}

/// Removes from `vector` its projection on the orthonormal `basis`, by modified Gram-Schmidt.
fn orthogonalize(mut vector: Vec<f32>, basis: &[Vec<f32>]) -> Vec<f32> {
    for direction in basis {
        let projection = dot(&vector, direction);
        add_scaled(&mut vector, -projection, direction);
    }
    vector
}
