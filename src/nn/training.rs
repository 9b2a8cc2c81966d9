//! The training loop of the segmentation heads and of distillation, on burn's autodiff.

use burn::tensor::Tensor;

/// Takes one optimizer step for each of `batches`, and returns the trained parameters.
///
/// `update` is the optimizer's step for one parameter. It takes the step's index, the parameter, its gradient and the
/// optimizer's state for it, and returns the new parameter and state.
pub fn run_gradient_descent<const D: usize, Batch, State>(
    mut parameters: Vec<Tensor<D>>,
    batches: impl Iterator<Item = Batch>,
    mut compute_loss: impl FnMut(&[Tensor<D>], Batch) -> Tensor<1>,
    update: impl Fn(usize, Tensor<D>, Tensor<D>, Option<State>) -> (Tensor<D>, Option<State>),
) -> Vec<Tensor<D>> {
    let mut states: Vec<Option<State>> = parameters.iter().map(|_| None).collect();
    for (step_index, batch) in batches.enumerate() {
        let tracked: Vec<_> =
            parameters.iter().map(|parameter| Tensor::from_inner(parameter.clone()).require_grad()).collect();
        let gradients = compute_loss(&tracked, batch).backward();
        for (index, parameter) in std::mem::take(&mut parameters).into_iter().enumerate() {
            let gradient = tracked[index].grad(&gradients).expect("the loss depends on every parameter");
            let (updated, state) = update(step_index, parameter, gradient, states[index].take());
            parameters.push(updated);
            states[index] = state;
        }
    }
    parameters
}
