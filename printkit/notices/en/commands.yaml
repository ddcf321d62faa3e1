# What the commands say of their own options.
offset_saved: From now on, backs that flip on the {flip} edge are moved {offset}.
scale_saved: From now on, decks and kits allow for printing at {scale}.
paper_saved: From now on, the usual paper is {paper}.
paper_forgotten: From now on, the usual paper is that of your system.
explain_needs_pages: "`explain` draws pages, which {format} lacks. Write a PDF, or leave out `output` for text."
with_solutions: "{total:#puzzle} with solutions."
