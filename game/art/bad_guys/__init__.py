"""Bad Guys' look: its colours and names, its hexes and tokens, and the cards that explain them."""
