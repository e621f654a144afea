#!/usr/bin/env python3
"""Measures the solver beside other solvers, by CPU time. Every solution is replayed here."""

import argparse
import json
import math
import os
import re
import resource
import subprocess
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

Board = list[str]
STEPS = {"u": (-1, 0), "r": (0, 1), "d": (1, 0), "l": (0, -1)}

# No program is told the cap, so none divides it among its strategies: the system ends each.
ARGUMENTS = {
    "sokoscope": "solve pack.sok --jobs 1 --time-limit 600 --memory-limit 512 --format json",
    "yass": "pack.sok -maxtime 600 -prompt no",
    "festival": "pack.sok -cores 1 -time 600 -extra_mem -3 -out_dir .",
}


@dataclass
class Tally:
    solved: dict[int, float] = field(default_factory=dict)  # CPU seconds, by level from 1
    seconds: float = 0
    mebibytes: float = 0


def read_boards(sokoscope: Path, paths: list[str]) -> list[Board]:
    text = subprocess.check_output([sokoscope.resolve(), "info", *paths, "--format", "json"])
    return [level["board"] for level in json.loads(text)["levels"]]


def turned(board: Board, quarters: int) -> Board:
    for _ in range(quarters):
        width = max(map(len, board))
        board = ["".join(row) for row in zip(*(row.ljust(width) for row in reversed(board)))]
    return board


def solves(board: Board, moves: str) -> bool:
    def cells(symbols: str) -> set[tuple[int, int]]:
        return {(y, x) for y, row in enumerate(board) for x, c in enumerate(row) if c in symbols}

    floor, boxes, ((y, x),) = cells(" .$*@+"), cells("$*"), cells("@+")
    for move in moves.lower():
        down, right = STEPS[move]
        y, x = y + down, x + right
        beyond = (y + down, x + right)
        if (y, x) not in floor or ((y, x) in boxes and (beyond not in floor or beyond in boxes)):
            return False
        if (y, x) in boxes:
            boxes ^= {(y, x), beyond}
    return bool(moves) and boxes == cells(".*+")


def solutions_in(name: str, folder: Path) -> list[str]:
    if name == "sokoscope":
        return re.findall(r'"solution": ?"(\w+)"', (folder / "output").read_text())
    text = "".join(path.read_text(errors="replace") for path in folder.glob("*olutions.sok"))
    return ["".join(found.split()) for found in re.findall(r"Solution.*\s+([lurdLURD\s]+)\n", text)]


def run(name: str, program: Path, boards: dict[int, Board], cap: float, tally: Tally) -> None:
    """Gives `boards` to one process."""

    def set_limits() -> None:
        resource.setrlimit(resource.RLIMIT_CPU, (math.ceil(cap), math.ceil(cap)))

    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "pack.sok").write_text("".join("\n".join(b) + "\n\n" for b in boards.values()))
        with (folder / "output").open("w") as output:
            process = subprocess.Popen(
                [program.resolve(), *ARGUMENTS[name].split()],
                cwd=folder,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=subprocess.DEVNULL,
                preexec_fn=set_limits,
            )
            _, process.returncode, usage = os.wait4(process.pid, 0)
        solutions = solutions_in(name, folder)
    seconds = usage.ru_utime + usage.ru_stime
    tally.seconds += seconds
    tally.mebibytes = max(tally.mebibytes, usage.ru_maxrss / 1024)
    for number, board in boards.items():
        if seconds <= cap and solutions and solves(board, solutions[0]):
            solutions.pop(0)
            tally.solved[number] = seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="+", help="the levels")
    parser.add_argument("--sokoscope", type=Path, default=Path("build/bin/sokoscope"))
    parser.add_argument("--yass", type=Path, help="the console program of YASS")
    parser.add_argument("--festival", type=Path, help="the program of Festival")
    parser.add_argument("--seconds", type=float, nargs="+", default=[5], help="caps a process")
    parser.add_argument("--whole", action="store_true", help="one process, not one a level")
    parser.add_argument("--turns", type=int, default=0, help="quarter turns of each board")
    options = parser.parse_args()

    read = read_boards(options.sokoscope, options.paths)
    boards = {number: turned(board, options.turns) for number, board in enumerate(read, 1)}
    tallies = {name: Tally() for name in ARGUMENTS if getattr(options, name)}
    for batch in [boards] if options.whole else [dict([item]) for item in boards.items()]:
        for name, tally in tallies.items():
            run(name, getattr(options, name), batch, max(options.seconds), tally)
    for name, tally in tallies.items():
        counts = ", ".join(
            f"{sum(seconds <= cap for seconds in tally.solved.values())} within {cap:g} s"
            for cap in options.seconds
        )
        print(f"{name}: of {len(boards)}, {counts};", end=" ")
        print(f"{tally.seconds:.2f} s in all, at most {tally.mebibytes:.0f} MiB")
        print("  not solved:", *(sorted(boards.keys() - tally.solved.keys()) or ["none"]))


if __name__ == "__main__":
    main()
