"""Quick assignment for the structs that the garbage collector does not follow."""

from typing import TypeVar

from msgspec import Struct

S = TypeVar("S", bound=type[Struct])


def quick_to_set(kind: S) -> S:
    """Let the interpreter set a field as it does a slot, in under a third of the time.

    msgspec's own setter only adds a check on whether the collector must now track the struct.
    """
    config = kind.__struct_config__
    if config.gc or config.frozen:
        raise TypeError(f"{kind.__name__} needs the setter that msgspec gave it")
    # The two share a slot, which is Python's own only when both are.
    for name in ("__setattr__", "__delattr__"):
        setattr(kind, name, getattr(object, name))
    return kind
