# Traduit par un modèle de langage. Les explications sont dans ../en/colours.yaml.
unknown: "Couleur inconnue : « {name} ». {suggestion} Un code hexadécimal comme \"#c00000\" convient aussi."
