extends: en
locale: it
letters: {A: A, J: F, Q: D, K: R}
level: {easy: Facile, medium: Medio, hard: Difficile, expert: Esperto}
sheet:
  cards_to_place: Carte da sistemare
  cards_with_spares: Carte da sistemare (alcune avanzano)
  solution_on_page: Soluzione a pagina {solution_page}
kit:
  cards: {one: una carta, other: "{count} carte"}
