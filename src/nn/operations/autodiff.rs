//! Recording a function of plain values in burn's autodiff graph.

use std::fmt::{self, Debug};

use burn::backend::autodiff::checkpoint::base::Checkpointer;
use burn::backend::autodiff::checkpoint::strategy::NoCheckpointing;
use burn::backend::autodiff::grads::Gradients;
use burn::backend::autodiff::ops::{Backward, Ops, OpsKind};
use burn::backend::flex::FlexTensor;
use burn::backend::{Autodiff, Flex};
use burn::tensor::{Tensor, TensorData};

/// A function of `N` tensors, on their values in row-major order.
pub(super) trait Operation<const N: usize>: Send + 'static {
    fn forward(&self, inputs: [&[f32]; N]) -> Vec<f32>;
    /// Returns the gradient of each input.
    fn backward(&self, inputs: [&[f32]; N], output_gradient: Vec<f32>) -> [Vec<f32>; N];
}

/// Returns the result of `operation`, and records it for backpropagation.
pub(super) fn apply_operation<const N: usize>(
    operation: impl Operation<N>,
    inputs: [Tensor<4>; N],
    shape: [usize; 4],
) -> Tensor<4> {
    let inputs = inputs.map(|input| {
        input.try_into_primitive::<Autodiff<Flex>>().expect("training runs on the CPU with autodiff")
    });
    let nodes = inputs.each_ref().map(|input| input.node());
    let inputs = inputs.map(|input| input.into_primitive().to_contiguous());
    let output = FlexTensor::from_data(TensorData::new(operation.forward(get_slices(&inputs)), shape));
    let prepared = BackwardPass(operation).prepare::<NoCheckpointing>(nodes).compute_bound();
    Tensor::from_primitive::<Autodiff<Flex>>(match prepared.stateful() {
        OpsKind::Tracked(node) => node.finish(inputs, output),
        OpsKind::UnTracked(node) => node.finish(output),
    })
}

fn get_slices<const N: usize>(tensors: &[FlexTensor; N]) -> [&[f32]; N] {
    tensors.each_ref().map(|tensor| tensor.as_slice().expect("the tensor is contiguous f32"))
}

struct BackwardPass<T>(T);

impl<T> Debug for BackwardPass<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(std::any::type_name::<T>())
    }
}

impl<const N: usize, T: Operation<N>> Backward<Flex, N> for BackwardPass<T> {
    /// The inputs.
    type State = [FlexTensor; N];

    fn backward(self, ops: Ops<Self::State, N>, gradients: &mut Gradients, _: &mut Checkpointer) {
        let output_gradient =
            gradients.consume::<Flex>(&ops.node).into_data().try_into_vec().expect("tensors are f32");
        let input_gradients = self.0.backward(get_slices(&ops.state), output_gradient);
        for ((parent, input), gradient) in ops.parents.into_iter().zip(&ops.state).zip(input_gradients) {
            if let Some(parent) = parent {
                let data = TensorData::new(gradient, input.layout().shape().clone());
                gradients.register::<Flex>(parent.id, FlexTensor::from_data(data));
            }
        }
    }
}
