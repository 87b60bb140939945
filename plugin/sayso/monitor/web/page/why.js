// The answer that is in focus: a verdict with its evidence and proof, or the matches of a pattern.

import { byId, empty, html, percent, redraw, words } from "./dom.js";

export function drawWhy(answer, actions) {
  redraw(byId("why"), answer, () => {
    if (!answer) return empty("Choose a watch or ask a question, to see the verdict and its evidence.");
    return answer.matches ? matches(answer, actions) : verdict(answer, actions);
  });
}

function verdict({ verdict: { hypothesis, label, probabilities, kind, evidence, proof }, when, canReset }, actions) {
  return [
    html("div", { class: "line" },
      html("span", { class: `chip ${label}` }, `${label} · ${percent(probabilities[label])}`),
      html("span", { class: "muted" }, `${kind}, ${when}`),
      canReset && html("button", { class: "quiet", "data-key": "reset", onclick: () => actions.reset(canReset) }, "Mark as dealt with"),
    ),
    html("h3", {}, hypothesis),
    evidence.length ? evidence.map((piece, position) => quote(piece, position, actions))
      : html("p", { class: "muted" }, label === "unknown" ? "Nothing that was said settles it." : "Its evidence was deleted."),
    proof.steps.length > 0 &&
      html("details", {},
        html("summary", { "data-key": "proof" }, "Proof"),
        html("dl", {}, proof.steps.map((step) => [html("dt", {}, words(step.reasoner)), html("dd", {}, step.text)]))),
  ];
}

function matches({ pattern, matches }, actions) {
  return [
    html("h3", {}, pattern),
    !matches.length && html("p", { class: "muted" }, "Nothing that was said matches it."),
    matches.map(({ bindings, probability, evidence }, number) => [
      html("div", { class: "line" },
        Object.entries(bindings).map(([name, value]) => html("span", { class: "chip match" }, `${name}: ${value}`)),
        html("span", { class: "muted" }, percent(probability))),
      evidence.map((piece, position) => quote(piece, `${number} ${position}`, actions)),
    ]),
  ];
}

function quote({ turn, speaker, quote }, key, actions) {
  return html("button", { class: "quote", "data-key": key, onclick: () => actions.chooseTurn(turn) },
    html("span", { class: "muted" }, `${turn} · ${speaker}`),
    html("q", { dir: "auto" }, quote),
  );
}
