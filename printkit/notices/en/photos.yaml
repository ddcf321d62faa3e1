# Which card gets which photo.
name_them: Name pictures after a card, a suit or a rank, such as {examples:or}, or number them all in order.
no_match: No picture in {folder} matches a card. {advice}
unused: No card uses {names:and} in {folder}. {advice}
by_name: "Pictures matched by name: {uses:and}."
on_cards: "{name} ({count:#card})"
chance_match: "{name} is dealt in order, like the other pictures. To put it on all the cards of that name, call it {plural}."
only_on_backs: "{name} is on the backs, so it is left off the faces. To have it on both, put a copy of it in the folder."
unreadable: printkit cannot read {names:and} in {folder}. Save such pictures as JPEG or PNG.
too_many: "{folder} has too many pictures, so the last {count}, from {first}, are left out."
large_folder: "{folder} and its subfolders hold more than the limit of {most:,} files. Choose a smaller folder."
not_on_faces: "{file} is left off some faces, which have a picture of their own or a layout with no {{picture}}."
not_on_backs: "{file} is on no card's back, since each has a back of its own or a layout with no {{picture}}."

# The table called pictures.
not_in_folder: the folder has no picture '{name:.80}'. {suggestion}
name_it: Name it in a column 'picture'.
unused_column: no card uses '{name}'. {suggestion}
no_captions: The captions are left out, since the layout has no {{picture_caption}}.
