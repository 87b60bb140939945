// Each watch's label along the turns.

import { byId, empty, html, redraw } from "./dom.js";

export function drawTimeline(conversation, focus, actions) {
  const watches = Object.entries(conversation?.watches ?? {}).map(([name, state]) => {
    const isOwn = (change) => change.name === name && change.verdict.hypothesis === state.verdict.hypothesis;
    return { name, ...state, changes: conversation.changes.filter(isOwn) };
  });
  const rank = (watch) => (watch.label === "entailed" ? 0 : watch.changes.length ? 1 : 2);
  watches.sort((a, b) => rank(a) - rank(b));
  const turns = (conversation?.turns.at(-1)?.index ?? 0) + 1;
  redraw(byId("timeline"), [conversation?.id, watches, turns, focus.watch, focus.change], () =>
    watches.length
      ? watches.map((watch) => row(watch, turns, focus, actions))
      : empty(conversation ? "There are no watches yet. Add one under Manage watches." : "Nothing to watch yet.", "li"),
  );
}

function row({ name, label, verdict, changes }, turns, focus, actions) {
  const share = (count) => `${(100 * count) / turns}%`;
  const stretches = changes.map((change, position) => {
    const description = `${name}: ${change.verdict.label} from turn ${change.turn}`;
    return html("button", {
      class: change.verdict.label,
      style: { left: share(change.turn), width: share((changes[position + 1]?.turn ?? turns) - change.turn) },
      title: description,
      "aria-label": description,
      "aria-current": focus.change === change.id,
      "data-key": `change ${change.id}`,
      onclick: () => actions.explain(change),
    }, `${change.turn}`);
  });
  return html("li", { class: label },
    html("button", {
      class: "name",
      title: verdict.hypothesis,
      "aria-current": focus.watch === name,
      "data-key": `watch ${name}`,
      onclick: () => actions.explainWatch(name),
    }, name),
    html("div", { class: "track", style: { backgroundSize: turns <= 40 ? share(1) : "200%" } }, stretches),
    html("span", { class: "label" }, label),
  );
}
