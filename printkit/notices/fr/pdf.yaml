# Traduit par un modèle de langage. Les explications sont dans ../en/pdf.yaml.
no_glyph: Aucune police ne contient {character}. Retirez-le, ou choisissez dans `font` une police qui le contient.
character: le caractère « {char} » (U+{number:04X} {name})
hidden_character: le caractère invisible (U+{number:04X} {name})
font_package_missing: Le paquet de polices {package} est absent. Réinstallez printkit.
borrowed_fonts:
  one: "Une police installée a été empruntée : {fonts:and}. Pour en choisir une autre, utilisez `font`."
  other: "Des polices installées ont été empruntées : {fonts:and}. Pour en choisir d’autres, utilisez `font`."
font_for: "{name} (pour {uses:and})"
han: les caractères chinois
kana: les kana japonais
hangul: les lettres coréennes
font_not_installed: >-
  Aucune police installée ne s’appelle « {name:.80} ». {suggestion} Le chemin d’un fichier de police convient aussi.
font_licence: La licence de cette police interdit de l’incorporer. Vérifiez avant de partager le PDF.
unusable_font: >-
  Impossible d’utiliser la police {file} : {reason}. Donnez une police vectorielle .ttf, .otf, .ttc, .woff ou
  .woff2.
font_damaged: le fichier est endommagé, ou n’est pas une police
font_too_large: décompressée, elle dépasse la limite de {megabytes} Mo
font_of_other_kind: c’est un fichier de type {kind}
font_of_pictures: ses caractères sont des images, comme dans les polices d’émojis en couleur, et non des contours
too_many_pixels: "{file} dépasse la limite de {limit:,} pixels. Réduisez l’image."
not_a_picture: "{file} n’est pas une image que printkit sait lire. Enregistrez-la en JPEG ou en PNG."
damaged_picture: L’image {file} est endommagée ({reason}). Réenregistrez-la en JPEG ou en PNG.
needs_heic: >-
  {file} est une image HEIC, que printkit ne lit qu’avec son extension heic. Lancez pip install ".[heic]" dans votre
  clone de printkit, ou enregistrez l’image en JPEG ou en PNG.
small_picture: >-
  L’image {file} est petite : elle s’imprime à {dpi:.0f} ppp et risque d’être floue. Prenez-en une d’au moins
  {least} ppp à cette taille.
zoomed_picture: >-
  L’image {file} est agrandie : elle s’imprime à {dpi:.0f} ppp et risque d’être floue. Réduisez le zoom, ou
  prenez-en une plus grande, pour atteindre {least} ppp.
too_costly:
  "Dessiner {file} dépasse la limite de {seconds:.1f} secondes ou de {megabytes:,.0f} Mo de mémoire. Enregistrez
  l’image en PNG ou en JPEG, avec au plus 4\_000 pixels de côté."
svg_too_large: Le dessin dépasse la limite de {megabytes} Mo pour un SVG. Enregistrez-le en PNG.
svg_too_deep: Le dessin dépasse la limite de {limit} groupes imbriqués pour un SVG. Enregistrez-le en PNG.
svg_flowed_text: >-
  Le texte « {text:.40} » est du texte encadré ou du HTML, que printkit ne sait pas dessiner. Convertissez-le en
  texte simple ou en chemins, ou enregistrez le dessin en PNG.
svg_colour: >-
  La couleur « {colour:.60} » ne peut pas être déterminée. Mettez-y une couleur simple, ou enregistrez le dessin en
  PNG.
svg_link: >-
  Le dessin renvoie à « {target:.80} », or printkit n’ouvre rien à la demande d’un SVG. Incorporez cet élément, ou
  enregistrez le dessin en PNG.
svg_damaged_picture: >-
  Une image du dessin est endommagée, ou n’est pas en JPEG, PNG, GIF ou WebP. Enregistrez le dessin en PNG.
no_transparency: Un service d’impression n’accepte pas la transparence. Retirez « opacity » de la maquette.
png_too_large: À {dpi} ppp, une page dépasse la limite de {limit:,} pixels. Réduisez `dpi`.
not_a_pdf: "{file} n’est pas un fichier PDF."
no_pages: "{file} n’a aucune page."
damaged: Le fichier {file} est endommagé ou incomplet. Enregistrez-le ou téléchargez-le de nouveau.
repaired: >-
  Le fichier {file} est endommagé ou incomplet. Il a été réparé comme le ferait un lecteur de PDF : vérifiez qu’il
  ne manque rien.
needs_password: >-
  Le fichier {file} est chiffré et demande un mot de passe. Enregistrez une copie sans mot de passe, et utilisez-la.
locked: Le fichier {file} est chiffré pour une personne ou un logiciel précis. Utilisez une copie non chiffrée.
on_pages:
  one: la page {numbers:and}
  other: les pages {numbers:and}
markup_unprinted: >-
  Sur {pages} de {file}, une annotation ou un champ rempli est réglé pour ne pas s’imprimer, et a été omis. Si vous
  en avez besoin, aplatissez le fichier dans un lecteur de PDF, et reliez cette copie.
markup_undrawn: >-
  Sur {pages} de {file}, une annotation ou un champ rempli n’a pas pu être dessiné. Imprimez le fichier en PDF
  depuis un lecteur, et reliez cette copie.
markup_misspelt: >-
  Sur {pages} de {file}, du texte saisi contient des lettres absentes de sa police. Imprimez le fichier en PDF
  depuis un lecteur, et reliez cette copie.
