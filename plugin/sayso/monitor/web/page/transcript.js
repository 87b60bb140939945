// The turns, with their acts, their resolved fragments and the evidence in them.

import { byId, empty, html, redraw, words } from "./dom.js";

const SERVICE = /^(bot|agent|assistant|system)$/i;

export function drawTranscript(conversation, evidence, chosenTurn, actions) {
  const list = byId("transcript");
  const wasAtEnd = list.scrollHeight - list.scrollTop - list.clientHeight < 80;
  const turns = conversation?.turns ?? [];
  const data = [conversation?.id, conversation?.revision, turns.length, evidence, chosenTurn];
  const drawn = redraw(list, data, () => [
    !turns.length && empty("Type a turn below, or post one to /conversations/{id}/turns.", "li"),
    turns[0]?.index > 0 &&
      html("li", { class: "divider" },
        html("button", { class: "quiet", "data-key": "earlier", onclick: actions.showEarlier }, "Show earlier turns")),
    turns.map((turn) => [
      item(turn, conversation, evidence, turn.index === chosenTurn, actions),
      turn.index === conversation.start - 1 && html("li", { class: "divider" }, "Restarted: nothing above counts"),
    ]),
  ]);
  if (drawn && wasAtEnd) list.scrollTop = list.scrollHeight;
}

export function revealTurn(index) {
  byId("transcript").querySelector(`[data-turn="${index}"]`)?.scrollIntoView({ block: "nearest" });
}

function item(turn, conversation, evidence, isChosen, actions) {
  const { index, speaker, text, utterances } = turn;
  const quotes = evidence.filter((piece) => piece.turn === index).map((piece) => piece.quote);
  const changes = conversation.changes.filter((change) => change.turn === index && change.cause === "turn");
  const classes = ["turn", SERVICE.test(speaker) && "service", quotes.length && "evidence"].filter(Boolean);
  const choose = () => actions.chooseTurn(index);
  return html("li", { class: classes.join(" "), "data-turn": index },
    html("div", { class: "line" },
      html("span", { class: "number" }, `${index}`),
      html("b", {}, speaker),
      html("span", { class: "acts" }, [...new Set(utterances.map(({ act }) => words(act)))].join(" · ")),
      isChosen && text &&
        html("button", { class: "quiet danger", "data-key": `delete ${index}`, onclick: () => actions.deleteTurn(index) },
          "Delete turn"),
    ),
    html("button", { class: "bubble", "data-key": index, "aria-current": isChosen, onclick: choose },
      text ? html("span", { class: "text", dir: "auto" }, marked(text, quotes)) : html("i", {}, "Deleted"),
      utterances.map(note),
    ),
    changes.length > 0 &&
      html("div", { class: "chips" }, changes.map((change) =>
        html("button",
          { class: `chip ${change.verdict.label}`, "data-key": `change ${change.id}`, onclick: () => actions.explain(change) },
          change.verdict.label === "entailed" ? change.name : `${change.name}: ${change.verdict.label}`))),
  );
}

function note({ nsu, readings, english }) {
  if (english === false) return html("span", { class: "reading" }, "Not English, so it decides nothing.");
  return nsu && readings.length > 0 &&
    html("span", { class: "reading" }, html("span", { class: "tag" }, words(nsu)), readings[0].text);
}

function marked(text, quotes) {
  const spans = quotes.map((quote) => [text.indexOf(quote), quote]).sort(([a], [b]) => a - b);
  const parts = [];
  let done = 0;
  for (const [start, quote] of spans) {
    if (start < done) continue;
    parts.push(text.slice(done, start), html("mark", {}, quote));
    done = start + quote.length;
  }
  return [...parts, text.slice(done)];
}
