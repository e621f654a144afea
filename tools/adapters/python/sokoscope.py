"""Lets `sokoscope probe --protocol` play a game. See docs/protocol.md."""

import sys
from typing import Protocol

STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


class Game(Protocol):
    """What the adapter calls. A game may also have undo() and restart()."""

    def load(self, rows: list[str]) -> None:
        """Starts a level that is in the usual symbols, and forgets all earlier play."""

    def move(self, dx: int, dy: int) -> None:
        """Does what the key does. x is the column, and y counts downwards."""

    def rows(self) -> list[str]:
        """The board in the usual symbols."""

    def is_won(self) -> bool:
        """The game's own win test."""


def serve(game: Game, level: list[str]) -> None:
    """Answers commands until the input ends. `level` is one of the game's own."""
    extras = [name for name in ("undo", "restart") if hasattr(game, name)]
    print("sokoscope 1 load", *extras, flush=True)
    for line in sys.stdin:
        command, _, argument = line.rstrip("\r\n").partition(" ")
        if command == "start":
            game.load(list(level))
        elif command == "load":
            game.load(argument.split("|"))
        elif command in STEPS:
            game.move(*STEPS[command])
        elif command in extras:
            getattr(game, command)()
        won = "yes" if game.is_won() else "no"
        print(*game.rows(), f"won: {won}", "ok", sep="\n", flush=True)
