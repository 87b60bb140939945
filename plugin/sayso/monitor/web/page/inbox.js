// An alert, as a row of the inbox.

import { open } from "./actions.js";
import { html } from "./dom.js";
import { state } from "./state.js";
import { STATUSES, moment } from "./words.js";

export function alertRow({ id, conversation, name, time, status, mark, verdict }) {
  const [quoted] = verdict.evidence;
  const notes = [conversation, status !== "open" && STATUSES[status], mark && `marked ${mark}`].filter(Boolean);
  const onclick = () => open(conversation, { change: id });
  return html("button", { "data-key": id, "aria-current": state.focus.change === id, onclick },
    html("span", { class: "line" },
      html("span", { class: status === "open" ? "chip entailed" : "chip" }, name),
      html("time", {}, moment(time))),
    quoted ? html("q", { class: "preview", dir: "auto" }, quoted.quote) : html("i", { class: "preview" }, "Its words are gone"),
    html("span", { class: "preview muted" }, notes.join(" · ")),
  );
}
