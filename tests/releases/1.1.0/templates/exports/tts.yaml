description: Sheets of cards for Tabletop Simulator.
service: Tabletop Simulator
dpi: 300  # at most
bleed: 0mm
sheet: {columns: 10, rows: 7, pixels: 4096}  # each at most
