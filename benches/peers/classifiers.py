"""Prints PyTorch's median time for one fit of a classifier to synthetic rows, in milliseconds, on one thread.

Usage: classifiers.py KIND FEATURE_COUNT. The sizes and schedules are the defaults of our classifier of that kind.
"""

import statistics
import sys
import time
from collections.abc import Callable, Iterable

import torch
import torch.nn.functional as F
from torch import Tensor, nn

ROW_COUNT = 1000
WIDTH = 32
RATE = 0.01


def iterate_batches(epoch_count: int, batch_size: int) -> Iterable[Tensor]:
    return (batch for _ in range(epoch_count) for batch in torch.randperm(ROW_COUNT).split(batch_size))


def train(module: nn.Module, compute_loss: Callable[[Tensor], Tensor], batches: Iterable[Tensor]) -> None:
    optimizer = torch.optim.Adamax(module.parameters(), lr=RATE)
    for batch in batches:
        optimizer.zero_grad()
        compute_loss(batch).backward()
        optimizer.step()


@torch.no_grad()
def pretrain_rbm(layer: nn.Linear, inputs: Tensor, is_gaussian: bool) -> Tensor:
    """Runs CD-1, and returns the hidden means. Ours also runs two epochs of up-down, which this peer is spared."""
    visible_bias = torch.zeros(layer.in_features)
    for batch in iterate_batches(10, 5):
        visible, step_size = inputs[batch], RATE / len(batch)
        positive = layer(visible).sigmoid_()
        sums = torch.addmm(visible_bias, positive.bernoulli(), layer.weight)
        reconstruction = sums if is_gaussian else sums.sigmoid_().bernoulli()
        negative = layer(reconstruction).sigmoid_()
        layer.weight.addmm_(positive.T, visible, alpha=step_size).addmm_(negative.T, reconstruction, alpha=-step_size)
        layer.bias.add_((positive - negative).sum(0), alpha=step_size)
        visible_bias.add_((visible - reconstruction).sum(0), alpha=step_size)
    return layer(inputs).sigmoid_()


def fit_dbn(inputs: Tensor, labels: Tensor) -> None:
    first, second = nn.Linear(inputs.shape[1], WIDTH), nn.Linear(WIDTH, WIDTH)
    pretrain_rbm(second, pretrain_rbm(first, inputs, True), False)
    network = nn.Sequential(first, nn.Sigmoid(), nn.Dropout(), second, nn.Sigmoid(), nn.Dropout(), nn.Linear(WIDTH, 1))
    train(network, lambda batch: F.binary_cross_entropy_with_logits(network(inputs[batch]), labels[batch]), iterate_batches(50, 5))


def fit_dhdae(inputs: Tensor, labels: Tensor) -> None:
    first, second, output = nn.Linear(inputs.shape[1], WIDTH), nn.Linear(WIDTH, WIDTH), nn.Linear(2 * WIDTH, 1)
    decoder_biases = nn.ParameterList([torch.zeros(inputs.shape[1]), torch.zeros(WIDTH)])

    def compute_loss(batch: Tensor) -> Tensor:
        clean = inputs[batch]
        first_sums = first(F.dropout(clean, 0.2))
        top = second(F.dropout(first_sums.sigmoid(), 0.2)).sigmoid()
        bottom = torch.addmm(first_sums, F.dropout(top, 0.2), second.weight).sigmoid()
        return (
            F.binary_cross_entropy_with_logits(output(torch.cat([bottom, top], 1)), labels[batch])
            + F.mse_loss(torch.addmm(decoder_biases[0], bottom, first.weight), clean)
            + F.mse_loss(torch.addmm(decoder_biases[1], top, second.weight).sigmoid(), bottom.detach())
        )

    train(nn.ModuleList([first, second, output, decoder_biases]), compute_loss, iterate_batches(40, 32))


def fit_bilstm(inputs: Tensor, labels: Tensor) -> None:
    sequences = inputs.reshape(ROW_COUNT, 3, -1)
    lstm, output = nn.LSTM(sequences.shape[2], 16, batch_first=True, bidirectional=True), nn.Linear(32, 1)

    def compute_loss(batch: Tensor) -> Tensor:
        _, (last, _) = lstm(F.dropout(sequences[batch], 0.2))
        return F.binary_cross_entropy_with_logits(output(torch.cat([*last], 1)), labels[batch])

    train(nn.ModuleList([lstm, output]), compute_loss, iterate_batches(20, 32))


def measure_fit_ms(kind: str, feature_count: int) -> float:
    inputs = torch.randn(ROW_COUNT, feature_count)
    labels = (inputs[:, :1] + inputs[:, 1:2] > 0).float()
    start_time = time.perf_counter()
    {"dbn": fit_dbn, "dhdae": fit_dhdae, "bilstm": fit_bilstm}[kind](inputs, labels)
    return 1000 * (time.perf_counter() - start_time)


torch.set_num_threads(1)
print(statistics.median(measure_fit_ms(sys.argv[1], int(sys.argv[2])) for _ in range(3)))
