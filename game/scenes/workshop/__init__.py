"""The workshop: make a card, test it, print it."""
