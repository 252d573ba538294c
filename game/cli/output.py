"""Printing for people."""

import sys

INTERRUPTED = 130
"""The exit status after Ctrl-C."""


def show(text: str) -> None:
    """Whatever a pack's names hold, and whatever the output's encoding lacks."""
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    print(text.replace("−", "-").replace("’", "'").encode(encoding, "replace").decode(encoding), flush=True)
