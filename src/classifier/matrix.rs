//! A serializable matrix, with the arithmetic of a small network and conversions to burn and nalgebra.
//!
//! A training step on a few rows takes microseconds, which is less than burn's autodiff spends on recording it. So the
//! classifiers compute their own gradients on this type, and tests compare those with PyTorch's.

use std::slice::{ChunksExact, ChunksExactMut};

use burn::tensor::{Device, Tensor, TensorData};
use nalgebra::DMatrix;
use rand::RngExt;
use serde::{Deserialize, Serialize};

use crate::math::{add_scaled, tensor_to_vec};
use crate::nn::kernels::{Activation, ActivationKernel, run_kernel};
use crate::random::SeededRng;

/// The field names are stored in model files.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Matrix {
    /// `[rows, columns]`.
    pub shape: [usize; 2],
    /// In row-major order.
    pub values: Vec<f32>,
}

/// An operand of a product: a matrix or its transpose.
#[derive(Clone, Copy)]
pub struct MatrixView<'a> {
    values: &'a [f32],
    shape: [usize; 2],
    /// The distance in `values` between adjacent rows, and between adjacent columns.
    strides: [isize; 2],
}

impl<'a> From<&'a Matrix> for MatrixView<'a> {
    fn from(matrix: &'a Matrix) -> Self {
        assert_eq!(matrix.values.len(), matrix.shape[0] * matrix.shape[1], "values must fill the shape");
        MatrixView { values: &matrix.values, shape: matrix.shape, strides: [matrix.shape[1] as isize, 1] }
    }
}

impl Matrix {
    pub fn from_fn(shape: [usize; 2], next_value: impl FnMut() -> f32) -> Self {
        Matrix { shape, values: std::iter::repeat_with(next_value).take(shape[0] * shape[1]).collect() }
    }

    pub fn zeros(shape: [usize; 2]) -> Self {
        Matrix { shape, values: vec![0.0; shape[0] * shape[1]] }
    }

