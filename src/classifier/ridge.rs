//! Weighted ridge regression by preconditioned conjugate gradients. The preconditioner is a Cholesky factor of the
//! normal equations, computed from 16-bit products, so a few iterations are enough.
//!
//! A design matrix is column-major here: `[coefficient][row]`.

use wide::f32x4;

use crate::math::{add_scaled, dot};
use crate::nn::kernels::{GramKernel, run_kernel};

const MAX_ITERATIONS: usize = 100;
/// The relative residual at which a solve stops: for a final model, and for a tuner's comparisons.
const EXACT_TOLERANCE: f32 = 3e-6;
const APPROXIMATE_TOLERANCE: f32 = 3e-3;
/// The fraction, for each coefficient, that is added to the diagonal so that rounding cannot make a pivot negative.
const DIAGONAL_JITTER: f32 = 1e-7;
/// Below this penalty, the factor's rounding error is too large for it to stand in for the normal equations.
const MIN_PENALTY_FOR_REUSE: f32 = 1e-4;

/// Returns the `x` that minimizes `sum(weights * (design x - targets)^2) + penalty |x|^2`, for `penalty > 0`.
pub fn solve_ridge(design: &[f32], targets: &[f32], weights: &[f32], penalty: f32) -> Vec<f32> {
    let split = WeightSplit { base_scale: 0.0, remainders: weights };
    RidgeSolver::new(design, weights, penalty).run_conjugate_gradients(
        targets,
        weights,
        split,
        EXACT_TOLERANCE,
    )
}

/// One factorization, reused for several weightings of the same design matrix.
pub struct RidgeSolver<'a> {
    design: &'a [f32],
    /// The sample weights that were factored.
    base_weights: &'a [f32],
    penalty: f32,
    factor: CholeskyFactor,
}

/// Sample weights written as `base_scale * base_weights + remainders`.
struct WeightSplit<'a> {
    base_scale: f32,
    remainders: &'a [f32],
}

impl<'a> RidgeSolver<'a> {
    pub fn new(design: &'a [f32], base_weights: &'a [f32], penalty: f32) -> Self {
        let scales: Vec<f32> = base_weights.iter().map(|weight| weight.sqrt()).collect();
        let gram_matrix = run_kernel(GramKernel { vectors: design, scales: &scales });
        let factor = CholeskyFactor::new(gram_matrix, design.len() / base_weights.len(), penalty);
        RidgeSolver { design, base_weights, penalty, factor }
    }

    /// Approximates [`solve_ridge`]. It is fastest if `weights` are 0 on one contiguous range of rows and elsewhere
    /// proportional to the base weights within 1%: each iteration then reads only that range.
    pub fn solve_approximately(&self, targets: &[f32], weights: &[f32]) -> Vec<f32> {
        let weight_pairs = || weights.iter().zip(self.base_weights);
        let included_base_weight: f32 =
            weight_pairs().filter(|&(&weight, _)| weight > 0.0).map(|(_, base_weight)| base_weight).sum();
        let base_scale = if self.penalty < MIN_PENALTY_FOR_REUSE {
            0.0
        } else {
            weights.iter().sum::<f32>() / included_base_weight
        };
        let compute_remainder = |(weight, base_weight): (&f32, &f32)| {
            let remainder = weight - base_scale * base_weight;
            if remainder.abs() <= 0.01 * weight { 0.0 } else { remainder }
        };
        let remainders: Vec<f32> = weight_pairs().map(compute_remainder).collect();
        self.run_conjugate_gradients(
            targets,
            weights,
            WeightSplit { base_scale, remainders: &remainders },
            APPROXIMATE_TOLERANCE,
        )
    }

