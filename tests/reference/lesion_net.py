"""Writes PyTorch's outputs, gradients and AdamW steps for the unit tests in src/nn/lesion_net.

Usage: lesion_net.py EFFICIENTNET_B0_SAFETENSORS
"""

import json
import sys
from pathlib import Path

import timm
import torch
import torch.nn.functional as F
from safetensors.torch import load_file
from torch import Tensor, nn

SIZE, IMAGE_COUNT, WIDTH = 96, 3, 48


def create_pattern(length: int, offset: int) -> Tensor:
    """Returns values in -1..1 that Rust can reproduce exactly."""
    index = torch.arange(length) + offset
    return (index * index * 7 + index * 3) % 1009 / 504.0 - 1


def create_level(input_count: int, has_block: bool) -> nn.ModuleDict:
    level = nn.ModuleDict({"lateral": nn.Conv2d(input_count, WIDTH, 1, bias=False), "bn1": nn.BatchNorm2d(WIDTH)})
    if has_block:
        level["conv_dw"], level["bn2"] = nn.Conv2d(WIDTH, WIDTH, 5, 1, 2, groups=WIDTH, bias=False), nn.BatchNorm2d(WIDTH)
        level["conv_pw"], level["bn3"] = nn.Conv2d(WIDTH, WIDTH, 1, bias=False), nn.BatchNorm2d(WIDTH)
    return level


class LesionNet(nn.Module):
    def __init__(self, weights_path: str | None) -> None:
        super().__init__()
        encoder = timm.create_model("efficientnet_b0")
        if weights_path:
            encoder.load_state_dict(load_file(weights_path))
        self.conv_stem, self.bn1, self.blocks = encoder.conv_stem, encoder.bn1, encoder.blocks
        levels = {str(index): create_level(count, index > 0) for index, count in enumerate([320, 112, 40, 24])}
        self.decoder = nn.ModuleDict({**levels, "mask": nn.Conv2d(WIDTH, 1, 1)})
        self.head = nn.ModuleDict({"logits": nn.Conv2d(752, 2, 1)})
        for layer in [*self.decoder.modules(), self.head["logits"]]:
            if isinstance(layer, nn.Conv2d):
                layer.weight.data = 0.1 * create_pattern(layer.weight.numel(), 0).view_as(layer.weight)
        self.decoder["mask"].bias.data.fill_(-2)
        self.head["logits"].bias.data.zero_()

    def forward(self, images: Tensor) -> Tensor:
        stages = [self.blocks[0](self.bn1(self.conv_stem(images)))]
        for stage in self.blocks[1:]:
            stages.append(stage(stages[-1]))
        maps = self.decoder["0"]["bn1"](self.decoder["0"]["lateral"](stages[6]))
        for name, stage_index in [("1", 4), ("2", 2), ("3", 1)]:
            level = self.decoder[name]
            maps = level["bn1"](level["lateral"](stages[stage_index])) + F.interpolate(maps, scale_factor=2)
            maps = F.silu(level["bn3"](level["conv_pw"](F.silu(level["bn2"](level["conv_dw"](maps))))))
        mask = self.decoder["mask"](maps)
        features = [stages[6].mean((2, 3))]
        for maps in [stages[6], stages[4]]:
            weights = F.adaptive_avg_pool2d(mask.detach().sigmoid(), maps.shape[2:]) + 1e-4
            features.append((maps * weights).sum((2, 3)) / weights.sum((2, 3)))
        logits = self.head["logits"](F.layer_norm(torch.cat(features, 1), [752])[..., None, None])
        return torch.cat([logits.flatten(1), mask.flatten(1)], 1)


def compute_loss(outputs: Tensor) -> Tensor:
    """The images are a cancer, a normal image, and a benign lesion with no mask."""
    cross_entropy = F.binary_cross_entropy_with_logits
    logits = outputs[:2, 2:]
    masks = torch.stack([create_pattern(logits.shape[1], 0).clamp(min=0), torch.zeros(logits.shape[1])]).to(outputs)
    dice = (2 * (logits.sigmoid() * masks).sum(1) + 1) / (logits.sigmoid().sum(1) + masks.sum(1) + 1)
    mask_loss = (2 * cross_entropy(logits, masks, reduction="none").mean(1) + 1 - dice).sum() / IMAGE_COUNT
    cancer_loss = cross_entropy(outputs[:, 0], outputs.new_tensor([0.97, 0.03, 0.03]))
    return cancer_loss + 0.3 * cross_entropy(outputs[:, 1], outputs.new_tensor([1, 0, 1])) + mask_loss


def run_adamw() -> list[float]:
    parameter = nn.Parameter(create_pattern(6, 0))
    optimizer = torch.optim.AdamW([parameter], lr=0.1, weight_decay=0.05)
    for step_index in range(3):
        parameter.grad = 0.5 * create_pattern(6, 10 * step_index + 10)
        optimizer.step()
    return parameter.tolist()


def round_values(values: list[float]) -> list[float]:
    return [float(f"{value:.5g}") for value in values]


def main() -> None:
    y, x = torch.meshgrid(torch.arange(SIZE), torch.arange(SIZE), indexing="ij")
    levels = torch.stack([(x * x + 2 * y * y) // (20 + 9 * index) % 256 for index in range(3 * IMAGE_COUNT)])
    means, deviations = (torch.tensor(values).view(3, 1, 1) for values in [[0.485, 0.456, 0.406], [0.229, 0.224, 0.225]])
    images = ((levels.view(IMAGE_COUNT, 3, SIZE, SIZE) / 255 - means) / deviations).double()

    network = LesionNet(sys.argv[1]).double().eval()
    outputs = network(images)[0]
    for module in [network.blocks[1:], network.decoder]:
        module.train()
    loss = compute_loss(network(images))
    loss.backward()
    # Each tensor's norm, and its dot product with a pattern.
    gradients = {}
    for name, parameter in network.named_parameters():
        if not name.startswith(("conv_stem", "bn1", "blocks.0")):
            gradient = parameter.grad.flatten()
            gradients[name] = round_values([gradient.norm().item(), (gradient * create_pattern(len(gradient), 5)).sum().item()])
    reference = {"outputs": round_values(outputs.tolist()), "loss": loss.item(), "gradients": gradients}
    path = Path(__file__).parent.parent / "fixtures" / "lesion-net.json"
    path.write_text(json.dumps({"lesion_net": reference, "adamw": run_adamw()}) + "\n")


if __name__ == "__main__":
    main()
