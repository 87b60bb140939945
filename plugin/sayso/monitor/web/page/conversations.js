// A conversation, as a row of the list.

import { open } from "./actions.js";
import { html } from "./dom.js";
import { state } from "./state.js";
import { moment } from "./words.js";

export function conversationRow({ id, updated, last, found, labels }) {
  const alerts = Object.keys(labels).filter((name) => labels[name] === "entailed");
  const { speaker, text } = found ?? last;
  const onclick = () => open(id, found && { turn: found.turn });
  return html("button", { "data-key": id, "aria-current": id === state.id, onclick },
    html("span", { class: "line" }, html("b", {}, id), html("time", {}, moment(updated))),
    html("span", { class: "preview muted" }, `${speaker}: ${text || "(blank)"}`),
    alerts.length > 0 &&
      html("span", { class: "chips" }, alerts.map((name) => html("span", { class: "chip entailed" }, name))),
  );
}
