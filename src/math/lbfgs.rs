//! Limited-memory BFGS (Nocedal, 1980) for smooth convex losses.

use super::vector::{add_scaled, dot};

const HISTORY_SIZE: usize = 12;
const MAX_ITERATIONS: usize = 200;
/// The search stops when the gradient's norm is this fraction of its norm at the origin.
const GRADIENT_TOLERANCE: f32 = 1e-3;
/// The sufficient decrease constant of the backtracking line search.
const ARMIJO_CONSTANT: f64 = 1e-4;
const MAX_HALVINGS: i32 = 20;

struct Iterate {
    point: Vec<f32>,
    loss: f64,
    gradient: Vec<f32>,
}

/// The `s` and `y` of one iteration.
struct CurvaturePair {
    step: Vec<f32>,
    gradient_change: Vec<f32>,
}

/// Returns the minimizer of a loss, searching from `start`. `compute_loss` returns its value and its gradient.
pub fn minimize(start: Vec<f32>, compute_loss: impl Fn(&[f32]) -> (f64, Vec<f32>)) -> Vec<f32> {
    let evaluate = |point: Vec<f32>| {
        let (loss, gradient) = compute_loss(&point);
        Iterate { point, loss, gradient }
    };
    let mut current = evaluate(vec![0.0; start.len()]);
    let max_squared_norm = GRADIENT_TOLERANCE.powi(2) * dot(&current.gradient, &current.gradient);
    if start != current.point {
        current = evaluate(start);
    }
    let mut history: Vec<CurvaturePair> = Vec::new();
    for _ in 0..MAX_ITERATIONS {
        if dot(&current.gradient, &current.gradient) <= max_squared_norm {
            break;
        }
        let ascent_direction =
            apply_inverse_hessian(&current.gradient, &history[history.len().saturating_sub(HISTORY_SIZE)..]);
        let Some(next) = search_line(&current, &ascent_direction, evaluate) else { break };
        let pair = CurvaturePair {
            step: subtract(&next.point, &current.point),
            gradient_change: subtract(&next.gradient, &current.gradient),
        };
        if dot(&pair.step, &pair.gradient_change) > 0.0 {
            history.push(pair);
        }
        current = next;
    }
    current.point
}

/// Backtracks against `ascent_direction` from a step size of 1. Returns `None` if no step lowers the loss enough.
fn search_line(
    start: &Iterate,
    ascent_direction: &[f32],
    evaluate: impl Fn(Vec<f32>) -> Iterate,
) -> Option<Iterate> {
    let slope = f64::from(dot(ascent_direction, &start.gradient));
    for halving_count in 0..MAX_HALVINGS {
        let step_size = 0.5f32.powi(halving_count);
        let mut point = start.point.clone();
        add_scaled(&mut point, -step_size, ascent_direction);
        let candidate = evaluate(point);
        if candidate.loss < start.loss - ARMIJO_CONSTANT * f64::from(step_size) * slope {
            return Some(candidate);
        }
    }
    None
}

/// Multiplies `gradient` by the inverse Hessian that `history` implies, by the two-loop recursion.
fn apply_inverse_hessian(gradient: &[f32], history: &[CurvaturePair]) -> Vec<f32> {
    let mut direction = gradient.to_vec();
    let mut alphas = Vec::new();
    for CurvaturePair { step, gradient_change } in history.iter().rev() {
        let alpha = dot(step, &direction) / dot(step, gradient_change);
        add_scaled(&mut direction, -alpha, gradient_change);
        alphas.push(alpha);
    }
    if let Some(CurvaturePair { step, gradient_change }) = history.last() {
        let scale = dot(step, gradient_change) / dot(gradient_change, gradient_change);
        for value in &mut direction {
            *value *= scale;
        }
    }
    for (CurvaturePair { step, gradient_change }, alpha) in history.iter().zip(alphas.into_iter().rev()) {
        let beta = dot(gradient_change, &direction) / dot(step, gradient_change);
        add_scaled(&mut direction, alpha - beta, step);
    }
    direction
}

fn subtract(a: &[f32], b: &[f32]) -> Vec<f32> {
    a.iter().zip(b).map(|(a, b)| a - b).collect()
}
