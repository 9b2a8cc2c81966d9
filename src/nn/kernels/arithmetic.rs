//! Float arithmetic written without branches or library calls, so that loops over it vectorize.

use wide::{f32x4, f32x8, i16x8, i32x8};

/// Adding this leaves a float's nearest integer in its low bits.
const ROUNDING_BIAS: f32 = 12_582_912.0;

/// Returns the nearest integer, in the low 16 bits.
#[inline(always)]
pub fn round_to_bits(value: f32) -> u32 {
    (value + ROUNDING_BIAS).to_bits()
}

/// Rounds each of `values` times `inverse_scale` to the nearest integer, which must fit in `i16`.
#[inline(always)]
pub fn quantize_into(output: &mut [i16], values: &[f32], inverse_scale: f32) {
    let ((chunks, remainder), (output_chunks, output_remainder)) =
        (values.as_chunks::<8>(), output[..values.len()].as_chunks_mut::<8>());
    for (integer, &chunk) in output_chunks.iter_mut().zip(chunks) {
        let bits: i32x8 = bytemuck::cast(f32x8::from_array(chunk) * inverse_scale + ROUNDING_BIAS);
        *integer = i16x8::from_i32x8_saturate(bits - ROUNDING_BIAS.to_bits() as i32).to_array();
    }
    for (integer, value) in output_remainder.iter_mut().zip(remainder) {
        *integer = round_to_bits(value * inverse_scale) as i16;
    }
}

/// Unlike `f32::max`, one instruction in WebAssembly.
#[inline(always)]
pub fn fast_max(a: f32, b: f32) -> f32 {
    if a < b { b } else { a }
}

/// Folds `map_values` of each value with `combine`, in the same order on every processor.
#[inline(always)]
fn reduce(
    values: &[f32],
    initial: f32,
    map_values: impl Fn(f32x4) -> f32x4,
    combine: impl Fn(f32x4, f32x4) -> f32x4,
) -> f32 {
    let (chunks, remainder) = values.as_chunks::<16>();
    let mut partial = [f32x4::splat(initial); 4];
    for chunk in chunks {
        for (partial, &values) in partial.iter_mut().zip(chunk.as_chunks().0) {
            *partial = combine(*partial, map_values(f32x4::from_array(values)));
        }
    }
    let combine_four = |[a, b, c, d]: [f32x4; 4]| combine(combine(a, c), combine(b, d));
    let total = combine_four(combine_four(partial).to_array().map(f32x4::splat));
    remainder.iter().fold(total, |total, &value| combine(total, map_values(f32x4::splat(value)))).to_array()
        [0]
}

/// Returns the largest magnitude, and at least 1e-20 so that it can be a divisor.
#[inline(always)]
pub fn find_max_abs(values: &[f32]) -> f32 {
    reduce(values, 1e-20, f32x4::abs, f32x4::fast_max)
}

#[inline(always)]
pub fn sum_abs(values: &[f32]) -> f32 {
    reduce(values, 1e-20, f32x4::abs, |a, b| a + b)
}

/// Approximates `exp(x)` for `x <= 80`, with a relative error below 1e-4.
#[inline(always)]
fn approximate_exp(x: f32) -> f32 {
    let power = fast_max(x * std::f32::consts::LOG2_E, -100.0);
    let rounded = power + ROUNDING_BIAS;
    let remainder = (power - (rounded - ROUNDING_BIAS)) * std::f32::consts::LN_2;
    let series =
        1.0 + remainder * (1.0 + remainder * (0.5 + remainder * (1.0 / 6.0 + remainder * (1.0 / 24.0))));
    f32::from_bits(series.to_bits().wrapping_add(rounded.to_bits() << 23))
}

#[inline(always)]
pub fn softmax(scores: &mut [f32]) {
    let max_score = reduce(scores, f32::MIN, |score| score, f32x4::fast_max);
    for score in scores.iter_mut() {
        *score = approximate_exp(*score - max_score);
    }
    let scale = 1.0 / reduce(scores, 0.0, |score| score, |a, b| a + b);
    for score in scores {
        *score *= scale;
    }
}

#[inline(always)]
pub fn sigmoid(x: f32) -> f32 {
    1.0 / (1.0 + approximate_exp(-fast_max(x, -30.0)))
}

#[inline(always)]
pub fn silu(x: f32) -> f32 {
    x * sigmoid(x)
}

/// Extends `values` by `count` zeros, and returns those. Zeroing a little at a time costs no pass over memory.
#[inline(always)]
pub fn append_zeros(values: &mut Vec<f32>, count: usize) -> &mut [f32] {
    let start = values.len();
    values.resize(start + count, 0.0);
    &mut values[start..]
}

/// GELU by the error function, from Abramowitz and Stegun's formula 7.1.28.
#[inline(always)]
pub fn gelu(x: f32) -> f32 {
    let z = x.abs() * std::f32::consts::FRAC_1_SQRT_2;
    let high = 0.000_152_014_3 + z * (0.000_276_567_2 + z * 0.000_043_063_8);
    let mut power = 1.0 + z * (0.070_523_08 + z * (0.042_282_01 + z * (0.009_270_527 + z * high)));
    for _ in 0..4 {
        power *= power;
    }
    fast_max(x, 0.0) - 0.5 * x.abs() / power
}
