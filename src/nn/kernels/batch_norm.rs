//! Batch normalization in training, fused with the SiLU that may follow it. Values are `[row][channel]`.

use super::arithmetic::{append_zeros, sigmoid, silu};
use super::simd::{Kernel, SimdVector};

/// That of PyTorch's `BatchNorm2d`.
pub const BATCH_NORM_EPSILON: f32 = 1e-5;

/// One value for each channel. The variances are the population's.
#[derive(Debug, Clone)]
pub struct BatchStatistics {
    pub means: Vec<f32>,
    pub variances: Vec<f32>,
}

pub struct BatchStatisticsKernel<'a> {
    pub values: &'a [f32],
    pub channel_count: usize,
}

impl Kernel for BatchStatisticsKernel<'_> {
    type Output = BatchStatistics;

    #[inline(always)]
    unsafe fn run<V: SimdVector>(self) -> BatchStatistics {
        let BatchStatisticsKernel { values, channel_count } = self;
        let rows = values.chunks_exact(channel_count);
        let row_count = rows.len() as f32;
        // Sums of differences from one row keep their precision where a mean is far larger than its deviation.
        let origin = &values[rows.len() * 3 / 7 * channel_count..][..channel_count];
        let (mut means, mut variances) = (vec![0.0; channel_count], vec![0.0; channel_count]);
        for row in rows {
            for channel in 0..channel_count {
                let difference = row[channel] - origin[channel];
                means[channel] += difference;
                variances[channel] += difference * difference;
            }
        }
        for channel in 0..channel_count {
            let offset = means[channel] / row_count;
            variances[channel] = (variances[channel] / row_count - offset * offset).max(0.0);
            means[channel] = origin[channel] + offset;
        }
        BatchStatistics { means, variances }
    }
}

#[derive(Clone, Copy)]
pub struct BatchNormKernel<'a> {
    pub values: &'a [f32],
    /// Of `values`.
    pub statistics: &'a BatchStatistics,
    pub weights: &'a [f32],
    pub bias: &'a [f32],
    pub has_silu: bool,
}

impl BatchNormKernel<'_> {
    fn compute_inverse_deviations(&self) -> Vec<f32> {
        self.statistics
            .variances
            .iter()
            .map(|variance| (variance + BATCH_NORM_EPSILON).sqrt().recip())
            .collect()
    }

    /// Returns the factor of each channel's difference from its mean.
    fn compute_gains(&self) -> Vec<f32> {
        self.compute_inverse_deviations()
            .iter()
            .zip(self.weights)
            .map(|(inverse, weight)| inverse * weight)
            .collect()
    }
}

impl Kernel for BatchNormKernel<'_> {
    type Output = Vec<f32>;

    #[inline(always)]
    unsafe fn run<V: SimdVector>(self) -> Vec<f32> {
        let channel_count = self.weights.len();
        let gains = &self.compute_gains()[..channel_count];
        let (means, bias) = (&self.statistics.means[..channel_count], &self.bias[..channel_count]);
        let mut output = Vec::with_capacity(self.values.len());
        for row in self.values.chunks_exact(channel_count) {
            let output_row = &mut append_zeros(&mut output, channel_count)[..channel_count];
            for channel in 0..channel_count {
                let normalized = (row[channel] - means[channel]) * gains[channel] + bias[channel];
                output_row[channel] = if self.has_silu { silu(normalized) } else { normalized };
            }
        }
        output
    }
}

/// Returns the gradients of the `values`, the `weights` and the `bias` of `forward`. The first reuses the memory of
/// `output_gradient`.
pub struct BatchNormGradientKernel<'a> {
    pub forward: BatchNormKernel<'a>,
    pub output_gradient: Vec<f32>,
}

impl Kernel for BatchNormGradientKernel<'_> {
    type Output = [Vec<f32>; 3];

    #[inline(always)]
    unsafe fn run<V: SimdVector>(self) -> [Vec<f32>; 3] {
        let BatchNormGradientKernel { forward, output_gradient: mut gradient } = self;
        let channel_count = forward.weights.len();
        let gains = &forward.compute_gains()[..channel_count];
        let (means, bias) = (&forward.statistics.means[..channel_count], &forward.bias[..channel_count]);
        let rows = forward.values.chunks_exact(channel_count);

        let (mut weight_gradient, mut bias_gradient) = (vec![0.0; channel_count], vec![0.0; channel_count]);
        for (row, gradient_row) in rows.clone().zip(gradient.chunks_exact_mut(channel_count)) {
            for channel in 0..channel_count {
                let difference = row[channel] - means[channel];
                if forward.has_silu {
                    let normalized = difference * gains[channel] + bias[channel];
                    let gate = sigmoid(normalized);
                    gradient_row[channel] *= gate * (1.0 + normalized * (1.0 - gate));
                }
                bias_gradient[channel] += gradient_row[channel];
                weight_gradient[channel] += gradient_row[channel] * difference;
            }
        }

        // The statistics depend on every row, which takes an offset and a slope from each row's gradient.
        let (mut offsets, mut slopes) = (vec![0.0; channel_count], vec![0.0; channel_count]);
        for (channel, inverse_deviation) in forward.compute_inverse_deviations().into_iter().enumerate() {
            weight_gradient[channel] *= inverse_deviation;
            offsets[channel] = bias_gradient[channel] / rows.len() as f32;
            slopes[channel] = weight_gradient[channel] * inverse_deviation / rows.len() as f32;
        }
        // In reverse, since the last rows are still in the cache.
        for (row, gradient_row) in rows.rev().zip(gradient.rchunks_exact_mut(channel_count)) {
            for channel in 0..channel_count {
                let correction = offsets[channel] + (row[channel] - means[channel]) * slopes[channel];
                gradient_row[channel] = (gradient_row[channel] - correction) * gains[channel];
            }
        }
        [gradient, weight_gradient, bias_gradient]
    }
}
