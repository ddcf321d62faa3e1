description: Pictures for MakePlayingCards. A poker card is 822 x 1122 pixels.
service: MakePlayingCards
dpi: 300
bleed: 0.12in  # 36 pixels
