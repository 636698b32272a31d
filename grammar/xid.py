#!/usr/bin/env python3
"""Prints grammar/xid.inc. Run it with Python 3.11, whose Unicode is the one that WGSL names."""

import sys
import textwrap
import unicodedata

VERSION = "14.0.0"


def word_class(character: str) -> int:
    """The WordClass of word.c. Python's own identifiers follow XID, with the underscore too."""
    return 2 if character.isidentifier() else 1 if f"a{character}".isidentifier() else 0


def runs() -> list[str]:
    classes = [word_class(chr(code)) for code in range(sys.maxunicode + 1)]
    return [
        f"{code << 2 | kind:#x},"
        for code, kind in enumerate(classes)
        if code == 0 or kind != classes[code - 1]
    ]


if __name__ == "__main__":
    if unicodedata.unidata_version != VERSION:
        sys.exit(f"this Python has Unicode {unicodedata.unidata_version}, not {VERSION}")
    print(f"// Made by xid.py from the Unicode Character Database {VERSION}. Do not edit.")
    print(textwrap.fill(" ".join(runs()), 100))
