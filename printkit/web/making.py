"""Previews: what a request comes to, and pictures of its pages."""

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple, Self
from urllib.parse import urlencode

from printkit.api.calibrate import CALIBRATE_COMMAND, READINGS
from printkit.api.command import Build, Command, Context
from printkit.api.decks import DECK_COMMAND, SAMPLE_CARD_COMMAND, DeckOptions
from printkit.errors import InputError, PrintkitError
from printkit.files.reading import BUILT_IN
from printkit.geometry.plane import Size
from printkit.imposition.printer import settings_file
from printkit.web.call import Call, Json, field_of
from printkit.web.command_text import command_text
from printkit.web.makers import Maker, maker_called
from printkit.web.store import digest
from printkit.web.wording import described_warning, worded

_DECIDING = ("maker", "options", "files", "texts", "card")
_WIDTHS = (16, 3000)


class View(NamedTuple):
    """Which page to show, and how many pixels wide."""

    part: str
    page: int
    width: int

    @classmethod
    def of(cls, show: Mapping[str, Any]) -> Self:
        width = min(max(field_of(show, "width", int, 900), _WIDTHS[0]), _WIDTHS[1])
        return cls(field_of(show, "part", str, ""), max(field_of(show, "page", int, 1), 1), width)

    def within(self, product: Build) -> Self:
        documents = product.job.documents
        part = self.part if self.part in documents else next(iter(documents))
        return self._replace(part=part, page=min(self.page, documents[part].pages.count))

    def url(self, job: str) -> str:
        return f"api/jobs/{job}/page?{urlencode(self._asdict())}"


class Made(NamedTuple):
    maker: Maker
    arguments: dict[str, Any]
    product: Build

    def warnings(self) -> list[Json]:
        return list(map(described_warning, self.product.warnings))


def job_id(request: Json) -> str:
    """The printer's saved corrections decide the pages too."""
    saved = 0
    with suppress(OSError):
        saved = settings_file().stat().st_mtime_ns
    return digest(json.dumps([saved, *map(request.get, _DECIDING)], sort_keys=True))


def build(call: Call) -> Build:
    return make(call).product


def make(call: Call, *without: str) -> Made:
    """Build what the call asks for, `without` some of its options."""
    maker = maker_called(call.field("maker", str))
    if maker.command is CALIBRATE_COMMAND:  # With a reading, its command would make no sheet.
        without += READINGS
    chosen = {name: value for name, value in call.field("options", dict, {}).items() if name not in without}
    arguments = maker.arguments(chosen)
    options = maker.options(arguments, call.progress)
    command: Command[Any] = (
        SAMPLE_CARD_COMMAND
        if call.field("card", bool, False) and maker.command is DECK_COMMAND
        else maker.command
    )
    return Made(maker, arguments, command.build(options, call.context))


def preview(call: Call) -> Json:
    job = job_id(call.body)
    made, paged = _previewed(call, job)
    product, shown = made.product, None
    if paged:
        view = View.of(call.field("show", dict, {})).within(paged)
        size = _drawn(call, job, paged, view)[1]
        shown = {"part": view.part, "page": view.page, "url": view.url(job), **size._asdict()}
    call.store.requests.put(job, json.dumps({name: call.body.get(name) for name in _DECIDING}).encode())
    # The checklist is sent apart from the notes, and so needs no heading among them.
    facts = (*(str(fact) for fact, _ in product.job.checklist), ":")
    seeded = {} if product.product.seed is None else {"seed": product.product.seed}
    names = (*call.field("files", dict, {}), *call.field("texts", dict, {}))
    return {
        "id": job,
        "name": product.product.name,
        "seed": product.product.seed,
        "sheets": product.job.sheets,
        "documents": [_document(paged, part) for part in paged.job.documents] if paged else [],
        "shown": shown,
        "notes": [worded(note) for note in product.job.notes if not str(note).endswith(facts)],
        "warnings": made.warnings(),
        "checklist": [{"fact": worded(fact), "met": is_met} for fact, is_met in product.job.checklist],
        "command": command_text(made.maker, made.arguments | seeded),
        "needs": sorted({name.partition("/")[0] for name in names}),
    }


def draw(call: Call) -> bytes:
    job = job_id(call.body)
    _, paged = _previewed(call, job)
    if not paged:
        raise InputError("This has no pages to show.")
    return _drawn(call, job, paged, View.of(call.field("show", dict, {})))[0]


def warm_up() -> None:
    """Load the libraries, fonts and templates that nearly every preview needs."""
    with suppress(PrintkitError):
        DECK_COMMAND.build(DeckOptions("nsolitaire", only="1"), Context(BUILT_IN)).picture("", 1, _WIDTHS[0])


def _document(product: Build, part: str) -> Json:
    return {
        "part": part,
        "name": f"{product.product.name}{part and '-'}{part}.pdf",
        "pages": product.job.documents[part].pages.count,
        "contents": [
            {"title": title, "page": page} for title, page in product.job.contents.get(part, {}).items()
        ],
    }


def _previewed(call: Call, job: str) -> tuple[Made, Build | None]:
    def with_pages() -> tuple[Made, Build | None]:
        made = make(call)
        return made, made.product if made.product.job.documents else _as_pdf(call)

    return call.context.cache.get_or_compute(f"preview {job}", with_pages)


def _as_pdf(call: Call) -> Build | None:
    try:
        return make(call, "format", "export").product
    except InputError:  # Such as more puzzles than one document takes.
        return None


def _drawn(call: Call, job: str, product: Build, view: View) -> tuple[bytes, Size]:
    call.progress("Pages", 0, 1)
    png, size = product.picture(*view.within(product))
    call.store.pictures.put(view.url(job), png)
    return png, size
