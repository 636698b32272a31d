"""Parses and resolves the program that each transform leaves. recheck_worker.c does the work."""

from collections.abc import Sequence

from runner.worker import Build, reply_text, run_worker


def recheck(build: Build, dumps: Sequence[bytes]) -> list[str]:
    """What is wrong in each dump of all the transforms, or ""."""
    replies = run_worker(build, "recheck_worker", [[dump + b"\0"] for dump in dumps])
    return [reply_text(reply) for reply in replies]
