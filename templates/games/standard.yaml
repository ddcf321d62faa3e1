title: Playing cards
description: !say standard_pack.description
extends: pack-standard
players: !say standard_pack.players
kit_size: null

rules:
  pieces: null
