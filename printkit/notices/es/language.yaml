# Traducido por un modelo de lenguaje. Las explicaciones están en ../en/language.yaml.
no_message: ningún mensaje se llama «{name}». {suggestion}
missing_messages: >-
  {file} no incluye {missing:,} de los {total:#message}, como «{name}». Lo que falta se toma de {fallback}.
unknown_locale: >-
  «{locale:.40}» no es un código de idioma conocido. Indica uno como it o pt-BR, o el de un idioma con los mismos
  plurales.
bad_spine: «spine» debe ser down o up, según el sentido de lectura.
bad_letters: "«letters» debe tener esta forma: {{A: A, J: B, Q: D, K: K}}."
bad_letter: «{rank}» debe tener una o dos letras.
shared_letter: cada valor necesita su propia letra, pero son {letters:and}.
unused: «{name}» no se imprime en ningún sitio.
unused_typo: «{name}» no se imprime en ningún sitio. ¿Querías decir «{nearest}»?
not_a_group: «{name}» debe contener mensajes, como «{example}».
not_a_list: «{name}» debe ser una lista de {count}, como en inglés.
not_text: >-
  «{name}» debe ser texto. Si lleva dos puntos o empieza por un corchete o una llave, ponlo entre comillas rectas.
not_plural: «{name}» es igual para cualquier número, así que no tiene formas de plural.
needs_other: «{name}» necesita la forma «other», y puede tener también {forms:or}.
unknown_form: «{form}» no es una forma de plural. {suggestion}
unknown_blank: «{name}» no tiene la variable {{{blank:.40}}}. {suggestion}
no_blanks: «{name}» no tiene la variable {{{blank:.40}}}, ni ninguna otra.
blank_left_out: «{name}» omite {{{blank}}}, que sí está en inglés.
lone_brace: "en «{name}» hay una llave sin pareja. Una variable se escribe así: {{name}}."
