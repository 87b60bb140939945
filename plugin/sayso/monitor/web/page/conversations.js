// The list of conversations, with their alerts.

import { byId, empty, html, redraw } from "./dom.js";

export const clock = (seconds) =>
  new Date(seconds * 1000).toLocaleTimeString([], { hour: "2-digit", minute: "2-digit" });

export function drawFilter(watches, chosen) {
  const options = [
    ["", "All conversations"],
    ["label=entailed", "With any alert"],
    ...watches.map(({ name }) => [`watch=${encodeURIComponent(name)}`, `Alert: ${name}`]),
  ];
  redraw(byId("filter"), options, () => options.map(([value, text]) => html("option", { value }, text)));
  byId("filter").value = chosen;
}

export function drawConversations(summaries, openId, isFiltered, open) {
  // Ordered by activity, the rows would jump about under the pointer.
  const rows = summaries.toSorted((a, b) => b.started - a.started);
  redraw(byId("conversations"), [rows, openId, isFiltered], () =>
    rows.length
      ? rows.map((summary) => row(summary, summary.id === openId, open))
      : empty(isFiltered ? "None has this alert." : "Conversations appear here as they begin.", "li"),
  );
}

function row({ id, updated, last, labels }, isOpen, open) {
  const alerts = Object.keys(labels).filter((name) => labels[name] === "entailed");
  return html("li", {},
    html("button", { "data-key": id, "aria-current": isOpen, onclick: () => open(id) },
      html("span", { class: "line" }, html("b", {}, id), html("time", {}, clock(updated))),
      html("span", { class: "preview" }, `${last.speaker}: ${last.text || "(deleted)"}`),
      alerts.length > 0 &&
        html("span", { class: "chips" }, alerts.map((name) => html("span", { class: "chip entailed" }, name))),
    ),
  );
}
