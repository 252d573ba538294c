"""Editing a pack in place, so that its files can still be edited by hand."""
