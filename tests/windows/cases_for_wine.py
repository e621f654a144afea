#!/usr/bin/env python3
"""Copies the acceptance cases that need no program which Wine lacks: cases_for_wine.py FROM TO"""

import re
import sys
from pathlib import Path

# By program, what shows that a case needs it.
SIGNS: dict[str, str] = {
    "sh": r"""^run = .*--reader ['"]?sh\b""",
    "python3": r"^run = .*--game \S*python3\b",
    "git": r'^files\."\.gitignore"',
}


def can_run(case: str) -> bool:
    """Names a case that cannot."""
    for program, sign in SIGNS.items():
        if re.search(sign, case, re.MULTILINE):
            print(f"SKIPPED, as Wine has no {program}: {case.splitlines()[1]}")
            return False
    return True


def main(source: Path, target: Path) -> None:
    target.mkdir(parents=True)
    for group in source.glob("*.toml"):
        cases: list[str] = re.split(r"(?m)^(?=\[\[case\]\]$)", group.read_text(encoding="utf-8"))
        (target / group.name).write_text("".join(filter(can_run, cases)), encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
