#!/usr/bin/env python3
"""Measures the difficulty of `review` against how often people failed, and fits its weights.

The folder holds packs whose levels have the notes "Played: N" and "Won: N".
"""

import argparse
import json
import math
import random
import re
import statistics
import subprocess
from bisect import bisect_left, bisect_right
from pathlib import Path
from typing import Any

Vector = list[float]
WEIGHTS = ["kBaseFigure", "kOddsWeight", "kFreedomWeight"]


def run(program: Path, *words: str) -> Any:
    command = [str(program), *words, "--format", "json"]
    done = subprocess.run(command, stdout=subprocess.PIPE, check=False)
    return json.loads(done.stdout)


def ranks(values: Vector) -> Vector:
    order = sorted(values)
    return [(bisect_left(order, value) + bisect_right(order, value)) / 2 for value in values]


def spearman(one: Vector, other: Vector) -> float:
    return statistics.correlation(ranks(one), ranks(other))


def terms(measures: dict[str, float]) -> Vector:
    """What each weight multiplies in core/review/difficulty.cpp."""
    return [1, math.log1p(measures["odds_exponent"] * math.log(10)), math.log(measures["freedom"])]


def fit(rows: list[Vector], failures: Vector) -> Vector:
    """Least squares against the rank of the failure rate, from 0 to 10."""
    size = len(rows[0])
    data = [row + [10 * rank / len(rows)] for row, rank in zip(rows, ranks(failures))]
    system = [[sum(row[i] * row[j] for row in data) for j in range(size + 1)] for i in range(size)]
    for i in range(size):
        pivot = [value / system[i][i] for value in system[i]]
        system = [pivot if j == i else [a - line[i] * b for a, b in zip(line, pivot)]
                  for j, line in enumerate(system)]
    return [line[-1] for line in system]


def cross_validated(rows: list[Vector], failures: Vector, folds: list[int] | list[str]) -> float:
    """Each fold is predicted with weights that were fitted without it."""
    weights = {}
    for fold in set(folds):
        rest = [index for index, other in enumerate(folds) if other != fold]
        weights[fold] = fit([rows[i] for i in rest], [failures[i] for i in rest])
    predicted = [sum(w * x for w, x in zip(weights[fold], row)) for fold, row in zip(folds, rows)]
    return spearman(predicted, failures)


def failure_rate(notes: str) -> float:
    counts = {key: int(value) for key, value in re.findall(r"^(Played|Won): (\d+)", notes, re.M)}
    return 1 - counts["Won"] / counts["Played"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder")
    parser.add_argument("--sokoscope", type=Path, default=Path("build/bin/sokoscope"))
    options = parser.parse_args()

    levels = run(options.sokoscope, "info", options.folder)["levels"]
    reviews = run(options.sokoscope, "review", options.folder)["reviews"]
    rated = [pair for pair in zip(levels, reviews, strict=True) if pair[1]["measures"]]
    failures = [failure_rate(level["notes"]) for level, _ in rated]
    rows = [terms(review["measures"]) for _, review in rated]
    print(f"{len(rated)} of {len(levels)} levels are rated. Spearman's correlation with failure:")
    for key in ("pushes", "difficulty"):
        print(f"  {spearman([review[key] for _, review in rated], failures):.3f}  {key}")

    chance = random.Random(1)
    tenths = [index % 10 for index in range(len(rows))]
    rounds = [cross_validated(rows, failures, chance.sample(tenths, len(rows))) for _ in range(20)]
    print(f"  {statistics.mean(rounds):.3f}  cross-validated in 10 folds, the mean of 20 rounds")
    authors = [level["author"] for level, _ in rated]
    print(f"  {cross_validated(rows, failures, authors):.3f}  each author left out in turn")
    for name, weight in zip(WEIGHTS, fit(rows, failures)):
        print(f"{name} = {weight:.2f}")


if __name__ == "__main__":
    main()
