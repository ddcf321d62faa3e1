"""The base of every command's options, the groups that they share, and the functions that take them."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property, wraps
from inspect import Parameter, Signature, getdoc
from os import PathLike
from pathlib import Path
from types import NoneType, SimpleNamespace
from typing import TYPE_CHECKING, Annotated, Any, ParamSpec, TypeVar, cast, get_args, get_type_hints

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from pydantic.json_schema import SkipJsonSchema

from printkit import limits
from printkit.api.context import Context
from printkit.errors import InputError, error_location
from printkit.files.reading import Files
from printkit.files.templates import find_template
from printkit.files.writing import suffix_of
from printkit.geometry.paper import parse_paper
from printkit.geometry.plane import Size
from printkit.imposition.printer import usual_paper
from printkit.names import choose
from printkit.notices import Option
from printkit.options import common
from printkit.options.fields import About, OptionInfo, describe, split_files
from printkit.progress import Progress

if TYPE_CHECKING:
    from printkit.layouts.theme import Style

PAGE_FORMATS = ("pdf", "png")
# These say where and how one run works, and not what it makes. No project or request may give them.
RUN_OPTIONS = ("output", "save", "jobs", "progress")


class Options(BaseModel):
    """Base of every command's options. A wrong value raises InputError, and a wrong name TypeError."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, coerce_numbers_to_str=True)

    if not TYPE_CHECKING:  # Type checkers make each model's own signature from its fields.

        def __init__(self, *args: Any, **kwargs: Any) -> None:
            arguments = signature_of(type(self)).bind(*args, **kwargs).arguments
            try:
                super().__init__(**_tidy_arguments(type(self), arguments))
            except ValidationError as error:
                first = error.errors()[0]
                name = first["loc"][0]
                raise _refusal(describe(type(self))[name], arguments.get(name), first["type"]) from None

    def given(self) -> dict[str, Any]:
        """Return the options that differ from their defaults."""
        values = ((option, getattr(self, name)) for name, option in describe(type(self)).items())
        return {option.name: value for option, value in values if value not in (option.default, None, "")}

    def applies(self, name: str) -> bool:
        """Say whether an option has any effect with the others."""
        condition = describe(type(self))[name].about.applies
        return not condition or bool(getattr(self, condition))

    def unavailable(self, context: Context) -> Iterator[Option]:
        """Yield the options, and single choices, that would have no effect or be refused with the others."""
        return (Option(name) for name in describe(type(self)) if not self.applies(name))

    def option_for(self, file: Path | None) -> str | None:
        """Find the option that named a file."""
        options = describe(type(self))
        for name, value in self.given().items():
            entries = value if isinstance(value, list | tuple) else [value, *str(value).split(",")]
            if options[name].accepts and any(Path(str(entry).strip()) == file for entry in entries):
                return name
        return None

    def texts(self) -> dict[str, str]:
        """Return the options that were given words to print or to match, and not the names of files."""
        options = describe(type(self))
        given = (
            pair
            for pair in self.given().items()
            if not options[pair[0]].accepts and pair[0] not in RUN_OPTIONS
        )
        return {
            name: " ".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
            for name, value in given
        }

    def require_templates(self, files: Files) -> None:
        """Refuse an unknown template now, while it is known which option named it."""
        for name, value in self.given().items():
            option = describe(type(self))[name]
            if option.about.templates and not option.positional and self.applies(name):
                with error_location(option=name):
                    for each in split_files(value, files):
                        find_template(option.about.templates, each, files)

    # The conditions that the shared options name. A command overrides those that do not always hold.

    @property
    def is_styled(self) -> bool:
        """Whether the result has printed words and colours."""
        return self.is_drawn

    @property
    def is_drawn(self) -> bool:
        """Whether the result is drawn from layouts."""
        return True

    @property
    def is_on_paper(self) -> bool:
        """Whether the result is laid out on sheets of paper."""
        return self.is_drawn

    @property
    def turns_sheets(self) -> bool:
        """Whether sheets are turned over, to print their other side."""
        return self.is_on_paper


class LanguageOptions(Options):
    language: common.Language = None


class OutputOptions(Options):
    """The options of a command that writes pages."""

    output: common.Output = None
    format: Annotated[
        str | None,
        About(
            "png writes a file for each page.", choices=PAGE_FORMATS, applies="writes_documents", unset="pdf"
        ),
    ] = None
    dpi: Annotated[
        int, Field(ge=10, le=1200), About("The resolution of png pages.", applies="writes_pngs")
    ] = 150

    @cached_property
    def file_format(self) -> str:
        """The `format`, or else what the name of `output` implies."""
        formats = list(map(str, describe(type(self))["format"].choices()))
        implied = (
            suffix_of(self.output, [f".{each}" for each in formats])
            .removeprefix(".")
            .replace("jsonl", "json")
        )
        with error_location(option="format"):
            chosen = self.format or choose(implied or "pdf", formats, "unknown.value", key="format")
        if implied and implied != chosen:
            raise InputError("options.wrong_ending", option="output", output=self.output, format=chosen)
        return chosen

    @property
    def writes_documents(self) -> bool:
        """Whether it writes files in a `format`, and not a folder of pictures or a setting."""
        return True

    @property
    def writes_pngs(self) -> bool:
        return self.writes_documents and self.file_format == "png"


