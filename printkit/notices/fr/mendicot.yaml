no_match: La carte doit être de même famille, nombre ou action que celle du dessus, ou être un joker.
must_play: Posez une carte ou piochez-en une.
must_drawn: Après avoir pioché, vous pouvez seulement poser la carte piochée ou finir votre tour.
must_name: Annoncez d’abord la famille à suivre.
must_challenge: Piochez les quatre cartes ou lancez un défi. Vous ne pouvez pas les transmettre.
must_deal: La manche est terminée. Distribuez la suivante.
nothing_to_draw: Il ne reste aucune carte à piocher.
early_call: Annoncez « Dernière carte ! » en posant votre avant-dernière carte.
nobody_to_catch: Personne d’autre ne vient d’oublier d’annoncer « Dernière carte ! »
not_discards: Une carte se pose sur la défausse.
