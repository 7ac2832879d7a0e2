import re

from mao.server.client import WEB, Client, stripped


def test_the_page_names_its_files_and_each_is_kept_for_good(server):
    page = server.http.get("")
    assert page.headers["cache-control"] == "no-cache"
    addresses = re.findall(r'(?:href|src)="([^"]+)"', page.text)
    assert any(address.endswith("js/table/hand.js") for address in addresses)
    assert not any("/text/de/" in address for address in addresses)
    for address in addresses:
        file = server.http.get(address)
        assert file.is_success and "immutable" in file.headers["cache-control"]
    plain = server.http.get(addresses[-1], headers={"accept-encoding": "identity"})
    assert (plain.text, plain.headers.get("content-encoding")) == (file.text, None)
    assert server.http.get("client/0123456789/js/main.js").status_code == 404
    assert server.http.get(addresses[-1].replace("main", "none")).status_code == 404


def test_any_change_gives_every_file_a_new_address(tmp_path):
    (tmp_path / "js").mkdir()
    (tmp_path / "index.html").write_text('<link rel="stylesheet" href="a.css">\n')
    (tmp_path / "js/main.js").write_text('import { b } from "./b.js";\n')
    (tmp_path / "a.css").write_text("")
    pages = set()
    for value in (1, 2):
        (tmp_path / "js/b.js").write_text(f"export const b = {value};\n")
        pages.add(Client(tmp_path).page)
    assert len(pages) == 2


def test_comments_go_and_lines_keep_their_numbers():
    source = '// why\n  /**\n   * @param {A} a\n   */\n  f(/** @type {B} */ b, "http://c");\n'
    assert stripped(source) == '\n\n\n\nf(/** @type {B} */ b, "http://c");\n'
    assert stripped("/** a */ b();\nc();\n/** d */\n") == "/** a */ b();\nc();\n\n"


def test_no_string_runs_over_a_line_where_stripping_would_change_it():
    for path in WEB.rglob("*.js"):
        lines = stripped(path.read_text(encoding="utf-8")).splitlines()
        assert [line for line in lines if line.count("`") % 2] == [], path
