description: Outlines in place of solid areas.
low_ink: yes
colours:
  tint: white
