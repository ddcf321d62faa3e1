# Faults in a game's file.
wrong_board: "{title} cannot be played on screen unless each table has a nation and each chair is beside a table."
wrong_stool: "each stool's note must be its points, such as +1 or -2, and not '{text:.60}'."

# The rule that forbids a move in GlobalCafe.
chair_taken: That chair is taken. Only a joker can be swapped.
wrong_nation: A guest must match the nation of a table beside their chair.
too_many_ladies: That would make too many ladies at a table. Two need a gentleman, and three are never allowed.
too_many_men: That would make too many gentlemen at a table. Two need a lady, and three are never allowed.
alone: That guest would sit alone, and no other guest of yours could join them.
second_alone: Your second guest may not sit alone.
must_join: Your first guest is alone, so your second must join them.
one_thing: Once you have seated a guest, you may only seat one more.
must_move: Seat a guest, put one at the bar or swap a joker. You may pass only if you can do none of these.
joker_at_bar: A joker never goes to the bar.
joker_for_joker: A joker cannot be swapped for another joker.
wrong_sex: A joker can be swapped only for a guest of the same sex.
no_chair: No chair or stool can take that guest at present.
not_next_stool: A guest goes on a chair, or on the next free bar stool.
