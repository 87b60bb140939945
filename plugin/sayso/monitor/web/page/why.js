// The answer that is in focus: a verdict with its evidence and proof, or the matches of a pattern.

import { chooseTurn } from "./actions.js";
import { alertControls } from "./alert.js";
import { byId, empty, html, redraw } from "./dom.js";
import { ANSWERS, KINDS, MEANINGS, percent, words } from "./words.js";

export function drawWhy(answer) {
  redraw(byId("why"), answer, () => {
    if (!answer) return empty("Choose a watch or ask a question, to see the answer and the words behind it.");
    return answer.matches ? matches(answer) : verdict(answer);
  });
}

function verdict({ verdict: { hypothesis, label, probabilities, kind, evidence, proof }, when, alert }) {
  return [
    html("h3", {}, hypothesis),
    html("div", { class: "line" },
      html("span", { class: `chip ${label}`, title: label }, `${ANSWERS[label]} · ${percent(probabilities[label])} sure`),
      html("span", { class: "muted" }, `${MEANINGS[label]}, ${when}.`)),
    alert && alertControls(alert),
    evidence.map(quote),
    !evidence.length && label !== "unknown" && html("p", { class: "muted" }, "The words behind it are gone."),
    proof.steps.length > 0 &&
      html("details", {},
        html("summary", { "data-key": "proof" }, "How it was decided"),
        html("p", { class: "muted" },
          `The sentence is about ${KINDS[kind]}. Not every turn that was read bears on it: those that do are quoted above.`),
        html("dl", {}, proof.steps.map(({ reasoner, text }) =>
          [html("dt", {}, reasoner === "evidence" ? "read" : words(reasoner)), html("dd", {}, text)]))),
  ];
}

function matches({ pattern, matches }) {
  return [
    html("h3", {}, pattern),
    !matches.length && html("p", { class: "muted" }, "Nothing that was said matches it."),
    matches.map(({ bindings, probability, evidence }, number) => [
      html("div", { class: "line" },
        Object.entries(bindings).map(([name, value]) => html("span", { class: "chip match" }, `${name}: ${value}`)),
        html("span", { class: "muted" }, percent(probability))),
      evidence.map((piece, position) => quote(piece, `${number} ${position}`)),
    ]),
  ];
}

function quote({ turn, speaker, quote }, key) {
  return html("button", { class: "quote", "data-key": key, onclick: () => chooseTurn(turn) },
    html("span", { class: "muted" }, `${turn} · ${speaker}`),
    html("q", { dir: "auto" }, quote),
  );
}
