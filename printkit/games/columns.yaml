# Words that people use in tables of cards, in English, German, Spanish and French. Accents may be left off.

# The headings that stand for each column. Of two in one table, the one that is listed first is taken.
headings:
  title: [name, card name, card title, titel, kartenname, título, nombre, titre, nom]
  front:
    [question, questions, term, terms, word, words, prompt, front side, side 1, side a, card,
     vorderseite, vorne, frage, fragen, begriff, wort, vokabel, karte,
     anverso, frente, pregunta, preguntas, término, palabra, carta, tarjeta,
     recto, terme, mot, carte]
  text:
    [description, card text, rules text, rules, effect, ability, body,
     beschreibung, kartentext, effekt, texto, descripción, efecto, texte, effet]
  back:
    [answer, answers, definition, definitions, meaning, translation, back side, side 2, side b, reverse,
     rückseite, rueckseite, hinten, antwort, antworten, bedeutung, übersetzung, uebersetzung, lösung,
     reverso, dorso, respuesta, respuestas, definición, significado, traducción,
     verso, réponse, réponses, définition, traduction]
  copies:
    [count, qty, qty., quantity, card count, anzahl, kopien, exemplare, stück, menge,
     copias, cantidad, ejemplares, quantité, qté, exemplaires]
  picture: [image, images, img, photo, artwork, illustration, bild, foto, imagen, ilustración]
  colour: [farbe, couleur]

# The names of the inks, for the column `colour`.
colours:
  black: [schwarz, negro, noir]
  grey: [grau, gris]
  red: [rot, rojo, rouge]
  orange: [naranja]
  brown: [braun, marrón, brun]
  yellow: [gelb, amarillo, jaune]
  green: [grün, verde, vert]
  teal: [türkis, turquesa]
  blue: [blau, azul, bleu]
  purple: [lila, violett, morado, violeta]
  pink: [rosa, rose]
