"""Writes the best losses of three of mealpy's optimizers on the functions of benches/landscapes.rs, for 20 seeds."""

import json
from pathlib import Path
from typing import Callable

import numpy as np
from mealpy import GA, GWO, PSO, FloatVar
from scipy.optimize import rosen

MINIMUM = np.array([0.21, 0.83, 0.36, 0.72, 0.14, 0.64, 0.88, 0.29, 0.77, 0.42])
# The initial population and 29 iterations make 900 evaluations.
POPULATION_SIZE, ITERATION_COUNT = 30, 29


def ackley(x: np.ndarray) -> float:
    return 20 + np.e - 20 * np.exp(-0.2 * np.sqrt(np.mean(x * x))) - np.exp(np.mean(np.cos(2 * np.pi * x)))


LANDSCAPES = {
    "sphere": (10.24, lambda x: np.sum(x * x)),
    "rosenbrock": (4.096, lambda x: rosen(x + 1)),
    "rastrigin": (10.24, lambda x: np.sum(x * x + 10 - 10 * np.cos(2 * np.pi * x))),
    "ackley": (65.536, ackley),
}
OPTIMIZERS = {"grey-wolf": GWO.OriginalGWO, "particle-swarm": PSO.OriginalPSO, "genetic": GA.BaseGA}


def find_best_loss(tuner: str, domain_width: float, objective: Callable[[np.ndarray], float], seed: int) -> float:
    problem = {
        "obj_func": lambda point: objective((point - MINIMUM) * domain_width),
        "bounds": FloatVar(lb=[0.0] * len(MINIMUM), ub=[1.0] * len(MINIMUM)),
        "minmax": "min",
        "log_to": None,
    }
    return OPTIMIZERS[tuner](epoch=ITERATION_COUNT, pop_size=POPULATION_SIZE).solve(problem, seed=seed).target.fitness


if __name__ == "__main__":
    losses = {tuner: {} for tuner in OPTIMIZERS}
    for tuner in OPTIMIZERS:
        for name, landscape in LANDSCAPES.items():
            losses[tuner][name] = [round(find_best_loss(tuner, *landscape, seed), 5) for seed in range(20)]
    (Path(__file__).parent.parent / "fixtures/mealpy.json").write_text(json.dumps(losses) + "\n")
