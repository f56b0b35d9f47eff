"""A method's published configurations, named as in "patterns:gap-bide,top".

Every setting that is a `Literal` is a choice, and is picked by its value.
"""

from dataclasses import fields, replace
from typing import Any, Literal, get_args, get_origin

from analysis.errors import PenmarkError


def choices(method: Any) -> dict[str, str]:
    """Each value that can be picked, with the setting that it belongs to."""
    literals = (field for field in fields(method) if get_origin(field.type) is Literal)
    return {value: field.name for field in literals for value in get_args(field.type)}


def variant_name(base: str, method: Any) -> str:
    """The method's name, followed by the choices in which it differs from the usual settings."""
    usual = type(method)()
    picked = [
        value
        for value, setting in choices(method).items()
        if getattr(method, setting) == value != getattr(usual, setting)
    ]
    return f"{base}:{','.join(picked)}" if picked else base


def varied(method: Any, picked: str) -> Any:
    """The method with these choices, which are separated by commas."""
    offered, settings = choices(method), {}
    for value in picked.split(","):
        if value not in offered or offered[value] in settings:
            remedy = f"Choose among {', '.join(offered)}" if offered else "It has no options"
            raise PenmarkError(f"The {method.name} method cannot take {picked!r}. {remedy}.")
        settings[offered[value]] = value
    return replace(method, **settings)
