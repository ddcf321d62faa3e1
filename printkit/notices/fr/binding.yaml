# Traduit par un modèle de langage. Les explications sont dans ../en/binding.yaml.
sheets_without_signatures: "`sheets` donne la taille d’un cahier. Ajoutez `binding=signatures`, ou retirez ce choix."
reversed_without_separate: "`reverse_backs` sert à un second passage. Ajoutez `backs=separate`, ou retirez ce choix."
xfa_form: "{file} est un formulaire XFA, que seul Adobe Reader affiche. Imprimez-le d’abord en PDF depuis ce logiciel."
too_many_pages: "{pages:,} pages, c’est trop pour {binding:@}. Essayez `binding=signatures`."
too_many_to_sew: "{pages:,} pages, c’est trop pour {binding:@}. Scindez le fichier et cousez plusieurs volumes."
sheets: "{pages:#page} sur {sheets:#sheet} ({paper:@})."
sheets_on_right: "{pages:#page} sur {sheets:#sheet} ({paper:@}), reliure à droite."
signatures: "{pages:#page} sur {sheets:#sheet} ({paper:@}), en {signatures:#signature} de {most:#sheet} au plus."
signatures_on_right: >-
  {pages:#page} sur {sheets:#sheet} ({paper:@}), en {signatures:#signature} de {most:#sheet} au plus, reliure à
  droite.
print_duplex: "{actual_size}, en recto verso, en retournant sur le bord {flip:@}."
print_separate_backs: >-
  {actual_size} le premier fichier. Retournez ensuite les feuilles sur le bord {flip:@} et imprimez les versos, en
  commençant par la première (`reverse_backs` inverse l’ordre). Essayez d’abord avec une feuille.
print_reversed_backs: >-
  {actual_size} le premier fichier. Retournez ensuite les feuilles sur le bord {flip:@} et imprimez les versos, en
  commençant par la dernière. Essayez d’abord avec une feuille.
instructions: "{text:@}"
trim: Coupez le papier en trop en suivant les repères d’angle.
