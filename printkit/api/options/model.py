"""How an option is declared, and how a model of options becomes a function's arguments."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import wraps
from inspect import Parameter, Signature, getdoc
from pathlib import Path
from typing import Any, ClassVar, Generic, ParamSpec, TypeVar, cast, dataclass_transform, get_args

from printkit.errors import blaming

REQUIRED: Any = Parameter.empty

Given = TypeVar("Given")
Value = TypeVar("Value")


class Reader:
    """Turns what a user gave into a value, or raises InputError. This one takes it as it is."""

    # Whether the option takes nothing but its choices, or a number within its limits.
    closed: ClassVar[bool] = False

    def __call__(self, given: Any) -> Any:
        return given

    def choices(self) -> Iterable[str]:
        """The names to offer."""
        return ()


@dataclass(kw_only=True, eq=False)
class Option(Generic[Given, Value]):
    """An attribute that is set to what the user gave, and is read as its checked value."""

    help: str
    default: Any = REQUIRED
    read: Reader = field(default_factory=Reader)
    kw_only: bool = True
    placeholder: str = ""  # what stands for the value in help, such as FILE
    unset: str = ""  # what the default of None comes to
    flags: tuple[str, ...] = ()  # for the command line, if they are not just the name
    repeatable: bool = False  # whether its flag may be given several times
    interactive: bool = False  # a front end passes None for it, where Python has a safer default

    def __set_name__(self, model: type, name: str) -> None:
        self.name = name
        self.given_type = get_args(model.__annotations__[name])[0]

    def __set__(self, options: "Options", given: Given) -> None:
        options.given[self.name] = given

    def __get__(self, options: "Options", model: type | None = None) -> Value:
        options.used.add(self.name)
        return self.value_of(options.given[self.name])

    @property
    def all_flags(self) -> tuple[str, ...]:
        return self.flags or (f"--{self.name.replace('_', '-')}",)

    @property
    def types(self) -> tuple[Any, ...]:
        """Each type that may be given."""
        return get_args(self.given_type) or (self.given_type,)

    @property
    def plain_type(self) -> type:
        """The one that a flag or a form gives."""
        return next(each for each in (bool, str, int) if each in self.types)

    def value_of(self, given: Given) -> Value:
        with blaming(option=self.name):
            return cast(Value, None if given is None else self.read(given))


def option(*, default: Any = REQUIRED, kw_only: bool = True, **details: Any) -> Any:
    """An `Option`, in the form by which type checkers learn a model's arguments."""
    return Option(default=default, kw_only=kw_only, **details)


@dataclass_transform(kw_only_default=True, field_specifiers=(option,))
class Options:
    """Base of every model. It notes which options are read, so that none is ignored in silence."""

    # The positional options, then the model's own, then those of its groups.
    declared: ClassVar[Mapping[str, Option[Any, Any]]] = {}

    def __init_subclass__(cls) -> None:
        found: dict[str, Option[Any, Any]] = {}
        for base in cls.__mro__:
            found |= {
                name: each
                for name, each in vars(base).items()
                if isinstance(each, Option) and name not in found
            }
        cls.declared = dict(sorted(found.items(), key=lambda pair: pair[1].kw_only))

    @classmethod
    def signature(cls) -> Signature:
        kinds = {True: Parameter.KEYWORD_ONLY, False: Parameter.POSITIONAL_OR_KEYWORD}
        return Signature(
            [
                Parameter(name, kinds[each.kw_only], default=each.default, annotation=each.given_type)
                for name, each in cls.declared.items()
            ]
        )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        arguments = self.signature().bind(*args, **kwargs)
        arguments.apply_defaults()
        self.given: dict[str, Any] = arguments.arguments
        self.used: set[str] = set()

    def check(self) -> None:
        """Refuse a wrong choice or number before any work. The other options are checked when read."""
        for name, each in self.declared.items():
            if each.read.closed:
                each.value_of(self.given[name])

    def files_named(self) -> dict[Path, str]:
        """The option that each path would have come from."""
        named = (name for name, each in self.declared.items() if Path in each.types)
        return {Path(self.given[name]): name for name in named if isinstance(self.given[name], str | Path)}

    def unused(self) -> list[str]:
        """The options that were given and that nothing has read."""
        return [
            name
            for name, each in self.declared.items()
            if name not in self.used and self.given[name] not in (each.default, None, "")
        ]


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

        options, result = model_class.declared, function.__annotations__["return"]
        described = (
            f"    {name}: {each.help}{f' By default, {each.unset}.' if each.unset else ''}"
            for name, each in options.items()
        )
        public.__doc__ = "\n".join([getdoc(function) or "", "", "Arguments:", *described])
        public.__annotations__ = {name: each.given_type for name, each in options.items()} | {
            "return": result
        }
        vars(public)["__signature__"] = model_class.signature().replace(return_annotation=result)
        return public

    return decorate
