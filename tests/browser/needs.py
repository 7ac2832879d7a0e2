import os
from typing import NoReturn

import pytest


def lacking(reason: str) -> NoReturn:
    """A test cannot run on this machine. In CI that is a failure."""
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)
