"""Freezing the program, and wrapping it for each system."""

import os
import sys
from pathlib import Path

# Build this checkout, even if another copy of the game is installed.
sys.path.insert(0, str(Path(__file__).resolve().parents[2]))
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
