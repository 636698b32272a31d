"""Reads the fenced blocks of the manual. tests/README.md says what becomes of each."""

import re
import textwrap
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FENCED = re.compile(r"^( *)```(\w*) *(\S*)\n(.*?)^\1```$", re.M | re.S)


@dataclass(frozen=True)
class Block:
    place: str
    language: str
    mark: str  # the word after the language: "", "skip", "output" or a file's name
    text: str


def read_blocks(page: str) -> list[Block]:
    text = (ROOT / page).read_text("utf-8")
    blocks = []
    for match in FENCED.finditer(text):
        line = text.count("\n", 0, match.start()) + 1
        body = textwrap.dedent(match[4]) if match[1] else match[4]
        blocks.append(Block(f"{page}:{line}", match[2], match[3], body))
    if len(re.findall(r"^ *```", text, re.M)) != 2 * len(blocks):
        raise ValueError(f"{page} has a fence that is not closed, or that has too many words")
    return blocks
