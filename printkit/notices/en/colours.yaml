# Colours that a user names.
unknown: Unknown colour '{name}'. {suggestion} A hex code such as "#c00000" also works.
