"""Writes PyTorch's outputs and gradients for two ResNets with adapters, for tests/suite/adapters.rs.

Needs torch, timm, safetensors and pillow.
"""

from pathlib import Path

import timm
import torch
import torch.nn.functional as F
from images import generate_rings
from safetensors.torch import save_file
from torch import Tensor, nn

RANK = 2


def create_parameter(row_count: int, column_count: int) -> Tensor:
    """The values are a formula, so that the fixture need not hold them."""
    indices = torch.arange(row_count * column_count)
    values = ((indices * indices + 3 * indices) % 23 - 11) / (20 * row_count**0.5)
    return values.reshape(row_count, column_count).requires_grad_()


def add_low_rank_update(conv: nn.Conv2d, norm: nn.Module) -> list[Tensor]:
    """Adds the update after the batch normalization, which our layers have folded in."""
    size, saved = conv.kernel_size[0], {}
    down, up = create_parameter(conv.in_channels, RANK), create_parameter(size * size * RANK, conv.out_channels)
    weights = torch.einsum("ir,yxro->oiyx", down, up.reshape(size, size, RANK, -1))
    conv.register_forward_pre_hook(lambda _, inputs: saved.update(maps=inputs[0]))
    norm.register_forward_hook(lambda _, __, output: output + F.conv2d(saved["maps"], weights, None, conv.stride, conv.padding))
    return [down, up]


def add_se_block(norm: nn.BatchNorm2d) -> list[Tensor]:
    size, reduced = norm.num_features, norm.num_features // 16
    parameters = [create_parameter(*shape) for shape in [(size, reduced), (1, reduced), (reduced, size), (1, size)]]

    def excite(_module: nn.Module, _inputs: tuple, maps: Tensor) -> Tensor:
        bottleneck = (maps.mean((2, 3)) @ parameters[0] + parameters[1]).relu()
        return maps * 2 * (bottleneck @ parameters[2] + parameters[3]).sigmoid()[..., None, None]

    norm.register_forward_hook(excite)
    return parameters


def differentiate(name: str) -> dict[str, Tensor]:
    """Returns the pooled map, and the gradient of its mean square by the first adapter's parameters."""
    model = timm.create_model(f"{name}.a1_in1k", pretrained=True).eval()
    if name == "resnet18":
        stages = [model.layer1, model.layer2, model.layer3, model.layer4]
        grid_size, adapters = 2, [add_se_block(block.bn2) for stage in stages for block in stage]
    else:
        pairs = [(block.get_submodule(f"conv{n}"), block.get_submodule(f"bn{n}")) for block in model.layer4 for n in (1, 2, 3)]
        stages, grid_size = [model.layer4], 1
        adapters = [add_low_rank_update(*pair) for pair in [*pairs, model.layer4[0].downsample]]
    taps = []
    for stage in stages:
        stage.register_forward_hook(lambda _, __, output: taps.append(F.adaptive_avg_pool2d(output, grid_size)))
    normalized = (generate_rings(75) / 255 - model.pretrained_cfg["mean"]) / model.pretrained_cfg["std"]
    model.forward_features(torch.tensor(normalized).float().permute(2, 0, 1)[None])
    maps = torch.cat(taps, 1)
    gradients = torch.autograd.grad(maps.square().mean(), adapters[0])
    return {
        f"{name} output": maps.detach().permute(0, 2, 3, 1).flatten().half(),
        f"{name} gradient": F.normalize(torch.cat([gradient.flatten() for gradient in gradients]), dim=0).half(),
    }


if __name__ == "__main__":
    save_file(differentiate("resnet18") | differentiate("resnet50"), Path(__file__).parent.parent / "fixtures/adapters.safetensors")
