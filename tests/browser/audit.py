"""What every screen must pass, whatever it shows."""

from functools import cache
from pathlib import Path

from playwright.sync_api import Page

from tests.browser.needs import lacking

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
_RUN = """async () => {
  await Promise.all(document.getAnimations()
    .filter((one) => one.effect.getComputedTiming().endTime < 1000)
    .map((one) => one.finished.catch(() => {})));
  // The milder rules are among the slowest, so they are not run at all.
  const isMild = ({ impact }) => impact === "minor" || impact === "moderate";
  const mild = axe._audit.rules.filter(isMild).map(({ id }) => [id, { enabled: false }]);
  const options = { resultTypes: ["violations"], rules: Object.fromEntries(mild), preload: false };
  const { violations } = await axe.run(options);
  return violations
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}"""

_MISDRAWN = """() => {
  const buried = [...document.querySelectorAll(":is(.clue-cards, .hand, .pile) > * + *")]
    .filter((card) => {
      const { left, top, height } = card.getBoundingClientRect();
      const there = document.elementsFromPoint(left + 4, top + height / 2);
      const depth = (one) => there.findIndex((part) => one.contains(part));
      const under = depth(card.previousElementSibling);
      return under >= 0 && under < depth(card);
    });
  const broken = [...document.querySelectorAll(".number")].filter((number) => {
    const range = new Range();
    range.selectNodeContents(number);
    return range.getClientRects().length > 1;
  });
  return [...buried, ...broken].map((one) => one.outerHTML.slice(0, 80));
}"""


@cache
def _axe() -> str:
    if not AXE.exists():
        lacking("axe is not installed: run `npm ci`.")
    return AXE.read_text(encoding="utf-8")


def audit(page: Page) -> None:
    """axe finds nothing serious, cards lie in order, and the page does not scroll sideways."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(_axe())
    found = page.evaluate(_RUN)
    assert not found, "\n".join(found)
    assert page.evaluate(_MISDRAWN) == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
