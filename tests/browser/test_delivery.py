"""The client as it reaches a phone: what it weighs, and through a proxy."""

import os
import re
import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.needs import lacking
from tests.browser.person import start_together
from tests.browser.rig import Server, answers, free_port

HOSTING = Path(__file__).parents[2] / "docs" / "hosting.md"


@pytest.mark.parametrize("locale", ["en-GB", "de-DE"])
def test_the_first_load_is_small_and_asks_no_other_host(person, locale):
    page = (anna := person("Anna", locale=locale)).page
    asked = []
    page.on("request", lambda request: asked.append(request))
    page.goto(anna.home)
    page.locator(".game .primary").first.click()
    expect(anna.hand.first).to_be_visible()
    assert all(request.url.startswith(anna.home) for request in asked)
    weight = sum(r.sizes()["responseBodySize"] + r.sizes()["responseHeadersSize"] for r in asked)
    assert 50_000 < weight < 200_000


@pytest.fixture
def behind_nginx(tmp_path):
    """The address of a server under a prefix, set up as the manual says."""
    program = shutil.which("nginx", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
    if program is None:
        lacking("nginx is not installed.")
    port = free_port()
    url = f"http://127.0.0.1:{port}/mao/"
    location = re.search(r"```nginx\n(.*?)```", HOSTING.read_text(encoding="utf-8"), re.DOTALL)[1]
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    flags = f"--public-url={url}", "--trusted-proxy=127.0.0.1", "--limit=new_tables=1"
    with Server(tmp_path, flags=flags) as server:
        (tmp_path / "nginx.conf").write_text(f"""
            daemon off; master_process off; pid nginx.pid; events {{}}
            http {{
                access_log off; {" ".join(f"{kind}_temp_path {kind};" for kind in kinds)}
                server {{
                    listen 127.0.0.1:{port};
                    {location.replace("http://127.0.0.1:8626/", server.url)}
                }}
            }}""")
        command = [program, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]
        with subprocess.Popen(command) as proxy:
            try:
                assert answers(url, proxy)
                yield url
            finally:
                proxy.terminate()


def test_friends_play_through_nginx_under_a_prefix(behind_nginx, anna, ben):
    anna.home = behind_nginx
    link = start_together("Mau Mau", anna, ben)
    assert link.startswith(f"{behind_nginx}#")
    assert ben.has_turn()
    ben.draw()
    assert anna.has_turn()


def test_behind_nginx_each_visitor_has_their_own_limit_and_cannot_forge_another(behind_nginx):
    def open_table(source, **headers):
        with httpx.Client(transport=httpx.HTTPTransport(local_address=source)) as visitor:
            body = {"game": "maumau", "name": "Anna"}
            return visitor.post(f"{behind_nginx}api/tables", json=body, headers=headers).status_code

    assert open_table("127.0.0.2") == 200
    assert open_table("127.0.0.2") == 429
    for forged in ("127.0.0.3", "127.0.0.3, 127.0.0.1", "nonsense"):
        assert open_table("127.0.0.2", **{"x-forwarded-for": forged}) == 429
    assert open_table("127.0.0.3") == 200


def test_a_dropped_line_is_mended_without_a_word_and_an_impatient_tap_draws_once(anna, ben):
    ben.page.add_init_script("""
        window.lines = [];
        window.WebSocket = class extends WebSocket {
            constructor(url) { super(url); lines.push(this) }
        }""")
    start_together("Mauii", anna, ben, open_rules=True, turn_seconds=0)
    assert ben.has_turn()
    ben.page.evaluate("""() => {
        const draw = document.querySelector("button.draw");
        const tap = () => draw.dispatchEvent(new MouseEvent("click", { detail: 1 }));
        tap();
        lines.at(-1).close();
        tap();
        tap();
    }""")
    assert anna.has_turn()
    ben.page.wait_for_function("() => lines.length > 1")
    anna.draw()
    assert ben.has_turn()
    expect(ben.hand).to_have_count(8)
    expect(ben.toast).to_be_hidden()


def test_a_table_that_cannot_save_says_so_in_plain_sight_and_then_goes_on(server, anna):
    anna.play_bots("Mau Mau", bot_seconds=0)
    assert anna.has_turn()
    banner, held = anna.page.locator(".offline"), anna.cards()
    with closing(sqlite3.connect(server.database)) as other:
        other.execute("begin immediate")
        anna.draw()
        expect(banner).to_contain_text("cannot save")
        expect(anna.toast).to_contain_text("did not happen")
        box = banner.bounding_box()
        assert anna.toast.bounding_box()["y"] >= box["y"] + box["height"]
    expect(banner).to_have_count(0)
    assert anna.cards() == held
