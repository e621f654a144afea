"""Lets Sokoscope play a game. See docs/protocol.md."""

import sys
from io import TextIOWrapper
from typing import Callable, Mapping, Optional, Protocol

STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


class Game(Protocol):
    """What the adapter calls. A game may also have undo() and restart()."""

    def load(self, rows: list[str]) -> None:
        """Starts a level, and forgets all earlier play."""

    def move(self, dx: int, dy: int) -> None:
        """Does what the key does. x is the column, and y counts downwards."""

    def rows(self) -> list[str]:
        """The board, in the symbols of the levels."""

    def is_won(self) -> bool:
        """The game's own win test."""


def serve(game: Game, level: list[str], state: Optional[Callable[[], object]] = None,
          actions: Optional[Mapping[str, Callable[[], object]]] = None) -> None:
    """Answers commands until the input ends. `level` is one of the game's own.

    `state` returns all that affects play and is not in rows(), or "" if there is nothing.
    `actions` are the game's further moves, by names such as "wait".
    """
    for stream in sys.stdin, sys.stdout:
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(encoding="utf-8")
    actions = actions or {}
    extras = [name for name in ("undo", "restart") if hasattr(game, name)]
    print("sokoscope 1 load", *extras, *(["state"] if state else []),
          *(f"action:{name}" for name in actions), flush=True)
    for line in sys.stdin:
        command, _, argument = line.rstrip("\r\n").partition(" ")
        if command in STEPS:
            game.move(*STEPS[command])
        elif command == "start":
            game.load(list(level))
        elif command == "load":
            game.load(argument.split("|"))
        elif command == "action":
            actions[argument]()
        elif command in extras:
            getattr(game, command)()
        answer = [str(row) for row in game.rows()]
        if state and (text := str(state())):
            answer.append("state: " + text.replace("\n", "\\n"))
        answer.append("won: yes\nok\n" if game.is_won() else "won: no\nok\n")
        print("\n".join(answer), end="", flush=True)
