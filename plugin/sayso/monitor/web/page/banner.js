// The newest open alert, at the top of the page, and a count in the title of a tab that is hidden.

import { open } from "./actions.js";
import { byId, html, redraw } from "./dom.js";
import { moment } from "./words.js";

const TITLE = document.title;
let unseen = 0;

export function drawBanner(alert) {
  redraw(byId("latest"), [alert?.id], () =>
    alert &&
    html("button", { "data-key": "latest", onclick: () => open(alert.conversation, { change: alert.id }) },
      html("span", { class: "chip entailed" }, alert.name),
      html("span", { class: "sentence" }, alert.verdict.hypothesis),
      html("span", { class: "muted" }, `${alert.conversation} · ${moment(alert.time)}`)));
}

export function announce(change) {
  if (document.hidden && change.verdict.label === "entailed") document.title = `(${++unseen}) ${TITLE}`;
}

document.addEventListener("visibilitychange", () => ([unseen, document.title] = [0, TITLE]));
