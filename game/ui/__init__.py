"""The window: gesture → move → rules → events and a view → animation."""
