"""Writes the figures and the chart of docs/performance.md, and reads them back for CI."""

import re
from collections.abc import Mapping, Sequence
from html import escape
from pathlib import Path

DOCS = Path(__file__).resolve().parents[2] / "docs"
PAGE = DOCS / "performance.md"
CHART = DOCS / "performance.svg"

BAR_COLORS = {"woad": "#2b5d9b", "naga": "#d98e32", "Tint": "#8a8f98"}
LEFT, PLOT_WIDTH, BAR, GROUP, TOP = 370, 420, 7, 28, 50


def markdown_table(rows: Sequence[Sequence[str]]) -> str:
    rule = ["---", *["--:"] * (len(rows[0]) - 1)]
    return "".join(f"| {' | '.join(row)} |\n" for row in [rows[0], rule, *rows[1:]])


def write_table(name: str, rows: Sequence[Sequence[str]]) -> None:
    """Replaces the table that follows `<!-- name -->`."""
    marker = f"<!-- {name} -->\n"
    before, after = PAGE.read_text("utf-8").split(marker)
    rest = re.sub(r"\A(\|.*\n)*", "", after)
    PAGE.write_text(before + marker + markdown_table(rows) + rest, "utf-8")


def read_table(name: str) -> list[list[str]]:
    """The table that follows `<!-- name -->`, without its rule."""
    table = PAGE.read_text("utf-8").split(f"<!-- {name} -->\n")[1].split("\n\n")[0]
    head, _, *rows = (
        [cell.strip() for cell in line.split("|")[1:-1]] for line in table.splitlines()
    )
    return [head, *rows]


def recorded_mean(heading: str) -> float:
    rows = read_table("files")
    return float(rows[-1][rows[0].index(heading)].replace(",", ""))


def label(x: float, y: float, text: str, anchor: str = "start", size: int = 11) -> str:
    return (
        f'<text x="{x:.0f}" y="{y}" text-anchor="{anchor}" font-size="{size}">{escape(text)}</text>'
    )


def bar(x: float, y: float, width: float, compiler: str) -> str:
    return (
        f'<rect x="{x}" y="{y}" width="{width:.1f}" height="{BAR}" fill="{BAR_COLORS[compiler]}"/>'
    )


def draw_chart(per_byte: Mapping[str, Mapping[str, float]]) -> None:
    """`per_byte` has, for each file, each compiler's instructions for each byte."""
    scale = PLOT_WIDTH / max(max(values.values()) for values in per_byte.values())
    parts = [label(10, 22, "Instructions for each source byte (shorter is faster)", size=14)]
    for i, compiler in enumerate(BAR_COLORS):
        parts += [bar(LEFT + 80 * i, 33, 20, compiler), label(LEFT + 80 * i + 25, 40, compiler)]
    for row, (name, values) in enumerate(per_byte.items()):
        top = TOP + GROUP * row
        parts.append(label(LEFT - 8, top + 2 * BAR, name, "end"))
        for i, compiler in enumerate(BAR_COLORS):
            y, width = top + (BAR + 1) * i, values[compiler] * scale
            parts.append(bar(LEFT, y, width, compiler))
            parts.append(label(LEFT + width + 3, y + BAR, f"{values[compiler]:,.0f}", size=8))
    size = f'width="{LEFT + PLOT_WIDTH + 40}" height="{TOP + GROUP * len(per_byte) + 6}"'
    head = f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif">'
    background = f'<rect {size} fill="white"/>'
    CHART.write_text("\n".join([head, background, *parts, "</svg>\n"]), "utf-8")
