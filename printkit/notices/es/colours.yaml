# Traducido por un modelo de lenguaje. Las explicaciones están en ../en/colours.yaml.
unknown: "Color desconocido: «{name}». {suggestion} También vale un código hexadecimal como \"#c00000\"."
