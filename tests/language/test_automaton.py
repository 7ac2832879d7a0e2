from concurrent.futures import ThreadPoolExecutor

from mao.language.automaton import load
from mao.language.parser import parse
from tests.language.house_rules import WRITABLE

KNOCKS, BOWS = 'start: "knock"+', 'start: "bow"+'


def words(table):
    return set(table.literals.values())


def test_the_table_is_kept_until_the_grammar_changes(tmp_path):
    kept = tmp_path / "table"
    first, file = load(KNOCKS, kept), kept.stat().st_ino
    assert (load(KNOCKS, kept), kept.stat().st_ino) == (first, file)
    assert words(load(BOWS, kept)) == {"bow"}


def test_a_damaged_table_is_worked_out_again(tmp_path):
    kept = tmp_path / "table"
    load(KNOCKS, kept)
    kept.write_bytes(kept.read_bytes()[:-5])
    assert words(load(KNOCKS, kept)) == {"knock"}


def test_there_need_be_nowhere_to_keep_it(tmp_path):
    (tmp_path / "file").touch()
    assert words(load(KNOCKS, tmp_path / "file" / "table")) == {"knock"}


def test_threads_parse_alike():
    texts = [rule["text"] for rule in WRITABLE] * 3
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(parse.__wrapped__, texts)) == list(map(parse, texts))
