"""The figures of every binding, which each book's file is laid over."""

from typing import Annotated

from pydantic import (
    Field,
)

from printkit.books.binding import Binding
from printkit.files.spec import Spec, load_spec
from printkit.geometry.fields import Distance, Points
from printkit.options.fields import About

BASE = "bindings"  # the template that every book is laid over


class BindingDefaults(Spec):
    """The figures of every binding, which each book is laid over and may change."""

    description: Annotated[str, About("A note about this file. It is not printed.")] = ""
    paper_thickness: Annotated[
        Points, Field(ge=0, le=3), About("The thickness of one sheet, by which folded pages move inward.")
    ]
    margin: Annotated[Distance, About("The outer margin: a length, or a share of the page's shorter side.")]
    bindings: Annotated[dict[str, Binding], About("Changes to a binding's figures, such as its most pages.")]


def load_binding_defaults() -> BindingDefaults:
    return load_spec(BindingDefaults, "books", BASE)
