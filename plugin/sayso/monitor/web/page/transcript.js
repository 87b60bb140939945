// The turns, with their acts, their resolved fragments and the evidence in them.

import { chooseTurn, deleteTurn, markMissed, setFocus, showEarlier } from "./actions.js";
import { byId, empty, html, redraw } from "./dom.js";
import { askWhatWasMissed } from "./missed.js";
import { STATES, STATUSES, words } from "./words.js";

const SERVICE = /^(bot|agent|assistant|system)$/i;

export function drawTranscript(conversation, evidence, chosenTurn) {
  const list = byId("transcript");
  const wasAtEnd = list.scrollHeight - list.scrollTop - list.clientHeight < 80;
  const turns = conversation?.turns ?? [];
  const data = [conversation?.id, conversation?.revision, conversation?.alerts, turns.length, evidence, chosenTurn];
  const drawn = redraw(list, data, () => [
    !turns.length && empty("Choose an alert or a conversation, or type a turn below to begin one.", "li"),
    turns[0]?.index > 0 &&
      html("li", { class: "divider" },
        html("button", { class: "quiet", "data-key": "earlier", onclick: showEarlier }, "Show earlier turns")),
    turns.map((turn) => [
      item(turn, conversation, evidence, turn.index === chosenTurn),
      turn.index === conversation.start - 1 && html("li", { class: "divider" }, "Restarted: nothing above counts"),
    ]),
  ]);
  if (drawn && wasAtEnd) list.scrollTop = list.scrollHeight;
}

/** Scroll to its marked words. False if it is not on the page yet. */
export function revealTurn(index) {
  const list = byId("transcript");
  const turn = list.querySelector(`[data-turn="${index}"]`);
  if (!turn) return false;
  const [box, frame] = [turn.querySelector("mark") ?? turn, list].map((element) => element.getBoundingClientRect());
  const bottom = Math.min(frame.bottom, innerHeight);
  if (box.top < frame.top || box.bottom > bottom) list.scrollTop += box.top - frame.top - (bottom - frame.top) / 3;
  return true;
}

const button = (kind, key, text, onclick) => html("button", { class: kind, "data-key": key, onclick }, text);

function item(turn, conversation, evidence, isChosen) {
  const { index, speaker, text, staff, utterances } = turn;
  const quotes = evidence.filter((piece) => piece.turn === index).map((piece) => piece.quote);
  const classes = ["turn", SERVICE.test(speaker) && "service", quotes.length && "evidence"].filter(Boolean);
  const below = [
    ...chips(index, conversation),
    isChosen && text && Object.keys(conversation.watches).length &&
      button("quiet", `missed ${index}`, "Missed an alert", () => askWhatWasMissed(index)),
    isChosen && text && button("quiet danger", `delete ${index}`, "Delete turn", () => deleteTurn(index)),
  ].filter(Boolean);
  return html("li", { class: classes.join(" "), "data-turn": index },
    html("div", { class: "line" },
      html("span", { class: "number" }, `${index}`),
      html("b", {}, speaker),
      staff && html("span", { class: "tag" }, "typed by staff"),
      html("span", { class: "acts" }, [...new Set(utterances.map(({ act }) => words(act)))].join(" · ")),
    ),
    html("button", { class: "bubble", "data-key": index, "aria-current": isChosen, onclick: () => chooseTurn(index) },
      text ? html("span", { class: "text", dir: "auto" }, marked(text, quotes)) : html("i", {}, "Deleted or unreadable"),
      utterances.map(note),
    ),
    below.length > 0 && html("div", { class: "chips" }, below),
  );
}

function chips(index, { alerts, changes, missed }) {
  const chip = (kind, id, text) => button(`chip ${kind}`, `change ${id}`, text, () => setFocus({ change: id }));
  const raised = alerts.filter(({ turn, verdict }) => (verdict.evidence[0]?.turn ?? turn) === index);
  const others = changes.filter(({ turn, cause, verdict }) => turn === index && cause === "turn" && verdict.label === "contradicted");
  return [
    ...raised.map(({ id, name, status }) =>
      status === "open" ? chip("entailed", id, name) : chip("", id, `${name}: ${STATUSES[status].toLowerCase()}`)),
    ...others.map(({ id, name }) => chip("contradicted", id, `${name}: ${STATES.contradicted}`)),
    ...missed.filter(({ turn }) => turn === index).map(({ name }) =>
      button("chip match", `unmark ${index} ${name}`, `missed: ${name} · undo`, () => markMissed(index, name, "DELETE"))),
  ];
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
