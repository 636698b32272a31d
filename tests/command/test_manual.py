"""The manual's pages on the command and on reflection are true."""

import os
import re
import shlex
import subprocess

from command.support import ROOT, WOAD, CommandTest


def blocks(page: str, language: str) -> list[str]:
    return re.findall(f"(?ms)^```{language}\n(.*?)^```", (ROOT / "docs" / page).read_text())


def flags_in(text: str) -> set[str]:
    return set(re.findall(r"(?<![\w-])--[a-z][a-z-]*", text))


class Manual(CommandTest):
    def shell(self, script: str) -> str:
        environment = {**os.environ, "PATH": f"{WOAD.parent}{os.pathsep}{os.environ['PATH']}"}
        return subprocess.check_output(
            ["sh", "-ec", script], cwd=self.folder, env=environment
        ).decode()

    def test_the_page_and_the_man_page_have_the_flags_that_help_has(self) -> None:
        flags = flags_in(self.woad("--help").stdout.decode())
        self.assertEqual(flags_in((ROOT / "docs/command.md").read_text()), flags)
        self.assertEqual(flags_in((ROOT / "docs/woad.1").read_text().replace("\\-", "-")), flags)

    def test_the_commands_write_what_they_say(self) -> None:
        self.write("blur.wgsl", blocks("command.md", "wgsl")[0])
        self.assertIn("fn main(", self.shell(blocks("command.md", "sh")[0]))
        self.assertEqual(
            self.files(),
            [
                "blur.h",
                "blur.spv",
                "blur.wgsl",
                "out/blur.main.json",
                "out/blur.main.spv",
                "wide.spv",
            ],
        )

    def test_the_messages(self) -> None:
        self.write("typo.wgsl", "fn f() {\n  let x = raduis;\n}\n")
        for form in "text", "json":
            text = self.messages("typo.wgsl", "--diagnostics", form, status=1)
            self.assertEqual(text, blocks("command.md", form)[0])

    def test_the_reflection(self) -> None:
        self.write("tint.wgsl", blocks("reflection.md", "wgsl")[0])
        printed = self.shell(blocks("reflection.md", "sh")[0])
        self.assertEqual(printed, blocks("reflection.md", "json")[0])

    def test_the_c_compiles(self) -> None:
        self.write("example.c", blocks("reflection.md", "c")[0])
        self.shell(f"${{CC:-cc}} -Wall -Werror -c example.c -I {shlex.quote(str(ROOT / 'api'))}")
        self.assertIn("example.o", self.files())
