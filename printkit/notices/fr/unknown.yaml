# Traduit par un modèle de langage. Les explications sont dans ../en/unknown.yaml.
did_you_mean: Vouliez-vous dire « {name} » ?
choose_from: "Choix possibles : {names:commas}."
many_choices: Il y a {count:,} choix possibles, dont {names:commas}.
no_choices: Il n’y a aucun choix possible.
value: "Valeur inconnue pour « {key} » : « {name:.80} ». {suggestion}"
kind: "Type de grille inconnu : « {name:.80} ». {suggestion}"
command: "Commande inconnue : « {name:.80} ». {suggestion}"
binding: "Reliure inconnue : « {name:.80} ». {suggestion}"
book: "Livre inconnu : « {name:.80} ». {suggestion}"
export: "Export inconnu : « {name:.80} ». {suggestion}"
fit: "Ajustement inconnu : « {name:.80} ». {suggestion}"
flip: "Bord de retournement inconnu : « {name:.80} ». {suggestion}"
game: "Jeu inconnu : « {name:.80} ». {suggestion}"
language: "Langue inconnue : « {name:.80} ». {suggestion}"
layout: "Maquette inconnue : « {name:.80} ». {suggestion}"
level: "Niveau inconnu : « {name:.80} ». {suggestion}"
name: "Nom inconnu : « {name:.80} ». {suggestion}"
part: "Élément inconnu : « {name:.80} ». {suggestion}"
sheet: "Feuille inconnue : « {name:.80} ». {suggestion}"
starter: "Modèle de départ inconnu : « {name:.80} ». {suggestion}"
template: "Modèle inconnu : « {name:.80} ». {suggestion}"
theme: "Thème inconnu : « {name:.80} ». {suggestion}"
