from collections.abc import Callable, Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import pytest
from playwright.sync_api import Browser, expect, sync_playwright

from tests.browser.needs import lacking
from tests.browser.person import PATIENCE_MS, Person
from tests.browser.rig import Server, launch
from tools.environment import find_chromium

expect.set_options(timeout=PATIENCE_MS)


def pytest_collection_modifyitems(items: list[pytest.Item]) -> None:
    """Playwright keeps an event loop running, which other tests cannot share, so these go last."""
    items.sort(key=lambda item: item.path.parent.name == "browser")


@pytest.fixture(scope="session")
def browser() -> Iterator[Browser]:
    if find_chromium() is None:
        lacking("Chromium is not on PATH, and MAO_CHROMIUM does not name it.")
    with sync_playwright() as playwright:
        browser = launch(playwright)
        yield browser
        browser.close()


@pytest.fixture
def rulebook() -> str | None:
    """For `--rulebook`. A test sets it by having it as a parameter."""
    return None


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Server]:
    """Starting one takes seconds. Each table has its own seed, so no test disturbs another."""
    with Server(tmp_path_factory.mktemp("server")) as server:
        yield server


@pytest.fixture
def server(
    browser: Browser, request: pytest.FixtureRequest, tmp_path: Path, rulebook: str | None
) -> Iterator[Server]:
    with ExitStack() as own:
        if rulebook is None:
            server = request.getfixturevalue("shared_server")
        else:
            server = own.enter_context(Server(tmp_path, rulebook=rulebook))
        logged = len(server.log)
        yield server
    assert "Traceback" not in server.log[logged:]


@pytest.fixture
def person(browser: Browser, server: Server) -> Iterator[Callable[..., Person]]:
    """Makes people, each in a browser context of their own. Any console error fails the test."""
    people: list[Person] = []

    def arrive(name: str, **context: Any) -> Person:
        context.setdefault("reduced_motion", "reduce")
        people.append(Person(browser, server.url, name, **context))
        return people[-1]

    yield arrive
    errors = [error for one in people for error in one.errors]
    for one in people:
        one.context.close()
    assert errors == []


@pytest.fixture
def anna(person: Callable[..., Person]) -> Person:
    return person("Anna")


@pytest.fixture
def ben(person: Callable[..., Person]) -> Person:
    return person("Ben")
