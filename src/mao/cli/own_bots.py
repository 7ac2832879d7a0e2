"""Loading a bot that is named as `module:Class`."""

import inspect
import sys
from importlib import import_module
from pathlib import Path

from mao.api.bot import Bot
from mao.model.errors import Malformed


def bot_class(name: str) -> type[Bot]:
    """The module may be in the current folder. A fault in its own code keeps its traceback."""
    module, _, wanted = name.partition(":")
    module = module.removesuffix(".py")
    if not (wanted.isidentifier() and all(part.isidentifier() for part in module.split("."))):
        raise Malformed(f"Name a bot as module:Class, such as mybots:Eager, not as {name!r}.")
    if str(Path.cwd()) not in sys.path:
        sys.path.insert(0, str(Path.cwd()))
    try:
        found = getattr(import_module(module), wanted, None)
    except ModuleNotFoundError as error:
        if not f"{module}.".startswith(f"{error.name}."):
            raise
        raise Malformed(f"There is no module called {module!r}, here or installed.") from None
    if not (inspect.isclass(found) and issubclass(found, Bot)):
        raise Malformed(f"{module} has no subclass of mao.Bot called {wanted!r}.")
    if inspect.isabstract(found):
        raise Malformed(f"{name} needs a method choose(self, view, moves).")
    try:
        inspect.signature(found).bind()
    except TypeError:
        raise Malformed(f"{name} must be made with no arguments.") from None
    return found