    fn run_conjugate_gradients(
        &self,
        targets: &[f32],
        weights: &[f32],
        split: WeightSplit,
        tolerance: f32,
    ) -> Vec<f32> {
        let WeightSplit { base_scale, remainders } = split;
        let start = remainders.iter().position(|&remainder| remainder != 0.0).unwrap_or(0);
        let end = remainders.iter().rposition(|&remainder| remainder != 0.0).map_or(0, |last| last + 1);
        let columns = || self.design.chunks_exact(weights.len());
        let active_columns = || columns().map(|column| &column[start..end]);

        let weighted_targets: Vec<f32> =
            targets.iter().zip(weights).map(|(target, weight)| target * weight).collect();
        let mut solution = vec![0.0; self.factor.size];
        let mut residual = vec![0.0; self.factor.size];
        add_dot_products(&mut residual, 1.0, columns(), &weighted_targets);
        let mut direction = self.factor.solve(&residual);
        // The factored matrix times `direction`. It follows the same recurrence, so it needs no matrix product.
        let mut base_product = residual.clone();
        let mut squared_error = dot(&residual, &direction);
        let max_squared_error = tolerance.powi(2) * squared_error;
        for _ in 0..MAX_ITERATIONS {
            if squared_error <= max_squared_error {
                break;
            }
            let mut row_terms = vec![0.0; end - start];
            add_scaled_vectors(&mut row_terms, direction.iter().copied().zip(active_columns()));
            for (term, remainder) in row_terms.iter_mut().zip(&remainders[start..]) {
                *term *= remainder;
            }
            // The normal matrix for `weights`, times `direction`.
            let mut product: Vec<f32> = base_product.iter().map(|value| base_scale * value).collect();
            add_scaled(&mut product, (1.0 - base_scale) * self.penalty, &direction);
            add_dot_products(&mut product, 1.0, active_columns(), &row_terms);

            let step_size = squared_error / dot(&direction, &product);
            add_scaled(&mut solution, step_size, &direction);
            add_scaled(&mut residual, -step_size, &product);

            let mut next_direction = self.factor.solve(&residual);
            let mut next_base_product = residual.clone();
            let next_squared_error = dot(&residual, &next_direction);
            let beta = next_squared_error / squared_error;
            add_scaled(&mut next_direction, beta, &direction);
            add_scaled(&mut next_base_product, beta, &base_product);
            (direction, base_product, squared_error) =
                (next_direction, next_base_product, next_squared_error);
        }
        solution
    }
}

/// Replaces `vectors`, which are equally long and of about unit norm, by others with the same dot products. The one at
/// index `i` gets `i + 1` coordinates, and all its later ones are 0.
pub fn embed_isometrically(mut vectors: Vec<&mut Vec<f32>>) {
    const MIN_PIVOT: f32 = 1e-6;
    // The factor is computed from the last row to the first.
    vectors.reverse();
    let (size, scales) = (vectors.len(), vec![1.0; vectors[0].len()]);
    let values = Vec::from_iter(vectors.iter().map(|vector| &vector[..])).concat();
    let factor =
        CholeskyFactor::new(run_kernel(GramKernel { vectors: &values, scales: &scales }), size, MIN_PIVOT);
    for (column, vector) in vectors.into_iter().enumerate() {
        *vector = (column..size).rev().map(|row| factor.values[row * size + column]).collect();
    }
}

/// Returns `design` times `coefficients`: a prediction for each row.
pub fn combine_columns(design: &[f32], coefficients: &[f32]) -> Vec<f32> {
    let row_count = design.len() / coefficients.len();
    let mut predictions = vec![0.0; row_count];
    add_scaled_vectors(&mut predictions, coefficients.iter().copied().zip(design.chunks_exact(row_count)));
    predictions
}

/// Adds `scale * dot(rows[i], vector)` to each `totals[i]`, four rows in one pass.
fn add_dot_products<'a>(
    totals: &mut [f32],
    scale: f32,
    mut rows: impl Iterator<Item = &'a [f32]>,
    vector: &[f32],
) {
    let (vector_chunks, vector_tail) = vector.as_chunks::<4>();
    let (total_chunks, remaining_totals) = totals.as_chunks_mut::<4>();
    for total_chunk in total_chunks {
        let block: [_; 4] =
            std::array::from_fn(|_| &rows.next().expect("each total has a row")[..vector.len()]);
        let [a, b, c, d] = block.map(|row| row.as_chunks::<4>().0);
        let mut lane_sums = [f32x4::ZERO; 4];
        for (((&a, &b), (&c, &d)), &vector_chunk) in a.iter().zip(b).zip(c.iter().zip(d)).zip(vector_chunks) {
            for (sum, row_chunk) in lane_sums.iter_mut().zip([a, b, c, d]) {
                *sum += f32x4::from_array(row_chunk) * f32x4::from_array(vector_chunk);
            }
        }
        let [a, b, c, d] = f32x4::transpose(lane_sums);
        let mut products = (a + b) + (c + d);
        for (index, &value) in (4 * vector_chunks.len()..).zip(vector_tail) {
            products += f32x4::from_array(block.map(|row| row[index])) * value;
        }
        *total_chunk = (f32x4::from_array(*total_chunk) + products * scale).to_array();
    }
    for (total, row) in remaining_totals.iter_mut().zip(rows) {
        *total += scale * dot(&row[..vector.len()], vector);
    }
}

