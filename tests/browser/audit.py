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


@cache
def _axe() -> str:
    if not AXE.exists():
        lacking("axe is not installed: run `npm ci`.")
    return AXE.read_text(encoding="utf-8")


def audit(page: Page) -> None:
    """axe finds nothing serious, and the page does not scroll sideways."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(_axe())
    found = page.evaluate(_RUN)
    assert not found, "\n".join(found)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
