"""Sokoban with a magnet. Play it with: python3 magnet.py levels.xsb

Each battery, `e`, gives one charge. A charge draws every box that is two cells away in a straight
line onto the free cell between, even out of a dead end.
"""

import sys

Cell = tuple[int, int]
KEYS = {"w": (0, -1), "a": (-1, 0), "s": (0, 1), "d": (1, 0)}


class Magnet:
    def load(self, rows: list[str]) -> None:
        def cells(symbols: str) -> set[Cell]:
            return {(x, y) for y, row in enumerate(rows) for x, c in enumerate(row) if c in symbols}

        self.level = rows
        self.walls, self.goals, self.boxes = cells("#"), cells(".+*"), cells("$*")
        self.batteries = cells("e")
        self.player = cells("@+").pop()
        self.charges = 0

    def ahead(self, dx: int, dy: int) -> tuple[Cell, Cell]:
        x, y = self.player
        return (x + dx, y + dy), (x + 2 * dx, y + 2 * dy)

    def is_free(self, cell: Cell) -> bool:
        """Whether a box can go there."""
        return not (cell in self.walls or cell in self.boxes or cell in self.batteries)

    def move(self, dx: int, dy: int) -> None:
        near, far = self.ahead(dx, dy)
        if near in self.walls or (near in self.boxes and not self.is_free(far)):
            return
        if near in self.boxes:
            self.boxes ^= {near, far}
        if near in self.batteries:
            self.batteries.remove(near)
            self.charges += 1
        self.player = near

    def pull(self) -> None:
        if self.charges == 0:
            return
        self.charges -= 1
        for step in KEYS.values():
            near, far = self.ahead(*step)
            if far in self.boxes and self.is_free(near):
                self.boxes ^= {near, far}

    def is_won(self) -> bool:
        return self.boxes == self.goals

    def symbol(self, cell: Cell) -> str:
        if cell in self.walls or cell in self.batteries:
            return "#" if cell in self.walls else "e"
        pair = "@+" if cell == self.player else "$*" if cell in self.boxes else " ."
        return pair[cell in self.goals]

    def rows(self) -> list[str]:
        return ["".join(self.symbol((x, y)) for x in range(len(row)))
                for y, row in enumerate(self.level)]


def main() -> None:
    game = Magnet()
    with open(sys.argv[1], encoding="utf-8") as file:
        levels = file.read().strip().split("\n\n")
    for level in levels:
        game.load(level.split("\n"))
        while not game.is_won():
            print(*game.rows(), sep="\n")
            for key in input(f"Charges: {game.charges}. Move with wasd, pull with m: "):
                if key in KEYS:
                    game.move(*KEYS[key])
                elif key == "m":
                    game.pull()


if __name__ == "__main__":
    main()