    /// Returns `lhs` times `rhs`.
    pub fn from_product<'a>(lhs: impl Into<MatrixView<'a>>, rhs: impl Into<MatrixView<'a>>) -> Self {
        let (lhs, rhs) = (lhs.into(), rhs.into());
        let mut product = Matrix::zeros([lhs.shape[0], rhs.shape[1]]);
        product.add_product(1.0, lhs, rhs);
        product
    }

    /// Adds `scale` times `lhs` times `rhs`.
    pub fn add_product<'a>(
        &mut self,
        scale: f32,
        lhs: impl Into<MatrixView<'a>>,
        rhs: impl Into<MatrixView<'a>>,
    ) {
        let (lhs, rhs) = (lhs.into(), rhs.into());
        let ([row_count, depth], [rhs_depth, column_count]) = (lhs.shape, rhs.shape);
        assert!(
            depth == rhs_depth && MatrixView::from(&*self).shape == [row_count, column_count],
            "cannot add {:?} times {:?} to {:?}",
            lhs.shape,
            rhs.shape,
            self.shape
        );
        // SAFETY: each view's values fill its shape, and the shapes were just checked.
        unsafe {
            gemm::gemm(
                row_count,
                column_count,
                depth,
                self.values.as_mut_ptr(),
                1,
                column_count as isize,
                true,
                lhs.values.as_ptr(),
                lhs.strides[1],
                lhs.strides[0],
                rhs.values.as_ptr(),
                rhs.strides[1],
                rhs.strides[0],
                1.0,
                scale,
                false,
                false,
                false,
                gemm::Parallelism::None,
            );
        }
    }

    pub fn as_transposed(&self) -> MatrixView<'_> {
        let MatrixView { values, shape: [row_count, column_count], strides: [row_stride, column_stride] } =
            self.into();
        MatrixView { values, shape: [column_count, row_count], strides: [column_stride, row_stride] }
    }

    /// Returns `self` times `weights`, with the one row of `bias` added to each row.
    pub fn apply_linear<'a>(&'a self, weights: impl Into<MatrixView<'a>>, bias: &Matrix) -> Self {
        let mut sums =
            Matrix { shape: [self.shape[0], bias.shape[1]], values: bias.values.repeat(self.shape[0]) };
        sums.add_product(1.0, self, weights);
        sums
    }

    /// Returns the gradients of the `weights` and the `bias` of [`Matrix::apply_linear`], from that of its output.
    pub fn compute_linear_gradients(&self, output_gradient: &Matrix) -> [Matrix; 2] {
        [Matrix::from_product(self.as_transposed(), output_gradient), output_gradient.sum_rows()]
    }

    pub fn apply_sigmoid(self) -> Self {
        Matrix {
            shape: self.shape,
            values: run_kernel(ActivationKernel { values: self.values, activation: Activation::Sigmoid }),
        }
    }

    /// Multiplies a gradient by the derivative of the sigmoid that gave `outputs`.
    pub fn backpropagate_sigmoid(self, outputs: &Matrix) -> Self {
        self.zip_with(outputs, |gradient, output| gradient * output * (1.0 - output))
    }

    pub fn map(mut self, function: impl Fn(f32) -> f32) -> Self {
        self.values.iter_mut().for_each(|value| *value = function(*value));
        self
    }

    /// Combines each value with the one at the same index of `other`.
    pub fn zip_with(mut self, other: &Matrix, function: impl Fn(f32, f32) -> f32) -> Self {
        assert_eq!(self.shape, other.shape);
        for (value, &other) in self.values.iter_mut().zip(&other.values) {
            *value = function(*value, other);
        }
        self
    }

    /// Returns `[1, columns]`.
    pub fn sum_rows(&self) -> Self {
        let mut sums = Matrix::zeros([1, self.shape[1]]);
        self.iterate_rows().for_each(|row| add_scaled(&mut sums.values, 1.0, row));
        sums
    }

    pub fn iterate_rows(&self) -> ChunksExact<'_, f32> {
        self.values.chunks_exact(self.shape[1])
    }

    pub fn iterate_rows_mut(&mut self) -> ChunksExactMut<'_, f32> {
        self.values.chunks_exact_mut(self.shape[1])
    }

    /// Returns uniform weights `[inputs, outputs]` that map inputs of unit variance to outputs of standard deviation
    /// `gain` (LeCun initialization). A `gain` of 0 still consumes draws.
    pub fn sample_uniform(shape: [usize; 2], gain: f32, rng: &mut SeededRng) -> Self {
        let bound = gain * (3.0 / shape[0] as f32).sqrt();
        Matrix::from_fn(shape, || rng.random_range(-bound..=bound))
    }

    pub fn to_tensor_on(&self, device: &Device) -> Tensor<2> {
        Tensor::from_data(TensorData::new(self.values.clone(), self.shape), device)
    }

    /// Returns a tensor on the CPU, without autodiff.
    pub fn to_tensor(&self) -> Tensor<2> {
        self.to_tensor_on(&Device::flex())
    }

    pub fn to_nalgebra(&self) -> DMatrix<f64> {
        DMatrix::from_row_iterator(
            self.shape[0],
            self.shape[1],
            self.values.iter().map(|&value| f64::from(value)),
        )
    }

    /// Whether a deserialized matrix fills its shape with finite numbers.
    pub fn is_valid(&self) -> bool {
        self.values.len() == self.shape[0] * self.shape[1]
            && self.values.iter().all(|value| value.is_finite())
    }
}

impl From<Tensor<2>> for Matrix {
    fn from(tensor: Tensor<2>) -> Self {
        Matrix { shape: tensor.dims(), values: tensor_to_vec(tensor) }
    }
}

impl From<&DMatrix<f64>> for Matrix {
    fn from(matrix: &DMatrix<f64>) -> Self {
        Matrix {
            shape: matrix.shape().into(),
            values: matrix.transpose().iter().map(|&value| value as f32).collect(),
        }
    }
}
