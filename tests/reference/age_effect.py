"""Writes the age effect that statsmodels fits on seeded data, and its AUC by scikit-learn, for tests/suite/age.rs."""

import json
from pathlib import Path

import numpy as np
import statsmodels.api as sm
from scipy.special import expit, logit
from sklearn.metrics import roc_auc_score

PATIENT_COUNT = 160
FOLD_COUNT = 5


def fit_effect(probabilities: np.ndarray, ages: np.ndarray, labels: np.ndarray, weights: np.ndarray) -> tuple[float, float]:
    """Returns the slope and the centre."""
    model = sm.GLM(labels, sm.add_constant(ages), sm.families.Binomial(), offset=logit(probabilities), var_weights=weights)
    return model.fit().params[1], np.average(ages, weights=weights)


def main() -> None:
    rng = np.random.default_rng(0)
    patient_ages = rng.integers(20, 85, PATIENT_COUNT)
    evidence = rng.normal(size=PATIENT_COUNT)
    patient_labels = rng.random(PATIENT_COUNT) < expit(1.5 * evidence + 0.06 * (patient_ages - 55))
    image_counts = rng.integers(1, 4, PATIENT_COUNT)
    patients = np.repeat(np.arange(PATIENT_COUNT), image_counts)
    ages, labels, weights = patient_ages[patients], patient_labels[patients], 1 / image_counts[patients]
    # The probabilities are too high, which the intercept must absorb.
    probabilities = expit(1.5 * evidence[patients] + 1 + 0.3 * rng.normal(size=len(patients))).round(4)

    ranks = np.argsort(np.argsort(~patient_labels, kind="stable"))
    fold_ids, adjusted = ranks[patients] % FOLD_COUNT, np.empty(len(patients))
    for fold_id in range(FOLD_COUNT):
        is_test = fold_ids == fold_id
        slope, centre = fit_effect(*(values[~is_test] for values in (probabilities, ages, labels, weights)))
        clamped_ages = ages[is_test].clip(ages[~is_test].min(), ages[~is_test].max())
        adjusted[is_test] = logit(probabilities[is_test]) + slope * (clamped_ages - centre)

    slope, centre = fit_effect(probabilities, ages, labels, weights)
    expected = {
        "samples": list(zip(patients.tolist(), probabilities.tolist(), ages.tolist(), labels.tolist())),
        "slope": slope,
        "centre": centre,
        "auc_without_age": roc_auc_score(labels, probabilities),
        "auc_with_age": roc_auc_score(labels, adjusted),
    }
    (Path(__file__).parent.parent / "fixtures/age-effect.json").write_text(json.dumps(expected) + "\n")


if __name__ == "__main__":
    main()
