with: game
flags:
  joins_left: another tile lies to the left
  joins_right: another lies to the right
  joins_above: another lies above
  joins_below: another lies below
