"""Tools for studying the games without a window."""
