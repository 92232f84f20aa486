#!/usr/bin/env python3
"""Fails on a dead link, a dead path to a page, an unused picture, or a manual over its budget."""

import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote

ROOT = Path(__file__).resolve().parent.parent
# In words, as `wc -w` counts them. The Chinese pages are outside both.
BUDGETS = {("README.md", "docs/*.md"): 16_000, ("docs/reference/*.md",): 8_000}

FENCED = re.compile(r"^```.*?^```", re.DOTALL | re.MULTILINE)
CODE = re.compile(r"`[^`]*`")
HEADING = re.compile(r"^#+ (.*)", re.MULTILINE)
LINK = re.compile(r'\]\(([^)\s]+)\)|(?:src|href)="([^"]+)"')
SCHEME = re.compile(r"[a-z]+:")
NAMED_PAGE = re.compile(r"(?<![\w/])(?:\.\./|\$PWD/)*(docs/[\w./-]+\.(?:md|png)(?:#[\w-]+)?)")


def project_files() -> list[Path]:
    command = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    names = subprocess.check_output(command, cwd=ROOT, encoding="utf-8").split("\0")
    return [ROOT / name for name in names if (ROOT / name).is_file()]


def read(path: Path) -> str:
    return path.read_bytes().decode(errors="replace")


def anchors(page: Path) -> set[str]:
    """As GitHub makes them, but for the numbers that it adds to repeated headings."""
    headings = HEADING.findall(FENCED.sub("", read(page)))
    return {re.sub(r"[^\w -]", "", it.strip().lower()).replace(" ", "-") for it in headings}


def references(source: Path) -> Iterator[tuple[Path, str]]:
    """Each file that `source` names, with the anchor there, which may be empty."""
    text = read(source)
    if source.suffix == ".md":
        found = [a or b for a, b in LINK.findall(CODE.sub("", FENCED.sub("", text)))]
        folder = source.parent
    else:
        found, folder = NAMED_PAGE.findall(text), ROOT
    for link in found:
        if not SCHEME.match(link):
            name, _, anchor = unquote(link).partition("#")
            yield (folder / name).resolve() if name else source, anchor


def link_faults() -> Iterator[str]:
    files = project_files()
    used = set()
    for source in files:
        for target, anchor in references(source):
            used.add(target)
            if not target.exists():
                yield f"{source}: there is no {target}"
            elif anchor and target.suffix == ".md" and anchor not in anchors(target):
                yield f"{source}: {target} has no #{anchor}"
    for path in files:
        if path.is_relative_to(ROOT / "docs") and path not in used:
            yield f"{path}: nothing leads to it"


def budget_faults() -> Iterator[str]:
    for patterns, budget in BUDGETS.items():
        words = sum(len(read(page).split()) for it in patterns for page in ROOT.glob(it))
        name = " and ".join(patterns)
        print(f"{name}: {words:,} words of {budget:,}")
        if words > budget:
            yield f"{name}: {words - budget:,} words too many"


def main() -> int:
    faults = [*link_faults(), *budget_faults()]
    for fault in faults:
        print(fault.replace(f"{ROOT}/", ""), file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
