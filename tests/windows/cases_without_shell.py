#!/usr/bin/env python3
"""Copies acceptance cases, but for those that run `sh`: cases_without_shell.py FROM TO"""

import re
import sys
from pathlib import Path


def needs_shell(case: str) -> bool:
    return re.search(r"""^run = .*--reader ['"]?sh\b""", case, re.MULTILINE) is not None


def main(source: Path, target: Path) -> None:
    target.mkdir(parents=True)
    for group in source.glob("*.toml"):
        cases: list[str] = re.split(r"(?m)^(?=\[\[case\]\]$)", group.read_text(encoding="utf-8"))
        kept: list[str] = [case for case in cases if not needs_shell(case)]
        (target / group.name).write_text("".join(kept), encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
