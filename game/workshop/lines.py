"""A file's text, to be changed and then saved in the manner that it was."""

import re


class Lines:
    def __init__(self, text: str, encoding: str) -> None:
        self.newline = found[0] if (found := re.search(r"\r\n?|\n", text)) else "\n"
        self._encoding, self._is_open_ended = encoding, not text.endswith(("\n", "\r"))
        self.text = text + self.newline * self._is_open_ended
        """Even its last line has an ending."""

    @property
    def each(self) -> list[str]:
        """With their endings."""
        return re.findall(r"[^\r\n]*(?:\r\n?|\n)", self.text)

    def encoded(self, text: str) -> bytes:
        return (text.removesuffix(self.newline) if self._is_open_ended else text).encode(self._encoding)
