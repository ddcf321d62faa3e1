# Traduit par un modèle de langage. Les explications sont dans ../en/checklist.yaml.
heading: "Les exigences de {service} :"
met: "  conforme : {fact}"
not_met: "  NON CONFORME : {fact}"
form: "Dans son formulaire, choisissez : {size}, {stock}, sans fond perdu, broché."
inches: "{width:g} × {height:g} po"
stock_white: impression en {ink:@} sur papier blanc
stock_cream: impression en {ink:@} sur papier crème
stock_standard_colour: couleur standard sur papier blanc
stock_premium_colour: couleur premium sur papier blanc
page_size: pages de {size}
length: "{pages:,} pages, pour {least} à {most:,} acceptées"
colour_on_cream: couleur sur papier crème
margins: marges d’au moins {outer:g} po, et de {inner:g} po côté reliure
type: polices incorporées, aucun texte sous {smallest:.3g} pt
inks: "traits à partir de {line:g} pt, gris à partir de {grey:g}\_%"
picture: "{name} à {dpi} ppp"
cover: une couverture de {size} avec un dos de {spine:.3f} po
cover_with_plain_spine: une couverture de {size} avec un dos de {spine:.3f} po (sans texte)
own_pages: les polices, le texte, les traits, les gris et les images de {name}
has_small_type: "du texte de {found:.2g} pt à la page {number} de {name}, pour un minimum de {least:g} pt"
has_thin_line: "un trait de {found:.2g} pt à la page {number} de {name}, pour un minimum de {least:g} pt"
has_low_resolution: "une image à {found:.0f} ppp à la page {number} de {name}, pour un minimum de {least} ppp"
has_pale_grey: "un gris sous {least:g}\_% à la page {number} de {name}"
has_transparency: "de la transparence à la page {number} de {name}"
has_colour: "de la couleur à la page {number} de {name}, dans un livre à l’encre noire"
size_not_offered: "{service} n’imprime pas de pages de {size}. Ses formats les plus proches sont {nearest:and}."
size_out_of_range: "{service} n’imprime pas de pages de {size}. Ses formats vont de {smallest} à {largest}."
colour_needs_white: >-
  {service} n’imprime en couleur que sur papier blanc. Choisissez `stock=premium colour` ou `ink=black`.
wrong_length: >-
  Ce livre a {pages:,} pages, or {service} en accepte de {least} à {most:,} en {size} ({stock}). Changez sa
  longueur, ou `stock`.
fonts_not_embedded: >-
  La page {number} de {file} n’incorpore pas {fonts:and}, or {service} n’accepte que les polices incorporées.
  Réexportez le fichier avec ses polices, ou en PDF/A.
own_small_type: >-
  La page {number} de {file} s’imprime avec du texte de {found:.2g} pt, or {service} demande au moins {least:g} pt.
own_thin_line: >-
  La page {number} de {file} s’imprime avec un trait de {found:.2g} pt, or {service} demande au moins {least:g} pt.
own_low_resolution: >-
  La page {number} de {file} s’imprime avec une image à {found:.0f} ppp, or {service} en demande {least}.
own_pale_grey:
  "La page {number} de {file} contient un gris de moins de {least:g}\_%, que {service} risque de ne pas imprimer."
own_colour: "La page {number} de {file} est en couleur, et {service} l’imprimera en gris. Exportez-la en niveaux de gris pour voir le résultat, ou utilisez `ink=colour`."
own_transparency: >-
  La page {number} de {file} contient de la transparence, que {service} risque de mal imprimer. Exportez le fichier
  aplati, par exemple en PDF/A-1.
small_type: >-
  Du texte fait {smallest:.3g} pt, or {service} demande au moins {least:g} pt. Augmentez « smallest_text » dans le
  thème.
pale_grey:
  "Une maquette utilise le gris {colour}, or {service} demande des gris d’au moins {least:g}\_%. Foncez-le, ou
  utilisez le « tint » du thème."
low_resolution: >-
  {file} s’imprime à {dpi} ppp, or {service} en demande {least}, soit {width:,.0f} × {height:,.0f} pixels.
zoomed_picture: >-
  L’image {file} est agrandie : elle s’imprime à {dpi} ppp, or {service} en demande {least}. Réduisez le zoom, ou
  prenez une image de {width:,.0f} × {height:,.0f} pixels.
