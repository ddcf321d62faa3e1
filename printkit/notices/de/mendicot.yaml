no_match: Eine Karte muss in Farbe, Zahl oder Aktion zur obersten passen oder ein Joker sein.
must_play: Spiele eine Karte oder ziehe eine.
must_drawn: Nach dem Ziehen darfst du nur die gezogene Karte spielen oder deinen Zug beenden.
must_name: Bestimme zuerst die Farbe, die folgen muss.
must_challenge: Ziehe die vier Karten oder zweifle an. Weitergeben kannst du sie nicht.
must_deal: Die Runde ist zu Ende. Gib für die nächste.
nothing_to_draw: Es ist keine Karte mehr zum Ziehen da.
early_call: Rufe „Letzte Karte!“, wenn du deine vorletzte spielst.
nobody_to_catch: Niemand sonst hat gerade vergessen, „Letzte Karte!“ zu rufen.
not_discards: Eine Karte wird auf die Ablage gespielt.
