"""What the routes of Play build on: the rules of the open games, and a match as piles of cards."""
