// The form that adds or edits a watch. It shows what the watch would catch before it saves.

import { Refusal, call, path } from "./api.js";
import { fillIn, readOut } from "./definition.js";
import { byId, html, onSubmit } from "./dom.js";
import { state } from "./state.js";
import { explain, update } from "./sync.js";
import { percent, plural } from "./words.js";

const fields = byId("watch-form").elements;
let edited; // The watch as it was, unless it is new.
let isChecked = false;
let request = new AbortController();

export function openEditor(watch) {
  edited = watch;
  fillIn(fields, watch ?? {});
  fields.watch.readOnly = Boolean(watch);
  byId("editor-title").textContent = watch ? "Edit a watch" : "Add a watch";
  startOver();
  byId("editor-dialog").showModal();
  (watch ? fields.hypothesis : fields.watch).focus();
}

function startOver() {
  request.abort();
  request = new AbortController();
  show(false);
}

function show(canSave, ...outcome) {
  isChecked = canSave;
  fields.go.textContent = canSave ? "Save" : "See what it catches";
  byId("preview").replaceChildren(...outcome);
  if (outcome.length) byId("preview").scrollIntoView({ block: "nearest" });
}

const advice = (text) => html("p", { class: "advice" }, text);

function outcome({ checked, caught, lost, warnings }) {
  return [
    ...warnings.map(advice),
    html("h3", {}, `It would catch ${caught.length} of the last ${plural(checked, "conversation")}.`),
    advice(lost.length ? `It would drop the open alert in: ${lost.join(", ")}.` : ""),
    html("ul", {}, caught.map(({ conversation, verdict }) =>
      html("li", {},
        html("q", { dir: "auto" }, verdict.evidence[0]?.quote),
        html("span", { class: "muted" }, ` ${conversation} · ${percent(verdict.probabilities.entailed)} sure`)))),
  ];
}

async function submit(name, signal) {
  const definition = readOut(fields, edited);
  if (!edited && state.watches.some((watch) => watch.name === name))
    throw new Refusal(400, `There is a watch named "${name}" already. Give another name, or edit that one.`);
  const shouldSave = isChecked;
  show(false, html("p", { class: "muted" }, shouldSave ? "Saving…" : "Reading recent conversations…"));
  if (!shouldSave) return show(true, ...outcome(await call("POST", path`watches/${name}/preview`, definition, signal)));
  await call("PUT", path`watches/${name}`, definition);
  if (!signal.aborted) byId("editor-dialog").close();
  update();
}

onSubmit("watch-form", ({ watch }) => {
  const { signal } = request;
  // A monitor that is too busy for a preview may still save.
  submit(edited?.name ?? watch.trim(), signal).catch((error) => signal.aborted || show(error.status > 400, advice(explain(error))));
});
byId("watch-form").addEventListener("input", startOver);
byId("editor-dialog").addEventListener("close", startOver); // Its quotes may be deleted later.
