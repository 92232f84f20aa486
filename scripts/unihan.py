"""Which hanzi the program knows, from the Unihan database. Needs Debian's unicode-data."""

import bz2
from collections import defaultdict
from pathlib import Path

FOLDER = Path("/usr/share/unicode")
PARTS = ("Readings", "OtherMappings", "DictionaryLikeData")
# Unihan grades hanzi from 1 to 5, by their use in traditional Chinese. The last would add 46 kB.
COMMON_GRADES = ("1", "2", "3", "4")

Fields = dict[str, str]


def read() -> dict[str, Fields]:
    entries: dict[str, Fields] = defaultdict(dict)
    for part in PARTS:
        with bz2.open(FOLDER / f"Unihan_{part}.txt.bz2", "rt", encoding="utf-8") as lines:
            for line in lines:
                if line.startswith("U+"):
                    code, field, value = line.rstrip("\n").split("\t")
                    entries[chr(int(code.removeprefix("U+"), 16))][field] = value
    return entries


def simplified(entries: dict[str, Fields]) -> list[str]:
    """GB2312, and then the rest of the 通用规范汉字表. Each has its common hanzi first."""
    codes = (bytes([row, cell]) for row in range(0xB0, 0xF8) for cell in range(0xA1, 0xFF))
    gb2312 = [hanzi for code in codes if (hanzi := code.decode("gb2312", errors="ignore"))]
    standard = [hanzi for hanzi, fields in entries.items() if "kTGH" in fields]
    standard.sort(key=lambda hanzi: int(entries[hanzi]["kTGH"].removeprefix("2013:")))
    return list(dict.fromkeys(gb2312 + standard))


def traditional_and_japanese(entries: dict[str, Fields]) -> set[str]:
    """Japan's jōyō kanji, and the commonest hanzi of traditional Chinese."""
    return {
        hanzi
        for hanzi, fields in entries.items()
        if fields.get("kFrequency") in COMMON_GRADES or fields.get("kJoyoKanji") == "2010"
    }
