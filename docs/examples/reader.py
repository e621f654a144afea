"""Prints the levels of a file that has one a line: NAME|WIDTH|CELLS."""
import sys

SYMBOLS = str.maketrans("WFPCTD", "# @$.*")

with open(sys.argv[1], encoding="utf-8") as file:
    for line in file.read().splitlines():
        name, width, cells = line.split("|")
        rows = [cells[at:at + int(width)] for at in range(0, len(cells), int(width))]
        print(f"; {name}", "\n".join(rows).translate(SYMBOLS), "", sep="\n")
