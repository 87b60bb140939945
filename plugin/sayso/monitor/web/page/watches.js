// The dialog in which watches are added, replaced and removed.

import { call, path } from "./api.js";
import { byId, html, percent, redraw } from "./dom.js";

async function edit(method, name, body, onEdited) {
  try {
    const watch = await call(method, path`watches/${name}`, body);
    byId("watch-advice").textContent = watch?.warnings.join(" ") ?? "";
    if (watch) byId("watch-form").reset();
    onEdited();
  } catch (error) {
    byId("watch-advice").textContent = error.message;
  }
}

export function setUpWatches(onEdited) {
  byId("manage").addEventListener("click", () => byId("watch-dialog").showModal());
  byId("watch-form").addEventListener("submit", (event) => {
    event.preventDefault();
    const { watch, hypothesis, threshold } = Object.fromEntries(new FormData(event.target));
    edit("PUT", watch, { hypothesis, threshold: threshold ? Number(threshold) : null }, onEdited);
  });
}

export function drawWatches(watches, onEdited) {
  const remove = (name) =>
    confirm(`Stop watching for "${name}" in every conversation?`) && edit("DELETE", name, undefined, onEdited);
  redraw(byId("watch-list"), watches, () =>
    watches.map(({ name, hypothesis, threshold }) =>
      html("li", {},
        html("b", {}, name),
        html("span", {}, hypothesis, threshold && html("span", { class: "muted" }, ` from ${percent(threshold)}`)),
        html("button", { class: "quiet danger", "data-key": name, "aria-label": `Remove ${name}`, onclick: () => remove(name) },
          "Remove"),
      )),
  );
}
