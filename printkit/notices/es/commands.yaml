# Traducido por un modelo de lenguaje. Las explicaciones están en ../en/commands.yaml.
offset_saved: Desde ahora, los dorsos que se voltean por el borde {flip:@} se desplazan {offset}.
scale_saved: "Desde ahora, las barajas y los kits compensan esta escala de impresión: {scale}."
paper_saved: Desde ahora, el papel habitual es {paper:@}.
paper_forgotten: Desde ahora, el papel habitual es el de tu sistema.
explain_needs_pages: >-
  `explain` dibuja páginas, y el formato {format} no las tiene. Crea un PDF, o quita `output` para obtener texto.
with_solutions: "{total:#puzzle} con solución."
