// The dialog that asks which watch should have caught a turn.

import { markMissed } from "./actions.js";
import { byId, html, onSubmit } from "./dom.js";
import { state } from "./state.js";

export function askWhatWasMissed(turn) {
  const { elements } = byId("missed-form");
  elements.turn.value = turn;
  elements.watch.replaceChildren(...state.watches.map(({ name }) => html("option", { value: name }, name)));
  byId("missed-dialog").showModal();
}

onSubmit("missed-form", ({ turn, watch }) => {
  byId("missed-dialog").close();
  markMissed(turn, watch);
});
