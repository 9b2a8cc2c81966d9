"""Prints PyTorch's median time for a training step of the ultrasound network, in milliseconds, on one thread.

Usage: train_step.py FROZEN_STAGE_COUNT. The faster of the two memory formats counts.
"""

import statistics
import sys
import time
from pathlib import Path

import torch
import torch.nn.functional as F

sys.path.append(str(Path(__file__).parents[2] / "tests" / "reference"))
from lesion_net import LesionNet


def measure_step_ms(frozen_stage_count: int, memory_format: torch.memory_format) -> float:
    network = LesionNet(weights_path=None).to(memory_format=memory_format)
    for module in [network.conv_stem, network.bn1, network.blocks[:frozen_stage_count]]:
        module.eval().requires_grad_(False)
    parameters = [parameter for parameter in network.parameters() if parameter.requires_grad]
    optimizer = torch.optim.AdamW(parameters, lr=7e-4, weight_decay=0.05, fused=True)
    images = torch.randn(16, 3, 192, 192).to(memory_format=memory_format)
    durations = []
    for _ in range(7):
        start_time = time.perf_counter()
        optimizer.zero_grad()
        outputs = network(images)
        F.binary_cross_entropy_with_logits(outputs, torch.full_like(outputs, 0.2)).backward()
        torch.nn.utils.clip_grad_norm_(parameters, 1)
        optimizer.step()
        durations.append(time.perf_counter() - start_time)
    return 1000 * statistics.median(durations)


torch.set_num_threads(1)
print(min(measure_step_ms(int(sys.argv[1]), layout) for layout in [torch.contiguous_format, torch.channels_last]))
