wrong_board: "{title} ne peut se jouer à l’écran que si chaque table a un pays et si chaque chaise est voisine d’une table."
wrong_stool: "la note de chaque tabouret doit donner ses points, comme +1 ou -2, et non « {text:.60} »."
chair_taken: Cette chaise est prise. Seul un joker peut être échangé.
wrong_nation: Un client doit être du pays d’une table voisine de sa chaise.
too_many_ladies: Il y aurait trop de dames à une table. Pour deux, il faut un monsieur, et trois ne sont jamais permises.
too_many_men: Il y aurait trop de messieurs à une table. Pour deux, il faut une dame, et trois ne sont jamais permis.
alone: Ce client serait seul, et aucun autre de vos clients ne pourrait le rejoindre.
second_alone: Votre second client ne peut pas être seul.
must_join: Votre premier client est seul, donc le second doit le rejoindre.
one_thing: Après avoir assis un client, vous pouvez seulement en asseoir un second.
must_move: Asseyez un client, placez-en un au bar ou échangez un joker. Vous ne pouvez passer que si rien de cela n’est possible.
joker_at_bar: Un joker ne va jamais au bar.
joker_for_joker: Un joker ne s’échange pas contre un autre joker.
wrong_sex: Un joker ne s’échange que contre un client du même sexe.
no_chair: Aucune chaise ni aucun tabouret ne peut accueillir ce client pour l’instant.
not_next_stool: Un client va sur une chaise ou sur le prochain tabouret libre.
