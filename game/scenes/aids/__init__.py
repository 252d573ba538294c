"""What a table has beside the game itself."""
