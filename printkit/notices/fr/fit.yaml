# Traduit par un modèle de langage. Les explications sont dans ../en/fit.yaml.
try: "{problem} Vous pouvez {suggestions:or}."
text: Même en {points:.3g} pt, « {text} » demande plus de place que n’en offre {part} ({room:@}).
content: En {points:.3g} pt, le contenu demande plus de place que n’en offre {part} ({room:@}).
text_in_box: >-
  cadre « {box} » : même en {points:.3g} pt, « {text} » demande plus de place que n’en offre {part} ({room:@}).
content_in_box: >-
  cadre « {box} » : en {points:.3g} pt, le contenu demande plus de place que n’en offre {part} ({room:@}).
other_sizes: changer les dimensions de cette maquette
shorter_text: raccourcir le texte
shorter: raccourcir {change}
lower: réduire {change}
larger: choisir un format plus grand dans {change}
smaller_type: choisir dans {change} un texte plus petit
another: changer {change}
without: retirer {change}
