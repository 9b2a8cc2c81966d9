"""Writes PyTorch's results on seeded data, for the unit tests in src/classifier."""

import json
from pathlib import Path
from typing import Callable

import torch
from sklearn.linear_model import Ridge
from torch import Tensor

Loss = Callable[[Tensor], Tensor]

WAVELETS = {
    "morlet": lambda t: torch.cos(1.75 * t) * torch.exp(-t * t / 2),
    "mexican-hat": lambda t: (1 - t * t) * torch.exp(-t * t / 2),
}


def sample_normal(*shape: int) -> Tensor:
    return torch.randn(shape).round(decimals=3)


def to_list(values: Tensor) -> list[float]:
    return [round(value, 7) for value in values.flatten().tolist()]


def to_matrix(matrix: Tensor) -> dict:
    return {"shape": list(matrix.shape), "values": to_list(matrix)}


def append_bias_column(values: Tensor) -> Tensor:
    return torch.cat([values, torch.ones(len(values), 1)], dim=1)


def fit_with_adamax(inputs: Tensor, labels: Tensor, weights: Tensor) -> list[float]:
    class_totals = torch.where(labels, weights[labels].sum(), weights[~labels].sum())
    balanced_weights = weights / class_totals * len(weights) / 2
    coefficients = torch.full([inputs.shape[1]], 0.1, requires_grad=True)
    optimizer = torch.optim.Adamax([coefficients], lr=0.05)
    for _ in range(25):
        optimizer.zero_grad()
        logits = inputs @ coefficients
        torch.nn.functional.binary_cross_entropy_with_logits(logits, labels.double(), balanced_weights).backward()
        optimizer.step()
    return to_list(coefficients)


def fit_elm(inputs: Tensor, labels: Tensor, weights: Tensor) -> list:
    layer = sample_normal(inputs.shape[1] + 1, 6)
    hidden = append_bias_column(torch.tanh(append_bias_column(inputs) @ layer)).numpy()
    targets = 2 * labels.numpy() - 1
    ridge = Ridge(alpha=0.01, fit_intercept=False).fit(hidden, targets, (weights / weights.sum()).numpy())
    return [to_matrix(layer), ridge.coef_.round(7).tolist()]


def compute_jacobian(inputs: Tensor, wavelet: Callable[[Tensor], Tensor]) -> list:
    def forward(first: Tensor, second: Tensor, last: Tensor) -> Tensor:
        hidden = wavelet(append_bias_column(inputs) @ first)
        hidden = wavelet(append_bias_column(hidden) @ second)
        return (append_bias_column(hidden) @ last)[:, 0]

    layers = (sample_normal(inputs.shape[1] + 1, 3), sample_normal(4, 3), sample_normal(4, 1))
    jacobians = torch.autograd.functional.jacobian(forward, layers)
    derivatives = [derivative.transpose(1, 2).flatten(1) for derivative in jacobians]
    return [to_matrix(inputs), [to_matrix(layer) for layer in layers], to_matrix(torch.cat(derivatives, dim=1))]


def run_bilstm(inputs: Tensor) -> list:
    lstm, output = torch.nn.LSTM(2, 3, batch_first=True, bidirectional=True), torch.nn.Linear(6, 1)
    _, (last, _) = lstm(torch.nn.functional.pad(inputs, [0, 1]).reshape(-1, 3, 2))
    parameters = []
    for input_weights, recurrent_weights, input_bias, recurrent_bias in lstm.all_weights:
        parameters += [input_weights.T, recurrent_weights.T, (input_bias + recurrent_bias)[None]]
    parameters += [output.weight.T, output.bias[None]]
    logits = output(torch.cat([*last], dim=1))
    return [to_matrix(inputs), [to_matrix(parameter) for parameter in parameters], to_list(logits)]


def mask_every_third(values: Tensor) -> Tensor:
    return values * (torch.arange(values.numel()) % 3 > 0).reshape(values.shape)


def sample_parameters(*shapes: tuple[int, int]) -> list[Tensor]:
    return [sample_normal(*shape).requires_grad_() for shape in shapes]


def differentiate_perceptron(inputs: Tensor, compute_loss: Loss, activation: Callable[[Tensor], Tensor]) -> list:
    parameters, hidden = sample_parameters((5, 4), (1, 4), (4, 2), (1, 2), (2, 1), (1, 1)), inputs
    for index in (0, 2):
        hidden = mask_every_third(activation(hidden @ parameters[index] + parameters[index + 1])) / 0.75
    gradients = torch.autograd.grad(compute_loss(hidden @ parameters[4] + parameters[5]), parameters)
    return [[*map(to_matrix, parameters)], [*map(to_matrix, gradients)]]


