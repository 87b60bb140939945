// Each watch's label along the turns.

import { setFocus } from "./actions.js";
import { byId, empty, html, redraw } from "./dom.js";
import { STATES } from "./words.js";

export function drawTimeline(conversation, focus) {
  const watches = Object.entries(conversation?.watches ?? {}).map(([name, state]) => {
    const isOwn = (item) => item.name === name;
    const changes = leadingTo(state.label, conversation.changes.filter(isOwn));
    return { name, ...state, changes, alert: conversation.alerts.find(isOwn) };
  });
  const rank = (watch) => (watch.label === "entailed" ? 0 : watch.changes.length ? 1 : 2);
  watches.sort((a, b) => rank(a) - rank(b));
  const turns = (conversation?.turns.at(-1)?.index ?? 0) + 1;
  redraw(byId("timeline"), [conversation?.id, watches, turns, focus.watch, focus.change], () =>
    watches.length
      ? watches.map((watch) => row(watch, turns, focus))
      : empty(conversation ? "There are no watches yet. Add one under Watches." : "Nothing to watch yet.", "li"),
  );
}

/** Changes that do not lead to the label are those of an earlier watch with the same name. */
function leadingTo(label, changes) {
  const gap = changes.findLastIndex(({ verdict }, position) => verdict.label !== (changes[position + 1]?.before ?? label));
  return changes.slice(gap + 1);
}

function row({ name, label, verdict, changes, alert }, turns, focus) {
  const isDealt = label === "unknown" && alert?.status === "dealt";
  const share = (count) => `${(100 * count) / turns}%`;
  const stretches = changes.map((change, position) => {
    if (change.verdict.label === "unknown" && change.cause === "reset") return null;
    const description = `${name}: ${STATES[change.verdict.label]} from turn ${change.turn}`;
    const next = changes[position + 1];
    const end = next ? next.turn + (next.cause !== "turn") : turns;
    return html("button", {
      class: change.verdict.label,
      style: { left: share(change.turn), width: share(end - change.turn) },
      title: description,
      "aria-label": description,
      "aria-current": focus.change === change.id,
      "data-key": `change ${change.id}`,
      onclick: () => setFocus({ change: change.id }),
    }, `${change.turn}`);
  });
  return html("li", { class: label },
    html("button", {
      class: "name",
      title: verdict.hypothesis,
      "aria-current": focus.watch === name,
      "data-key": `watch ${name}`,
      onclick: () => setFocus(isDealt || alert?.status === "open" ? { change: alert.id } : { watch: name }),
    }, name),
    html("div", { class: "track", style: { backgroundSize: turns <= 40 ? share(1) : "200%" } }, stretches),
    html("span", { class: "label" }, isDealt ? "dealt with" : STATES[label]),
  );
}
