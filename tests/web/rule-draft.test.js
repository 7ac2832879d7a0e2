/** @import { TestContext } from "node:test" */
/** @import { Reading } from "#wire" */
/** @import { Answer, Question } from "../../src/mao/web/js/net/connection.js" */
import assert from "node:assert/strict";
import { test } from "node:test";
import { RuleDraft } from "../../src/mao/web/js/core/rule-draft.js";

const NOTHING = {
  reading: null,
  reason: null,
  examples: [],
  warnings: [],
  choices: [],
  offers: [],
};

/** @type {(fields: Partial<Reading>) => Reading} */
const read = (fields) => ({ type: "reading", id: "", ...NOTHING, ...fields });

/**
 * A draft whose questions wait until the test answers them, in any order.
 * @param {TestContext} context
 */
function desk(context) {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  /** @type {{question: Question, answer: (answer: Answer) => Promise<void>}[]} */
  const asked = [];
  const draft = new RuleDraft(
    (question) =>
      new Promise((resolve) => asked.push({ question, answer: async (given) => resolve(given) })),
    () => {},
  );
  return { draft, asked, pause: () => context.mock.timers.tick(60_000) };
}

test("a run of typing is read once, and then thoroughly", async (context) => {
  const { draft, asked, pause } = desk(context);
  for (const text of ["k", "kn", "knock"]) draft.type(text);
  pause();
  await asked[0].answer(read({ reading: "Knock." }));
  pause();
  await asked[1].answer(read({ reading: "Knock.", warnings: ["It is rare."] }));
  assert.deepEqual(
    asked.map(({ question }) => question),
    [
      { type: "read", text: "knock" },
      { type: "read", text: "knock", thorough: true },
    ],
  );
  assert.deepEqual([draft.rule, draft.answer?.warnings], ["Knock.", ["It is rare."]]);
});

test("the reading of an older text can neither be handed in nor come back", async (context) => {
  const { draft, asked, pause } = desk(context);
  draft.put("old");
  await asked[0].answer(read({ reading: "Old." }));
  pause();
  draft.type("new");
  assert.equal(draft.rule, null);
  pause();
  await asked[2].answer(read({ reading: "New." }));
  await asked[1].answer(read({ reading: "Old." }));
  assert.equal(draft.rule, "New.");
});

test("a thorough read can turn a rule down, but its being refused changes nothing", async (context) => {
  const { draft, asked, pause } = desk(context);
  draft.put("one");
  await asked[0].answer(read({ reading: "One." }));
  pause();
  await asked[1].answer({ type: "refused", id: "", reason: "A newer text took its place." });
  assert.deepEqual([draft.rule, draft.refusal], ["One.", ""]);

  draft.put("two");
  await asked[2].answer(read({ reading: "Two." }));
  pause();
  await asked[3].answer(read({ reading: "Two.", reason: "Rounds would never end." }));
  assert.equal(draft.rule, null);
});

test("undo takes back a tap or a run of typing, and at last empties the draft", (context) => {
  const { draft } = desk(context);
  draft.put("When");
  draft.type("When y");
  draft.type("When you");
  draft.put("When you draw");
  const texts = [];
  while (draft.canUndo) {
    draft.undo();
    texts.push(draft.text);
  }
  assert.deepEqual(texts, ["When you", "When", ""]);
});

test("a surprise that comes late does not replace what was typed meanwhile", async (context) => {
  const { draft, asked } = desk(context);
  draft.surprise();
  draft.type("mine");
  await asked[0].answer(read({ reading: "Theirs." }));
  assert.equal(draft.text, "mine");
});
