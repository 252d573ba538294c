game: matchsticks
name: Standard
sticks: 11
