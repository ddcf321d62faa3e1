with: [game, cloth]
