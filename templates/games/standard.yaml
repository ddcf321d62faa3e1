title: Playing cards
description: The standard pack, for any game
extends: pack-standard
players: For any game
kit_size: null

rules:
  pieces: null
