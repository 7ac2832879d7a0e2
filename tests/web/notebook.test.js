/** @import { Answer, Question } from "../../src/mao/web/js/net/connection.js" */
import assert from "node:assert/strict";
import { test } from "node:test";
import { Notebook } from "../../src/mao/web/js/core/notebook.js";

const PAGE = { evidence: [], guesses: [], judged: true, progress: null };
const COUNTS = { hidden: 0, cracked: 0, wrong_guesses: 0 };
/** @type {(notes: string) => Answer} */
const pageWith = (notes) => ({ type: "notebook", id: "", notebook: { ...PAGE, ...COUNTS, notes } });
/** @type {Answer} */
const DONE = { type: "done", id: "" };

/**
 * @param {import("node:test").TestContext} context
 * @param {string | null} [unsent]
 */
function atDesk(context, unsent = null) {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  /** @type {{question: Question, resolve: (answer: Answer) => void}[]} */
  const asked = [];
  const browser = { unsent };
  const notebook = new Notebook({
    ask: (question) => new Promise((resolve) => asked.push({ question, resolve })),
    changed: () => {},
    unsent,
    keepUnsent: (notes) => Object.assign(browser, { unsent: notes }),
  });
  const waiting = () =>
    asked.map(({ question }) =>
      question.type === "act" && "text" in question.action ? question.action.text : question.type,
    );
  /** @param {Answer} answer */
  const reply = async (answer) => {
    asked.shift()?.resolve(answer);
    await new Promise(setImmediate);
  };
  return { notebook, browser, waiting, reply, pause: () => context.mock.timers.tick(5000) };
}

test("notes stay in the browser until the table has the last of them", async (context) => {
  const { notebook, browser, waiting, reply, pause } = atDesk(context);
  notebook.write("s");
  notebook.write("seven");
  pause();
  notebook.write("sevens");
  pause();
  assert.deepEqual(waiting(), ["seven"]);
  await reply(DONE);
  assert.equal(browser.unsent, "sevens");
  pause();
  assert.deepEqual(waiting(), ["sevens"]);
  await reply(DONE);
  assert.equal(browser.unsent, null);
});

for (const notes of ["newer", ""]) {
  test(`unsent notes ${JSON.stringify(notes)} win over the table's`, async (context) => {
    const { notebook, waiting, reply } = atDesk(context, notes);
    notebook.arrive();
    await reply(pageWith("older"));
    assert.deepEqual([notebook.notes, waiting()], [notes, [notes]]);
    await reply(DONE);
    assert.deepEqual([notebook.notes, notebook.isSaved], [notes, true]);
  });
}

test("notes that are refused are kept, with the reason, and sent again", async (context) => {
  const { notebook, waiting, reply, pause } = atDesk(context, "mine");
  notebook.sendNotes();
  await reply({ type: "refused", id: "", reason: "The disk is full." });
  assert.deepEqual([notebook.notes, notebook.refusal], ["mine", "The disk is full."]);
  pause();
  assert.deepEqual(waiting(), ["mine"]);
  await reply(DONE);
  assert.equal(notebook.refusal, "");
});

test("much news asks for one more page, and not for one each", async (context) => {
  const { notebook, waiting, reply } = atDesk(context);
  for (let news = 0; news < 5; news++) notebook.refresh();
  await reply(pageWith("first"));
  await reply(pageWith("second"));
  assert.deepEqual([notebook.notes, waiting()], ["second", []]);
});
