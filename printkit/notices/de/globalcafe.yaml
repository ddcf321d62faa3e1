wrong_board: "{title} lässt sich nur am Bildschirm spielen, wenn jeder Tisch eine Nation hat und jeder Stuhl an einem Tisch steht."
wrong_stool: "die Notiz jedes Barhockers muss seine Punkte nennen, etwa +1 oder -2, und nicht „{text:.60}“."
chair_taken: Dieser Stuhl ist besetzt. Tauschen lässt sich nur ein Joker.
wrong_nation: Ein Gast muss zur Nation eines Tisches an seinem Stuhl gehören.
too_many_ladies: Das wären zu viele Damen an einem Tisch. Zwei brauchen einen Herrn, und drei sind nie erlaubt.
too_many_men: Das wären zu viele Herren an einem Tisch. Zwei brauchen eine Dame, und drei sind nie erlaubt.
alone: Dieser Gast säße allein, und keiner deiner anderen Gäste könnte dazukommen.
second_alone: Dein zweiter Gast darf nicht allein sitzen.
must_join: Dein erster Gast sitzt allein, also muss dein zweiter dazukommen.
one_thing: Hast du einen Gast platziert, darfst du nur noch einen zweiten platzieren.
must_move: Platziere einen Gast, setze einen an die Bar oder tausche einen Joker. Passen darfst du nur, wenn nichts davon geht.
joker_at_bar: Ein Joker geht nie an die Bar.
joker_for_joker: Ein Joker lässt sich nicht gegen einen anderen Joker tauschen.
wrong_sex: Ein Joker lässt sich nur gegen einen Gast desselben Geschlechts tauschen.
no_chair: Für diesen Gast gibt es gerade weder Stuhl noch Barhocker.
not_next_stool: Ein Gast kommt auf einen Stuhl oder auf den nächsten freien Barhocker.
