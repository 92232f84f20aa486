#!/usr/bin/env python3
"""Plays two programs that speak the Gomocup protocol against each other, and times every move.

Each opening is played with both colours. An illegal move or a crash stops the match; a late move is
only counted. Renju's fouls are judged by the first program's YXSHOWFORBID.
"""

import argparse
import math
import shlex
import statistics
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

Point = tuple[int, int]
RULES = {"freestyle": 0, "standard": 1, "renju": 4}
DIRECTIONS = [(1, 0), (0, 1), (1, 1), (1, -1)]
# A game this long is drawn.
MOST_STONES = 150
# Later moves are often forced or proven, and say little about how a program uses its time.
EARLY_MOVES = 4
ENDLESS_MILLIS = 3_600_000


@dataclass
class Player:
    command: str
    millis: int
    nodes: int
    threads: int
    times: list[float] = field(default_factory=list)
    early_times: list[float] = field(default_factory=list)

    def summary(self) -> str:
        late = sum(taken > self.millis for taken in self.times)
        return (
            f"{self.command}: {statistics.mean(self.times):.0f} ms a move, "
            f"{statistics.mean(self.early_times):.0f} over the first {EARLY_MOVES}, "
            f"longest {max(self.times):.0f}; {late} of {len(self.times)} late"
        )


class Program:
    """A player's process, for one game."""

    def __init__(self, player: Player, size: int, rule: str) -> None:
        self.player = player
        self.moves_made = 0
        self.process = subprocess.Popen(
            shlex.split(player.command), stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )
        terms = {"rule": RULES[rule], "timeout_match": 0, "timeout_turn": player.millis}
        terms |= {"thread_num": player.threads, "max_node": player.nodes}
        self.ask([*(f"INFO {key} {value}" for key, value in terms.items()), f"START {size}"])

    def ask(self, lines: list[str]) -> str:
        assert self.process.stdin and self.process.stdout
        # Some programs drop a command that comes the instant after their answer.
        time.sleep(0.002)
        self.asked_at = time.perf_counter()
        self.process.stdin.write("".join(f"{line}\n" for line in lines))
        self.process.stdin.flush()
        while answer := self.process.stdout.readline():
            if not answer.startswith(("MESSAGE", "DEBUG")):
                return answer.strip()
        raise RuntimeError(f"{self.player.command} ended without an answer")

    def move(self, stones: list[Point]) -> Point:
        last_x, last_y = stones[-1]
        request = [f"TURN {last_x},{last_y}"] if self.moves_made else ["BOARD", *listed(stones)]
        x, y = map(int, self.ask(request).split(","))
        taken = 1000 * (time.perf_counter() - self.asked_at)
        self.player.times.append(taken)
        if self.moves_made < EARLY_MOVES:
            self.player.early_times.append(taken)
        self.moves_made += 1
        return x, y

    def fouls(self, stones: list[Point]) -> list[Point]:
        answer = self.ask(["YXBOARD", *listed(stones), "YXSHOWFORBID"])
        digits = answer.removeprefix("FORBID ").removesuffix(".")
        return [
            (int(digits[i : i + 2]), int(digits[i + 2 : i + 4])) for i in range(0, len(digits), 4)
        ]

    def end(self) -> None:
        self.process.communicate("END\n")


def listed(stones: list[Point]) -> list[str]:
    """For the side to move, whose stones are marked 1."""
    return [*(f"{x},{y},{1 + (len(stones) - i) % 2}" for i, (x, y) in enumerate(stones)), "DONE"]


def has_won(stones: list[Point], rule: str) -> bool:
    """Whether the last stone made five."""
    own, (x, y) = set(stones[::-2]), stones[-1]

    def run(dx: int, dy: int) -> int:
        return next(
            n for n in range(len(stones)) if (x + (n + 1) * dx, y + (n + 1) * dy) not in own
        )

    is_exact = rule == "standard" or (rule == "renju" and len(stones) % 2 == 1)
    rows = [1 + run(dx, dy) + run(-dx, -dy) for dx, dy in DIRECTIONS]
    return 5 in rows if is_exact else max(rows) >= 5


def play(players: list[Player], opening: list[Point], starter: int, size: int, rule: str) -> float:
    """The first player's score."""
    programs = [Program(player, size, rule) for player in players]
    judge = Program(players[0], size, rule)
    stones, mover = opening.copy(), starter
    try:
        while len(stones) < min(MOST_STONES, size * size):
            point = programs[mover].move(stones)
            is_foul = rule == "renju" and len(stones) % 2 == 0 and point in judge.fouls(stones)
            if is_foul or point in stones or not all(0 <= line < size for line in point):
                raise RuntimeError(f"{players[mover].command} played {point} after {stones}")
            stones.append(point)
            if has_won(stones, rule):
                return 1 - mover
            mover = 1 - mover
        return 0.5
    finally:
        for program in [*programs, judge]:
            program.end()


def read_openings(path: Path, size: int) -> list[list[Point]]:
    """A line has the stones' offsets from the centre: `0,0, 1,-1`."""
    lines = [line.split(",") for line in path.read_text().splitlines() if line.strip()]
    numbers = [[int(number) + size // 2 for number in line] for line in lines]
    return [list(zip(line[::2], line[1::2], strict=True)) for line in numbers]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commands", nargs=2, metavar="COMMAND")
    parser.add_argument("--openings", type=Path, required=True)
    parser.add_argument("--millis", type=int, nargs=2, default=[ENDLESS_MILLIS] * 2)
    parser.add_argument("--nodes", type=int, nargs=2, default=[0, 0])
    parser.add_argument("--threads", type=int, nargs=2, default=[1, 1])
    parser.add_argument("--rule", choices=RULES, default="freestyle")
    parser.add_argument("--size", type=int, default=15)
    parser.add_argument("--jobs", type=int, default=1, help="games at once")
    given = parser.parse_args()
    terms = zip(given.commands, given.millis, given.nodes, given.threads, strict=True)
    players = [Player(*own) for own in terms]
    if any(player.nodes == 0 and player.millis == ENDLESS_MILLIS for player in players):
        parser.error("give each program a limit, by --millis or --nodes")

    def play_pair(opening: list[Point]) -> list[float]:
        return [play(players, opening, starter, given.size, given.rule) for starter in (0, 1)]

    with ThreadPoolExecutor(given.jobs) as pool:
        pairs = list(pool.map(play_pair, read_openings(given.openings, given.size)))
    scores = [score for pair in pairs for score in pair]
    error = statistics.pstdev(statistics.mean(pair) for pair in pairs) / math.sqrt(len(pairs))
    print(
        f"won {scores.count(1)}, drew {scores.count(0.5)}, lost {scores.count(0)}: "
        f"{statistics.mean(scores):.1%}, with a standard error of {error:.1%}"
    )
    for player in players:
        print(player.summary())


if __name__ == "__main__":
    main()
