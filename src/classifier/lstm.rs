//! One direction of an LSTM, with backpropagation through time.

use super::matrix::Matrix;

/// The gates are in PyTorch's order: input, forget, cell, output.
pub struct Lstm<'a> {
    /// `[chunk_size, 4 * hidden_size]`.
    input_weights: &'a Matrix,
    /// `[hidden_size, 4 * hidden_size]`.
    recurrent_weights: &'a Matrix,
    bias: &'a Matrix,
    sequence_length: usize,
    is_reversed: bool,
}

/// The values of one time step, each with a row for each sequence.
pub struct LstmStep {
    /// After their activations.
    gates: Matrix,
    cell: Matrix,
    cell_tanh: Matrix,
    pub hidden: Matrix,
}

fn split_gates(row: &[f32]) -> [&[f32]; 4] {
    std::array::from_fn(|gate| &row[gate * row.len() / 4..][..row.len() / 4])
}

impl<'a> Lstm<'a> {
    pub fn new(parameters: &'a [Matrix; 3], sequence_length: usize, is_reversed: bool) -> Self {
        let [input_weights, recurrent_weights, bias] = parameters;
        Lstm { input_weights, recurrent_weights, bias, sequence_length, is_reversed }
    }

    fn get_position(&self, step_index: usize) -> usize {
        if self.is_reversed { self.sequence_length - 1 - step_index } else { step_index }
    }

    /// Returns the steps in the order that they ran. `chunks` is `[sequence * position, chunk_size]`.
    pub fn forward(&self, chunks: &Matrix) -> Vec<LstmStep> {
        let (row_count, hidden_size) =
            (chunks.shape[0] / self.sequence_length, self.recurrent_weights.shape[0]);
        // One large product serves every step.
        let projections = chunks.apply_linear(self.input_weights, self.bias);
        let mut steps: Vec<LstmStep> = Vec::new();
        for step_index in 0..self.sequence_length {
            let mut sums = Matrix { shape: [row_count, 4 * hidden_size], values: Vec::new() };
            for row in
                projections.iterate_rows().skip(self.get_position(step_index)).step_by(self.sequence_length)
            {
                sums.values.extend_from_slice(row);
            }
            let mut cell = Matrix::zeros([row_count, hidden_size]);
            if let Some(previous) = steps.last() {
                sums.add_product(1.0, &previous.hidden, self.recurrent_weights);
                cell.clone_from(&previous.cell);
            }
            // tanh(x) is 2 sigmoid(2x) - 1, so all four gates share one pass of the sigmoid.
            let cell_gate = 2 * hidden_size..3 * hidden_size;
            sums.iterate_rows_mut().flat_map(|row| &mut row[cell_gate.clone()]).for_each(|sum| *sum *= 2.0);
            let mut gates = sums.apply_sigmoid();
            let mut output_gates = Matrix { shape: cell.shape, values: Vec::new() };
            for (gates, cell) in gates.iterate_rows_mut().zip(cell.iterate_rows_mut()) {
                gates[cell_gate.clone()].iter_mut().for_each(|gate| *gate = 2.0 * *gate - 1.0);
                let [input, forget, candidate, output] = split_gates(gates);
                for (unit, cell) in cell.iter_mut().enumerate() {
                    *cell = forget[unit] * *cell + input[unit] * candidate[unit];
                }
                output_gates.values.extend_from_slice(output);
            }
            let cell_tanh =
                cell.clone().map(|cell| 2.0 * cell).apply_sigmoid().map(|value| 2.0 * value - 1.0);
            let hidden = output_gates.zip_with(&cell_tanh, |gate, value| gate * value);
            steps.push(LstmStep { gates, cell, cell_tanh, hidden });
        }
        steps
    }

    /// Returns the gradients of the three parameters, and adds that of `chunks` to `chunk_gradient` if it is given.
    /// Each of the last `pooled_count` hidden states has the gradient `state_gradient`.
    pub fn backward(
        &self,
        chunks: &Matrix,
        steps: &[LstmStep],
        state_gradient: &Matrix,
        pooled_count: usize,
        chunk_gradient: Option<&mut Matrix>,
    ) -> [Matrix; 3] {
        let zeros = Matrix::zeros(state_gradient.shape);
        let hidden_size = zeros.shape[1];
        let (mut hidden_gradient, mut cell_gradient) = (zeros.clone(), zeros.clone());
        let mut recurrent_gradient = Matrix::zeros(self.recurrent_weights.shape);
        let mut projection_gradient = Matrix::zeros([chunks.shape[0], 4 * hidden_size]);
        for (step_index, step) in steps.iter().enumerate().rev() {
            if step_index + pooled_count >= steps.len() {
                hidden_gradient = hidden_gradient.zip_with(state_gradient, |a, b| a + b);
            }
            let previous = steps[..step_index].last();
            let previous_cell = previous.map_or(&zeros, |previous| &previous.cell);
            let mut sum_gradient = Matrix::zeros(step.gates.shape);
            for (row, (gates, sums)) in
                step.gates.iterate_rows().zip(sum_gradient.iterate_rows_mut()).enumerate()
            {
                let [input, forget, candidate, output] = split_gates(gates);
                for unit in 0..hidden_size {
                    let index = row * hidden_size + unit;
                    let (by_hidden, cell_tanh) =
                        (hidden_gradient.values[index], step.cell_tanh.values[index]);
                    let (input, forget, candidate, output) =
                        (input[unit], forget[unit], candidate[unit], output[unit]);
                    let by_cell =
                        cell_gradient.values[index] + by_hidden * output * (1.0 - cell_tanh * cell_tanh);
                    sums[unit] = by_cell * candidate * input * (1.0 - input);
                    sums[hidden_size + unit] =
                        by_cell * previous_cell.values[index] * forget * (1.0 - forget);
                    sums[2 * hidden_size + unit] = by_cell * input * (1.0 - candidate * candidate);
                    sums[3 * hidden_size + unit] = by_hidden * cell_tanh * output * (1.0 - output);
                    cell_gradient.values[index] = by_cell * forget;
                }
                let start = (row * self.sequence_length + self.get_position(step_index)) * sums.len();
                projection_gradient.values[start..][..sums.len()].copy_from_slice(sums);
            }
            if let Some(previous) = previous {
                recurrent_gradient.add_product(1.0, previous.hidden.as_transposed(), &sum_gradient);
                hidden_gradient = Matrix::from_product(&sum_gradient, self.recurrent_weights.as_transposed());
            }
        }
        if let Some(chunk_gradient) = chunk_gradient {
            chunk_gradient.add_product(1.0, &projection_gradient, self.input_weights.as_transposed());
        }
        let [input_weight_gradient, bias_gradient] = chunks.compute_linear_gradients(&projection_gradient);
        [input_weight_gradient, recurrent_gradient, bias_gradient]
    }
}
