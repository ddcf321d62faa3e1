# Traduit par un modèle de langage. Les explications sont dans ../en/printing.yaml.
actual_size: "Imprimez à 100\_% (« taille réelle », sans ajuster à la page)"
offset: "{across:+g} mm en largeur et {down:+g} mm en hauteur"
scale: "{across:.1%} en largeur et {down:.1%} en hauteur"
newer_settings: "{file} vient d’un printkit plus récent. Mettez printkit à jour, ou supprimez le fichier."
damaged_settings: Le fichier {file} est endommagé. Supprimez-le et relancez « printkit calibrate ».
unknown_paper: "Papier inconnu : « {name:.80} ». {suggestion} Un format comme 6x9in ou 60x90mm convient aussi."
unknown_page: "Format de page inconnu : « {name:.80} ». {suggestion} Un format comme 6x9in ou 60x90mm convient aussi."
unknown_card_size: >-
  Format de carte inconnu : « {name:.80} ». {suggestion} Un format comme 6x9in ou 60x90mm convient aussi.
size_needs_unit: Le format « {text} » demande une unité, comme dans {width}x{height}mm ou {width}x{height}in.
size_limits: "Le format « {text} » doit mesurer de 10 mm à 2\_000 mm dans chaque sens."
not_a_length: « {text} » n’est pas une longueur. Écrivez un nombre et une unité (mm, cm, in ou pt), comme 3mm.
not_fixed: « {text} » doit être ici une longueur fixe. Utilisez mm, cm, in ou pt.
not_path_data: « {text:.40} » n’est pas un chemin SVG, comme « M 50 0 L 100 100 H 0 Z ».
