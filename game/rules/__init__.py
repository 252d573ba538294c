"""What the games' rules share: the shape of a rulebook, cards, hands and characters."""
