# Traducido por un modelo de lenguaje. Las explicaciones están en ../en/unknown.yaml.
did_you_mean: ¿Querías decir «{name}»?
choose_from: "Elige entre: {names:commas}."
many_choices: Hay {count:,} para elegir, como {names:commas}.
no_choices: No hay nada para elegir.
value: "Valor desconocido para «{key}»: «{name:.80}». {suggestion}"
kind: "Tipo de pasatiempo desconocido: «{name:.80}». {suggestion}"
command: "Comando desconocido: «{name:.80}». {suggestion}"
binding: "Encuadernación desconocida: «{name:.80}». {suggestion}"
book: "Libro desconocido: «{name:.80}». {suggestion}"
export: "Exportación desconocida: «{name:.80}». {suggestion}"
fit: "Ajuste desconocido: «{name:.80}». {suggestion}"
flip: "Borde de volteo desconocido: «{name:.80}». {suggestion}"
game: "Juego desconocido: «{name:.80}». {suggestion}"
language: "Idioma desconocido: «{name:.80}». {suggestion}"
layout: "Diseño desconocido: «{name:.80}». {suggestion}"
level: "Nivel desconocido: «{name:.80}». {suggestion}"
name: "Nombre desconocido: «{name:.80}». {suggestion}"
part: "Parte desconocida: «{name:.80}». {suggestion}"
sheet: "Hoja desconocida: «{name:.80}». {suggestion}"
starter: "Plantilla inicial desconocida: «{name:.80}». {suggestion}"
template: "Plantilla desconocida: «{name:.80}». {suggestion}"
theme: "Tema desconocido: «{name:.80}». {suggestion}"
