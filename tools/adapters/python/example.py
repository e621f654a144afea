"""A whole game on the adapter: sokoscope probe --protocol -- python3 example.py"""

from sokoscope import serve

Cell = tuple[int, int]


class Sokoban:
    def load(self, rows: list[str]) -> None:
        def cells(symbols: str) -> set[Cell]:
            return {(x, y) for y, row in enumerate(rows) for x, c in enumerate(row) if c in symbols}

        self.level = rows
        self.walls, self.goals, self.boxes = cells("#"), cells(".+*"), cells("$*")
        self.player = cells("@+").pop()
        self.history: list[tuple[Cell, set[Cell]]] = []

    def move(self, dx: int, dy: int) -> None:
        x, y = self.player
        ahead, beyond = (x + dx, y + dy), (x + 2 * dx, y + 2 * dy)
        is_blocked = beyond in self.walls or beyond in self.boxes
        if ahead in self.walls or (ahead in self.boxes and is_blocked):
            return
        self.history.append((self.player, set(self.boxes)))
        if ahead in self.boxes:
            self.boxes.remove(ahead)
            self.boxes.add(beyond)
        self.player = ahead

    def undo(self) -> None:
        if self.history:
            self.player, self.boxes = self.history.pop()

    def restart(self) -> None:
        self.load(self.level)

    def is_won(self) -> bool:
        return self.boxes == self.goals

    def symbol(self, cell: Cell) -> str:
        pair = "@+" if cell == self.player else "$*" if cell in self.boxes else " ."
        return "#" if cell in self.walls else pair[cell in self.goals]

    def rows(self) -> list[str]:
        return ["".join(self.symbol((x, y)) for x in range(len(row)))
                for y, row in enumerate(self.level)]


# The rows show all that there is to this game, so its further state is empty.
serve(Sokoban(), ["#######", "#     #", "#@$ . #", "# $ . #", "#######"], state=lambda: "")
