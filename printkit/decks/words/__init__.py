"""A game's rules in words, for its kit and the pages of its deals."""
