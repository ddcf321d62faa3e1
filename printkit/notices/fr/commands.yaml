# Traduit par un modèle de langage. Les explications sont dans ../en/commands.yaml.
offset_saved: Désormais, les dos retournés sur le bord {flip:@} sont décalés de {offset}.
scale_saved: Désormais, les paquets et les kits compensent une impression à {scale}.
paper_saved: Désormais, le papier habituel est {paper:@}.
paper_forgotten: Désormais, le papier habituel est celui de votre système.
explain_needs_pages: >-
  `explain` dessine des pages, et le format {format} n’en a pas. Créez un PDF, ou retirez `output` pour obtenir du
  texte.
with_solutions: "{total:#puzzle} avec solution."