/// Adds each `(scale, vector)` of `terms` to `totals`, four vectors in one pass.
fn add_scaled_vectors<'a>(totals: &mut [f32], mut terms: impl ExactSizeIterator<Item = (f32, &'a [f32])>) {
    while terms.len() >= 4 {
        let [(scale_a, a), (scale_b, b), (scale_c, c), (scale_d, d)] =
            std::array::from_fn(|_| terms.next().expect("four terms remain"));
        for (total, ((a, b), (c, d))) in totals.iter_mut().zip(a.iter().zip(b).zip(c.iter().zip(d))) {
            *total += (scale_a * a + scale_b * b) + (scale_c * c + scale_d * d);
        }
    }
    for (scale, vector) in terms {
        add_scaled(totals, scale, vector);
    }
}

/// A lower-triangular `L` with `L^T L = A + penalty I`, computed from the last row to the first.
struct CholeskyFactor {
    /// `[size][size]`. The upper triangle is unused.
    values: Vec<f32>,
    size: usize,
}

impl CholeskyFactor {
    /// `values` holds the lower triangle of `A`.
    fn new(mut values: Vec<f32>, size: usize, penalty: f32) -> Self {
        for index in (0..size).rev() {
            let (pending_rows, factored_rows) = values.split_at_mut((index + 1) * size);
            let row = &mut pending_rows[index * size..][..=index];
            let min_pivot = penalty + DIAGONAL_JITTER * size as f32 * row[index];
            add_scaled_vectors(
                row,
                factored_rows.chunks_exact(size).map(|factored| (-factored[index], factored)),
            );
            row[index] = row[index].max(0.0) + min_pivot;
            let scale = row[index].sqrt().recip();
            for value in row {
                *value *= scale;
            }
        }
        CholeskyFactor { values, size }
    }

    /// Returns the `x` with `L^T L x = vector`, by substitution in blocks of four rows.
    fn solve(&self, vector: &[f32]) -> Vec<f32> {
        let mut solution = vector.to_vec();
        let blocks = self
            .values
            .chunks(4 * self.size)
            .enumerate()
            .map(|(block_index, rows)| (4 * block_index, rows.chunks_exact(self.size)));
        // Back substitution with `L^T`.
        for (start, rows) in blocks.clone().rev() {
            let (preceding, block) = solution.split_at_mut(start);
            for (index, row) in rows.clone().map(|row| &row[start..]).enumerate().rev() {
                block[index] /= row[index];
                for column in 0..index {
                    block[column] -= block[index] * row[column];
                }
            }
            add_scaled_vectors(preceding, block.iter().map(|value| -value).zip(rows));
        }
        // Forward substitution with `L`.
        for (start, rows) in blocks {
            let (preceding, block) = solution.split_at_mut(start);
            add_dot_products(&mut block[..rows.len()], -1.0, rows.clone(), preceding);
            for (index, row) in rows.map(|row| &row[start..]).enumerate() {
                for column in 0..index {
                    block[index] -= block[column] * row[column];
                }
                block[index] /= row[index];
            }
        }
        solution
    }
}

#[cfg(test)]
proptest::proptest! {
    #![proptest_config(crate::test_support::create_proptest_config(64))]

    /// Columns that share a few latent factors make the equations nearly singular, as a hidden layer's do.
    #[test]
    fn loss_matches_nalgebras_exact_solution(
        row_count in 1..300usize, column_count in 1..90usize, factor_count in 1..40usize, log_penalty in -8..2,
    ) {
        use nalgebra::{DMatrix, DVector};
        let penalty = 10f64.powi(log_penalty);
        let mut rng = crate::random::create_rng(0, (row_count, column_count));
        let mut sample = |shape: [usize; 2]| {
            super::matrix::Matrix::sample_uniform(shape, (shape[0] as f32).sqrt(), &mut rng).to_nalgebra()
        };
        let design = (sample([row_count, factor_count]) * sample([factor_count, column_count]) / 4.0).map(f64::tanh);
        let targets = DVector::from_column_slice(sample([row_count, 1]).as_slice());
        let normal_matrix = design.tr_mul(&design) / row_count as f64
            + DMatrix::from_diagonal_element(column_count, column_count, penalty);
        let expected = normal_matrix.cholesky().unwrap().solve(&(design.tr_mul(&targets) / row_count as f64));

        let to_f32 = |values: &[f64]| values.iter().map(|&value| value as f32).collect::<Vec<_>>();
        let weights = vec![1.0 / row_count as f32; row_count];
        let actual = solve_ridge(&to_f32(design.as_slice()), &to_f32(targets.as_slice()), &weights, penalty as f32);
        let compute_loss = |x: &DVector<f64>| {
            (&design * x - &targets).norm_squared() / row_count as f64 + penalty * x.norm_squared()
        };
        let excess_loss = compute_loss(&DVector::from_vec(actual).cast()) - compute_loss(&expected);
        proptest::prop_assert!(excess_loss < if log_penalty < -5 { 1e-3 } else { 1e-7 }, "{excess_loss}");
    }
}