class SaveOptions(OutputOptions):
    """The options of a command that a project may hold."""

    save: Annotated[
        str | Path | None,
        About("Also keep the options and files as a project, to make again.", placeholder="DIR"),
    ] = None

    def uses_usual_paper(self, files: Files) -> bool:
        """Say whether this computer's usual paper decides the pages, so that a project must name it."""
        return self.is_on_paper and "paper" not in self.given()


class PaperOptions(Options):
    paper: common.Paper = None

    @property
    def paper_size(self) -> Size:
        return parse_paper(self.paper) if self.paper else usual_paper()


class StyleOptions(Options):
    theme: common.Theme = None
    font: common.Font = None
    show_boxes: common.ShowBoxes = False

    def style(self, files: Files, *more_themes: str) -> "Style":
        """Load the theme, with `more_themes` laid over it, and the fonts."""
        from printkit.layouts.theme import Style, load_theme
        from printkit.pdf.fonts.fallback import Fonts

        theme = load_theme(self.theme, *more_themes, files=files)
        if self.show_boxes:
            theme = theme.model_copy(update={"show_boxes": True})
        with error_location(option="font"):
            return Style(theme, Fonts(self.font, files), files)


class PageOptions(PaperOptions, LanguageOptions, StyleOptions):
    """The options of pages that one layout draws."""

    layout: common.Layout = None

    def style(self, files: Files, *more_themes: str) -> "Style":
        from printkit.layouts.lint.theme import lint_theme

        style = super().style(files, *more_themes)
        with error_location(option="layout"):
            lint_theme(style.theme, files, [self.layout])
        return style


class ProgressOptions(Options):
    progress: Annotated[
        SkipJsonSchema[Progress | None],
        About("Called with what is being done, how many are done and how many there are."),
    ] = None


class JobOptions(ProgressOptions):
    jobs: Annotated[
        int | None,
        Field(ge=1, le=limits.JOBS),
        About("Processes that generate puzzles. Left out of a command, or None in Python, it is one a core."),
    ] = 1


Arguments = ParamSpec("Arguments")
Model = TypeVar("Model", bound=Options)
Result = TypeVar("Result")


def takes(
    model: Callable[Arguments, Model],
) -> Callable[[Callable[[Model], Result]], Callable[Arguments, Result]]:
    """Give a function of one model that model's options as its typed, documented arguments."""
    model_class = cast(type[Options], model)

    def decorate(function: Callable[[Model], Result]) -> Callable[Arguments, Result]:
        @wraps(function)
        def public(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
            return function(model(*args, **kwargs))

        signature = signature_of(model_class).replace(return_annotation=function.__annotations__["return"])
        lines = (
            f"    {name}: {option.about.help}"
            + (f" By default, {option.about.unset}." if option.about.unset else "")
            for name, option in describe(model_class).items()
        )
        public.__doc__ = "\n".join([getdoc(function) or "", "", "Arguments:", *lines])
        public.__annotations__ = {name: each.annotation for name, each in signature.parameters.items()}
        public.__annotations__["return"] = signature.return_annotation
        vars(public)["__signature__"] = signature
        return public

    return decorate


def signature_of(model: type[Options]) -> Signature:
    # This strips the annotations that only pydantic needs, which would fill a function's help.
    fields = {name: field.annotation for name, field in model.model_fields.items()}
    types = get_type_hints(SimpleNamespace(__annotations__=fields))
    return Signature(
        [
            Parameter(
                name,
                Parameter.POSITIONAL_OR_KEYWORD if option.positional else Parameter.KEYWORD_ONLY,
                default=Parameter.empty if option.required else option.default,
                annotation=types[name],
            )
            for name, option in describe(model).items()
        ]
    )


def _tidy_arguments(model: Any, arguments: Mapping[str, Any]) -> dict[str, Any]:
    """Take None as "not given" where it is no value of the option, and any collection or glob as a list."""
    tidy: dict[str, Any] = {}
    for name, value in arguments.items():
        if isinstance(value, PathLike):
            tidy[name] = Path(value)
        elif describe(model)[name].several and isinstance(value, Iterable) and not isinstance(value, str):
            tidy[name] = list(value)
        elif value is not None or NoneType in get_args(model.model_fields[name].annotation):
            tidy[name] = value
    return tidy


def _refusal(option: OptionInfo, given: object, fault: str) -> InputError:
    """Word what pydantic found, by its code for the `fault`."""
    if fault in ("greater_than_equal", "less_than_equal"):
        return InputError(
            "options.limits", option=option.name, least=option.least, most=option.most, given=given
        )
    if fault == "callable_type":
        return InputError("options.not_function", option=option.name)
    code = {"flag": "options.not_flag", "integer": "options.not_integer"}.get(option.type, "options.not_text")
    return InputError(code, option=option.name, given=str(given) if option.type == "integer" else repr(given))
