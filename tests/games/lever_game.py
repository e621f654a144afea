"""A game in one row, for tests of --game.

The action `lever` opens the gates G if the player stands on a /. A step on ! is a crash. With the
argument `heavy`, boxes cannot be pushed; with `quit`, the game ends at a win; with `stiff`, the
lever works only from the cell right of it; with `wordy`, a win is `won: solved`.
"""

import sys


def main() -> None:
    print("sokoscope 1 load state action:lever", flush=True)
    rows: list[str] = []
    player, box, is_open = 0, 0, False
    for line in sys.stdin:
        command, _, argument = line.rstrip("\n").partition(" ")
        if command == "load":
            rows = argument.split("|")
            player, box, is_open = rows[1].index("@"), rows[1].index("$"), False
        ground = rows[1].replace("@", " ").replace("$", " ").replace("G", " " if is_open else "G")
        step = {"left": -1, "right": 1}.get(command, 0)
        if command == "action" and ground[player - ("stiff" in sys.argv)] == "/":
            is_open, ground = True, ground.replace("G", " ")
        elif player + step == box:
            if ground[box + step] in " ." and "heavy" not in sys.argv:
                player, box = box, box + step
        elif ground[player + step] not in "#G":
            player += step
        if ground[player] == "!":
            raise ValueError("stepped on the mine")
        cells = list(ground)
        cells[player] = "+" if ground[player] == "." else "@"
        cells[box] = "*" if ground[box] == "." else "$"
        won = "yes" if ground[box] == "." else "no"
        if won == "yes" and "wordy" in sys.argv:
            won = "solved"
        print(rows[0], "".join(cells), rows[2], sep="\n")
        print(f"state: open={is_open}", f"won: {won}", "ok", sep="\n", flush=True)
        if won == "yes" and "quit" in sys.argv:
            return


main()
