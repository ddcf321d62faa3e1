"""The base of a type that stands for a proof, such as a puzzle that has exactly one solution."""

from typing import ClassVar, NoReturn


class Sealed:
    """A value that only its own module makes, with `object.__new__`. It cannot be altered or subclassed."""

    __slots__ = ()
    made_by: ClassVar[str]  # the call that makes one

    def __init__(self, *_: object, **__: object) -> None:
        raise TypeError(f"To make a {type(self).__name__}, call {self.made_by}.")

    def __init_subclass__(cls) -> None:
        if cls.__bases__ != (Sealed,):
            raise TypeError(f"{cls.__bases__[0].__name__} cannot be subclassed.")

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError(f"A {type(self).__name__} cannot be altered.")
