"""A file's bytes as text, however an editor or a spreadsheet saved it."""

import re
from codecs import BOM_UTF8

from game.content.problems import Line, Problem
from game.content.words import _
from game.core.errors import BadFile

_ENCODINGS = ["utf_16", "utf_16_le", "utf_16_be", "cp1252", "cp1250"]


def text_of(raw: bytes, name: str, notices: list[Problem] | None = None) -> str:
    """No guess at a code page is sure, so each is added to `notices`."""
    return plain_text(decoded(raw, name, notices)[0])


def plain_text(text: str) -> str:
    return re.sub(r"\r\n?", "\n", text).replace("\N{NO-BREAK SPACE}", " ")


def decoded(raw: bytes, name: str, notices: list[Problem] | None = None) -> tuple[str, str]:
    """Letter for letter, and the encoding to write it back in: its own, unless that is a code page."""
    text = raw.decode("utf-8-sig", "replace")
    encoding = "utf-8-sig" if raw.startswith(BOM_UTF8) else "utf-8"
    if "\0" in text or not raw.endswith(text.encode()):
        from charset_normalizer import from_bytes  # here, since it is slow to import

        guess = from_bytes(raw, cp_isolation=_ENCODINGS, threshold=10, preemptive_behaviour=False).best()
        if guess is None:
            raise BadFile(f"{name} can't be read as text; save it as UTF-8.")
        if notices is not None and guess.encoding.startswith("cp"):
            line = Line(name, len(text[: text.find("\N{REPLACEMENT CHARACTER}") + 1].splitlines()))
            notice = _("this is not Unicode, so it was read as {encoding}; save the file as UTF-8")
            notices.append(Problem(line, notice.format(encoding=guess.encoding.replace("cp", "Windows-"))))
        text, encoding = str(guess), "utf-8-sig" if guess.encoding.startswith("cp") else guess.encoding
    return text, encoding
