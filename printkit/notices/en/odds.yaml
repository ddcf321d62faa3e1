# The report of `printkit odds`.
heading: {one: "{title}, deal 1:", other: "{title}, deals 1 to {count:,}:"}
winnable: "  Can be won, with every card known: {count:,} ({share:.1%}; 95% confidence interval {low:.1%} to {high:.1%})"
unwinnable: "  Cannot be won: {count:,}"
undecided: "  Undecided: {count:,}"
player: "  Won by the model player at its first try: {count:,} ({share:.1%}; 95% confidence interval {low:.1%} to {high:.1%})"
by_level: "  Levels: {easy:,} easy, {medium:,} medium, {hard:,} hard"
about_undecided: The first interval holds however the undecided deals turn out. More `positions` may decide them.
