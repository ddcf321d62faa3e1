# Von einem Sprachmodell übersetzt. Erläuterungen stehen in ../en/play.yaml.
no_rules: >-
  {title} lässt sich nicht austeilen und spielen, weil seinen Plätzen „play“ fehlt. Das geht nur bei einer Patience
  mit „play“ und „win“.
place_without_play: >-
  dem Platz „{place}“ fehlt „play“. Darf seine oberste Karte gespielt und nichts darauf gelegt werden, schreibe
  „play: {{take: top}}“.
no_win: "die Plätze haben „play“, aber der Schlüssel „win“ fehlt. Schreibe etwa „win: {{all_on: foundations}}“."
one_goal: "„win“ braucht genau einen Schlüssel: {keys:'or'}. Setze einen geerbten auf null."
needs_key: „{name}“ bedeutet ohne „{other}“ nichts.
contradiction: „{name}“ widerspricht „{other}“ bei diesem Platz. Ändere eines von beiden, oder setze es auf null.
wrong_build: "„build“ ist „any“ oder etwas wie {{step: -1, suit: same}}, nicht „{name:.60}“."
wrong_redeals: Möglich ist eine Zahl von 0 bis 99 oder „unlimited“.
no_pairs: Sorten können sich nur abwechseln, wenn jede bei „pair“ 1 oder 2 hat.
nothing_dealt: "„empty: dealt“ nimmt den Wert einer Karte, die auf diesen Platz ausgeteilt wird, aber er bekommt keine."
over_capacity: der Platz bekommt {dealt:#card}, mehr als „capacity“ erlaubt.
too_few_of_rank: der Kartensatz hat zu wenige Karten mit dem Wert {rank}, um diese Plätze zu beginnen.
wrong_turn: „turn“ darf nur ein Stapel haben, und er führt auf einen anderen Stapel ohne „capacity“.
gaps_need_single_cards: ein Platz mit „gaps“ bekommt höchstens eine Karte, und zwar offen.
runs_need_gaps: „gaps“ und „in_runs“ gehören zusammen, in einem Spiel mit nur einer Art von Platz.
runs_need_suits: „in_runs“ braucht in jeder Sorte eine Karte von jedem Wert.
cannot_clear: der Platz „{place}“ lässt sich nicht leeren, weil keine Karte von ihm genommen werden darf.
no_room: das Spiel ist nicht zu gewinnen, weil seine Regeln dort nur Platz für {room:#card} von {cards} lassen.
too_big: eine Patience darf bis zu {cards} Karten und {piles} Plätze haben.
wrong_number: Die Partien sind von {least} bis {most:,} nummeriert. Eine Partie {count} gibt es nicht.
stale_play: >-
  {title} ändert den Text von „rules“, aber bei keinem Platz „play“. Seine Partien folgen daher den geerbten Regeln.
no_such_level: "{title} hat zu wenige Partien der Stufe {level:@}, um sie anzubieten. Wähle {levels:@or}."
fewer_levels: "{title} hat weniger als drei Stufen, weil fast alle eingestuften Partien die Stufe {levels:@or} haben."
no_levels: "{title} hat keine Stufen, weil zu wenige Partien aufgehen, wenn man nur die offenen Karten sieht."
too_few_deals: >-
  Unter {tried:,} Partien von {title} in Folge fand sich keine, die wie gewünscht aufgeht. Wie viele aufgehen, zeigt
  „printkit odds“.
