"""The options of `calibrate`."""

from printkit.api.options.decks import FlipOptions
from printkit.api.options.groups import LanguageOptions, OneLayoutOptions, OutputOptions, PaperOptions
from printkit.api.options.model import Option, option
from printkit.api.options.readers import Millimetres, Parsed
from printkit.geometry.paper import PAPERS, parse_paper
from printkit.imposition.corrections import MOST_DRIFT_MM, RULER_READINGS_MM
from printkit.names import normalise

_DRIFT = Millimetres(-MOST_DRIFT_MM, MOST_DRIFT_MM, bare=True)
_RULER = Millimetres(*RULER_READINGS_MM, bare=True)


def _paper_to_save(text: str) -> str:
    """Empty if it is to be forgotten."""
    if normalise(text) == "auto":
        return ""
    parse_paper(text)
    return text.strip()


class CalibrateOptions(FlipOptions, PaperOptions, LanguageOptions, OneLayoutOptions, OutputOptions):
    across: Option[float | str | None, float | None] = option(
        default=None, read=_DRIFT, placeholder="MM", help="The Across reading, to remember."
    )
    down: Option[float | str | None, float | None] = option(
        default=None, read=_DRIFT, placeholder="MM", help="The Down reading, to remember."
    )
    ruler_across: Option[float | str | None, float | None] = option(
        default=None,
        read=_RULER,
        placeholder="MM",
        help="How long the 100 mm ruler across the sheet came out.",
    )
    ruler_down: Option[float | str | None, float | None] = option(
        default=None, read=_RULER, placeholder="MM", help="How long the 100 mm ruler down the sheet came out."
    )
    usual_paper: Option[str | None, str | None] = option(
        default=None,
        read=Parsed(_paper_to_save, lambda: [*PAPERS, "auto"]),
        placeholder="NAME",
        help="The paper to use from now on when none is named. auto forgets it.",
    )
