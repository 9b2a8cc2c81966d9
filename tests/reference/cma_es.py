"""Writes the state of the cmaes package's optimizer after two generations of fixed points, best first."""

import json
from pathlib import Path

import numpy as np
from cmaes import CMA

POPULATION_SIZE, DIMENSION_COUNT, STEP_SIZE = 6, 3, 0.25

if __name__ == "__main__":
    points = np.random.default_rng(0).uniform(size=(3, POPULATION_SIZE, DIMENSION_COUNT)).round(2)
    optimizer = CMA(np.zeros(DIMENSION_COUNT), STEP_SIZE, population_size=POPULATION_SIZE)
    # The package has no option to turn off its negative weights.
    optimizer._weights = optimizer._weights.clip(min=0)
    optimizer._mean = optimizer._weights @ points[0]
    for generation in points[1:]:
        optimizer.tell([(point, rank) for rank, point in enumerate(generation)])
    state = {
        "points": points.tolist(),
        "mean": optimizer.mean.tolist(),
        "step_size": optimizer._sigma,
        "covariance": optimizer._C.ravel().tolist(),
    }
    (Path(__file__).parent.parent / "fixtures/cma-es.json").write_text(json.dumps(state) + "\n")
