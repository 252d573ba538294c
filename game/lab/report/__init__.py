"""The balance report: one HTML page that needs no other file, and runs no script."""

from game.lab.report.page import page

__all__ = ["page"]
