#!/usr/bin/env python3
"""Measures `review`, its rule `similar-level`, and `generate`, by running the program."""

import argparse
import json
import random
import resource
import statistics
import subprocess
import tempfile
from pathlib import Path
from typing import Any

Board = list[list[str]]


def run(program: Path, *words: str) -> tuple[Any, float]:
    """The report, and the CPU seconds that it took."""
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    command = [str(program), *words, "--format", "json"]
    done = subprocess.run(command, stdout=subprocess.PIPE, check=False)
    return json.loads(done.stdout), sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def boards_of(program: Path, paths: list[str]) -> list[Board]:
    levels = run(program, "info", *paths)[0]["levels"]
    return [[list(row.ljust(level["width"])) for row in level["board"]] for level in levels]


def turned_copy(board: Board, chance: random.Random) -> Board:
    """In any orientation, with one or two walls added or taken away, or boxes or goals moved."""
    copy = [row[:] for row in board]

    def pick(symbols: str) -> tuple[int, int] | None:
        cells = [(y, x) for y in range(1, len(copy) - 1) for x in range(1, len(copy[y]) - 1)
                 if copy[y][x] in symbols and "#" in copy[y][:x] and "#" in copy[y][x + 1:]]
        return chance.choice(cells) if cells else None

    for _ in range(chance.choice((1, 2))):
        cell, floor = pick(chance.choice(("# ", "# ", "$."))), pick(" ")
        if cell is None or floor is None:
            continue
        symbol = copy[cell[0]][cell[1]]
        copy[cell[0]][cell[1]] = "#" if symbol == " " else " "
        if symbol in "$.":
            copy[floor[0]][floor[1]] = symbol
    for _ in range(chance.randrange(4)):
        copy = [list(row) for row in zip(*reversed(copy))]
    return copy[::chance.choice((1, -1))]


def similar_in(program: Path, boards: list[Board], folder: Path) -> tuple[set[int], float]:
    pack = folder / "pack.xsb"
    pack.write_text("\n\n".join("\n".join("".join(row).replace(" ", "-") for row in board)
                                for board in boards))
    report, seconds = run(program, "review", str(pack), "--select", "similar-level", "--jobs", "1")
    assert report["levels"] == len(boards)
    return {finding["level"] - 1 for finding in report["findings"]}, seconds


def measure_similar(options: argparse.Namespace, folder: Path) -> None:
    chance = random.Random(1)
    boards = boards_of(options.sokoscope, options.packs)
    count = len(boards)
    copies = [turned_copy(board, chance) for board in boards]
    found, _ = similar_in(options.sokoscope, boards + copies, folder)
    accused = sum(index < count for index in found)
    print(f"{len(found) - accused} of {count} copies found; {accused} originals named")
    small = [board for board in boards if len(board) * len(board[0]) <= 150]
    for size in (10_000, 40_000):
        many = [turned_copy(turned_copy(chance.choice(small), chance), chance) for _ in range(size)]
        print(f"{size} levels: {similar_in(options.sokoscope, many, folder)[1]:.1f} s")


def measure_review(options: argparse.Namespace, _: Path) -> None:
    report, seconds = run(options.sokoscope, "review", *options.packs, "--jobs", "1")
    reviews = report["reviews"]
    print(f"{len(reviews)} levels in {seconds:.1f} s:",
          sum(review["difficulty"] is not None for review in reviews), "rated,",
          sum(review["proven_fewest"] for review in reviews), "with the fewest pushes proven")


def measure_generate(options: argparse.Namespace, folder: Path) -> None:
    pack = str(folder / "new.sok")
    report, seconds = run(options.sokoscope, "generate", "--count", str(options.count), "--seed",
                          str(options.seed), "--jobs", "1", *options.limit.split(), "-o", pack)
    figures = [level["difficulty"] for level in report["levels"] if level["difficulty"]]
    print(f"{seconds / options.count:.2f} s a level;",
          f"median difficulty {statistics.median(figures):.1f}")
    for path in (pack, *options.packs):
        judge = options.judge or options.sokoscope
        results = run(judge, "solve", path, "--optimal", "pushes")[0]["results"]
        print(f"{Path(path).name}: medians of", statistics.median(r["pushes"] for r in results),
              "pushes and", statistics.median(r["nodes"] for r in results), "nodes")


def main() -> None:
    measures = {"review": measure_review, "similar": measure_similar, "generate": measure_generate}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=measures)
    parser.add_argument("packs", nargs="*", help="to review, to copy from, or to compare with")
    parser.add_argument("--sokoscope", type=Path, default=Path("build/bin/sokoscope"))
    parser.add_argument("--judge", type=Path, help="another release, whose solver counts the nodes")
    parser.add_argument("--count", type=int, default=20)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--limit", default="--time-limit 2", help="generate's limit")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        measures[options.what](options, Path(folder))


if __name__ == "__main__":
    main()
