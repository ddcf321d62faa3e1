"""The options that several commands share, and their help."""

from collections.abc import Callable, Iterable
from typing import Annotated

from typer import Argument, Option


def completing(names: Callable[[], Iterable[str]]) -> Callable[[str], list[str]]:
    """Shell completion from `names`, which is called only when the user presses Tab."""

    def complete(incomplete: str) -> list[str]:
        return [name for name in names() if name.lower().startswith(incomplete.lower())]

    return complete


def completing_templates(group: str) -> Callable[[str], list[str]]:
    def names() -> Iterable[str]:
        from printkit.files.templates import TEMPLATE_GROUPS, built_in

        return [name for each in TEMPLATE_GROUPS if group in (each, "all") for name in built_in(each)]

    return completing(names)


def examples(*commands: str) -> str:
    """The end of a command's help."""
    return "\b\nExamples:\n" + "\n".join(f"  printkit {command}" for command in commands)


def _kinds() -> Iterable[str]:
    from printkit.puzzles.kinds import KINDS

    return KINDS


Kind = Annotated[
    str | None, Argument(metavar="KIND", help="cardoku or crosscards.", autocompletion=completing(_kinds))
]
Seed = Annotated[
    int | None, Option(metavar="N", help="Repeats a run's puzzles, within one version of printkit.")
]
Jobs = Annotated[
    int | None, Option(metavar="N", help="Processes that generate puzzles. [default: one a core]")
]
Output = Annotated[
    str | None,
    Option("--output", "-o", metavar="PATH", help="A file or a folder. [default: under ./output/]"),
]
Paper = Annotated[
    str | None,
    Option(metavar="NAME", help="A4, Letter, A3, Legal... or a size such as 6x9in. [default: by locale]"),
]
Layout = Annotated[
    str | None,
    Option(
        metavar="NAME",
        help="A built-in layout or a YAML file.",
        autocompletion=completing_templates("layouts"),
    ),
]
Theme = Annotated[
    str | None,
    Option(
        metavar="NAME",
        help="classic, four-colour, colour-blind, mono, low-ink, large-print, a file, or several: A,B.",
        autocompletion=completing_templates("themes"),
    ),
]
Font = Annotated[
    str | None, Option(metavar="FILE", help="A TrueType font: its file, or an installed font's name.")
]
Format = Annotated[
    str | None, Option(metavar="pdf|png", help="png writes a file for each page. [default: pdf]")
]
Dpi = Annotated[int, Option(metavar="N", help="The resolution of png pages.")]
Open = Annotated[bool, Option("--open", help="Open the result when it is done.")]
ReverseBacks = Annotated[bool, Option("--reverse-backs", help="Put separate backs in reverse order.")]
