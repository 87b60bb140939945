// What the user can do.

import { Refusal, call, path } from "./api.js";
import { writeRoute } from "./route.js";
import { TURNS_AT_ONCE, address, select, state, turnCount } from "./state.js";
import { attempt, update } from "./sync.js";

export function open(id, focus, isNewPlace = id !== state.id) {
  select(id, focus);
  writeRoute({ isNewPlace });
  update();
}

export const begin = () => open(`typed-${Date.now().toString(36)}`);
export const setFocus = (focus) => open(state.id, focus);

export function filter(changed) {
  Object.assign(state, { filters: { ...state.filters, ...changed }, pages: [] });
  writeRoute();
  update();
}

export function set(changed) {
  Object.assign(state, changed);
  update();
}

export const chooseTurn = (turn) => set({ turn, isRevealed: false });
export const showEarlier = () => set({ last: state.last + TURNS_AT_ONCE });

/** Show the outcome at once, since reading the conversation again waits for a watch that is learning. */
async function alter(alert, outcome, method, part, body) {
  await call(method, `alerts/${alert.id}/${part}`, body);
  Object.assign(state.conversation?.alerts.find(({ id }) => id === alert.id) ?? {}, outcome);
}

const close = (alert) => alter(alert, { status: "dealt", closed: Date.now() / 1000 }, "PUT", `dealt?seen=${state.seen}`);

export const deal = (alert) => attempt(() => close(alert));
export const reopen = (alert) => attempt(() => alter(alert, { status: "open" }, "DELETE", "dealt"));

/** The same mark again takes it off. A wrong alert leaves nothing to deal with. */
export const markAlert = (alert, mark) => attempt(async () => {
  if (mark === alert.mark) return alter(alert, { mark: null }, "DELETE", "mark");
  if (mark === "wrong" && alert.status === "open") await close(alert);
  await alter(alert, { mark }, "PUT", "mark", { mark });
});

export const markMissed = (turn, watch, method = "PUT") =>
  attempt(() => call(method, address() + path`/turns/${turn}/missed/${watch}`));

export const deleteTurn = (turn) => confirm(`Delete turn ${turn} for good?`) && attempt(async () => {
  await call("DELETE", `${address()}/turns/${turn}?epoch=${state.conversation.epoch}`);
  select(state.id);
});

export const deleteConversation = () => confirm(`Delete ${state.id} for good?`) && attempt(async () => {
  await call("DELETE", address());
  open(null, {}, false);
});

export async function say(turn) {
  if (!state.id) begin();
  await call("POST", `${address()}/turns`, { ...turn, staff: true });
}

export async function ask(question) {
  if (!state.conversation) throw new Refusal(404, "There is nothing to ask about yet. Type a turn first.");
  const { epoch } = state.conversation;
  const when = `at turn ${turnCount() - 1}`;
  const answer = /\?\p{L}/u.test(question)
    ? { pattern: question, matches: await call("POST", `${address()}/find`, { pattern: question }) }
    : { when, verdict: await call("POST", `${address()}/ask`, { hypothesis: question }) };
  if (epoch === state.conversation?.epoch) setFocus({ answer });
}
