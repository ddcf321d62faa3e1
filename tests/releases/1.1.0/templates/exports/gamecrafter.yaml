description: Pictures for The Game Crafter. A poker card is 825 x 1125 pixels.
service: The Game Crafter
dpi: 300
bleed: 0.125in  # 37.5 pixels
