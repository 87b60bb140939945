// What came of an alert, and what can be done with it.

import { deal, markAlert, reopen } from "./actions.js";
import { html } from "./dom.js";
import { STATUSES, moment } from "./words.js";

export function alertControls(alert) {
  const { status, closed } = alert;
  // The second click of a double click would undo the first.
  const button = (key, text, act, more) =>
    html("button", { "data-key": key, onclick: ({ detail }) => detail < 2 && act(), ...more }, text);
  const marker = (mark, text, title) =>
    button(mark, text, () => markAlert(alert, mark), { "aria-pressed": alert.mark === mark, title });
  return html("div", { class: "controls" },
    marker("right", "Right", "The watch learns from this"),
    marker("wrong", "Wrong", "The watch learns from this, and the alert is closed"),
    status === "open"
      ? button("deal", "Mark as dealt with", () => deal(alert), { class: "primary" })
      : html("span", { class: "record" }, [STATUSES[status], closed && moment(closed)].filter(Boolean).join(" · "),
          status === "dealt" && button("undo", "Undo", () => reopen(alert), { class: "quiet" })),
  );
}
