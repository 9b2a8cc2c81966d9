"""Runs Optuna's TPE with its default settings, against a loss that another process computes.

Usage: tpe.py TRIAL_COUNT SEED_COUNT KINDS. KINDS has a letter for each coordinate of the unit cube: `b` for a bit of a
mask, which TPE treats as categorical, and `f` for a float. Each point is printed as JSON, and its loss is then read.
"""

import json
import sys

import optuna


def evaluate_trial(trial: optuna.Trial, kinds: str) -> float:
    point = [
        trial.suggest_categorical(f"x{axis}", [0.0, 1.0]) if kind == "b" else trial.suggest_float(f"x{axis}", 0, 1)
        for axis, kind in enumerate(kinds)
    ]
    print(json.dumps(point), flush=True)
    return float(input())


optuna.logging.set_verbosity(optuna.logging.WARNING)
for seed in range(int(sys.argv[2])):
    study = optuna.create_study(sampler=optuna.samplers.TPESampler(seed=seed))
    study.optimize(lambda trial: evaluate_trial(trial, sys.argv[3]), n_trials=int(sys.argv[1]))