def differentiate_dhdae(inputs: Tensor, compute_loss: Loss) -> list:
    layers = [sample_parameters((size, 4), (1, 4), (1, size), (4, 1)) for size in (5, 4, 4)]
    [output_bias], corrupted, sums = sample_parameters((1, 1)), [mask_every_third(inputs)], []
    for weights, encoder_bias, *_ in layers:
        sums.append(corrupted[-1] @ weights + encoder_bias)
        corrupted.append(mask_every_third(sums[-1].sigmoid()))
    top_down = [corrupted[index + 1] @ layers[index][0].T for index in (1, 2)] + [0]
    units = [inputs] + [(up + down).sigmoid() for up, down in zip(sums, top_down)]
    loss = compute_loss(output_bias + sum(hidden @ layer[3] for hidden, layer in zip(units[1:], layers)))
    for index, (weights, _, decoder_bias, _) in enumerate(layers):
        decoded = units[index + 1] @ weights.T + decoder_bias
        loss += 0.7 * torch.nn.functional.mse_loss(decoded.sigmoid() if index else decoded, units[index].detach())
    parameters = [output_bias, *sum(layers, [])]
    return [[*map(to_matrix, parameters)], [*map(to_matrix, torch.autograd.grad(loss, parameters))]]


def differentiate_bilstm(inputs: Tensor, compute_loss: Loss, is_mean_pooled: bool) -> list:
    lstm, output = torch.nn.LSTM(2, 3, batch_first=True, bidirectional=True), torch.nn.Linear(6, 1)
    chunks = torch.nn.functional.pad(inputs, [0, 1]).reshape(-1, 2).requires_grad_()
    states, (last, _) = lstm(chunks.reshape(-1, 3, 2))
    compute_loss(output(states.mean(1) if is_mean_pooled else torch.cat([*last], dim=1))).backward()
    parameters, gradients = [], []
    for input_weights, recurrent_weights, input_bias, recurrent_bias in lstm.all_weights:
        parameters += [input_weights.T, recurrent_weights.T, (input_bias + recurrent_bias)[None]]
        gradients += [input_weights.grad.T, recurrent_weights.grad.T, input_bias.grad[None]]
    parameters += [output.weight.T, output.bias[None]]
    gradients += [output.weight.grad.T, output.bias.grad[None], chunks.grad]
    return [[*map(to_matrix, parameters)], [*map(to_matrix, gradients)]]


def differentiate_classifiers(inputs: Tensor, labels: Tensor, weights: Tensor) -> dict:
    def compute_loss(logits: Tensor) -> Tensor:
        return torch.nn.functional.binary_cross_entropy_with_logits(logits[:, 0], labels.double(), weights / weights.mean())

    return {
        "batch": [to_matrix(inputs), labels.tolist(), to_list(weights)],
        "sigmoid-perceptron": differentiate_perceptron(inputs, compute_loss, torch.sigmoid),
        "relu-perceptron": differentiate_perceptron(inputs, compute_loss, torch.relu),
        "dhdae": differentiate_dhdae(inputs, compute_loss),
        "bilstm-last": differentiate_bilstm(inputs, compute_loss, False),
        "bilstm-mean": differentiate_bilstm(inputs, compute_loss, True),
    }


if __name__ == "__main__":
    torch.manual_seed(0)
    torch.set_default_dtype(torch.float64)
    inputs, weights = sample_normal(20, 5), sample_normal(20).abs() + 0.5
    labels = inputs[:, 0] + sample_normal(20) > 0.5
    training_set = [to_matrix(inputs), labels.tolist(), to_list(weights)]
    expected = {
        "adamax": [*training_set, fit_with_adamax(inputs, labels, weights)],
        "elm": training_set + fit_elm(inputs, labels, weights),
        "bilstm": run_bilstm(inputs[:4]),
        **{name: compute_jacobian(inputs[:3], wavelet) for name, wavelet in WAVELETS.items()},
        **differentiate_classifiers(inputs[:6], labels[:6], weights[:6]),
    }
    (Path(__file__).parent.parent / "fixtures/networks.json").write_text(json.dumps(expected) + "\n")
