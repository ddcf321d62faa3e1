"""Asking fc-solve, from Debian's freecell-solver-bin, about a deal of Freecell or 8off."""

import subprocess

GAMES = {"freecell": "freecell", "8off": "eight_off"}
# Its usual moves skip some positions. With these, which move single cards, a failure is a proof.
_EVERY_MOVE = ["--method", "soft-dfs", "-to", "01ABCDE"]


def board(piles):
    """Write the piles of a deal's JSON as fc-solve reads them."""
    cells = " ".join(cell[0] if cell else "-" for cell in piles["cells"])
    return "\n".join([f"Freecells: {cells}", *map(" ".join, piles["columns"]), ""]).replace("10", "T")


def can_win(game, piles):
    for options in (["-mi", "200000"], _EVERY_MOVE):
        arguments = ["fc-solve", "--game", GAMES[game], "-sel", "-p", "-t", *options]
        said = subprocess.run(
            arguments, input=board(piles), capture_output=True, text=True, check=False
        ).stdout
        if "This game is solveable" in said:
            return True
    assert "I could not solve this game" in said, said
    return False
