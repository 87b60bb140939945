// What the page knows, and what follows from that.

import { path } from "./api.js";

export const TURNS_AT_ONCE = 100;
export const FILTERS = { list: "alerts", watch: "", status: "open", having: "", q: "" };

/** `pages` holds where each page of the list after the first begins. `news` rises when lists are out of date. */
export const state = { filters: FILTERS, pages: [], news: 0, tab: "graph", watches: [], counts: [], rows: null };

/** `focus` is {} or one of {change: id}, {watch: name}, {turn}, {answer} and {claim}. An alert is its change. */
export function select(id, focus = {}) {
  const fresh = { conversation: null, graph: null, profiles: null, last: TURNS_AT_ONCE, seen: 0, loaded: {} };
  Object.assign(state, id === state.id ? {} : fresh, { id, focus, turn: focus.turn ?? null, isRevealed: false });
}

/** `state.user` is replaced whenever something else is wanted, so that a late answer lands on the old one. */
export function selectUser(id) {
  if (id !== state.user?.id) state.user = { id, q: "", history: false };
}

export const address = () => path`conversations/${state.id}`;
export const turnCount = () => (state.conversation?.turns.at(-1)?.index ?? -1) + 1;

/** With nothing chosen, the newest open alert. It then stays, so that no click lands on another. */
export function settleFocus() {
  const alert = state.conversation?.alerts.find(({ status }) => status === "open");
  if (alert && !Object.keys(state.focus).length) Object.assign(state, { focus: { change: alert.id }, isRevealed: false });
}

export function answer() {
  const { changes = [], alerts = [], watches = {} } = state.conversation ?? {};
  const change = changes.find(({ id }) => id === state.focus.change);
  if (change) {
    const isAlert = change.verdict.label === "entailed";
    const alert = isAlert && alerts.find(({ id, name }) => name === change.name && id <= change.id);
    return { verdict: change.verdict, when: `at turn ${change.turn}`, alert };
  }
  const { verdict, since } = watches[state.focus.watch] ?? {};
  return verdict ? { verdict, when: since ? `counting from turn ${since}` : "now" } : (state.focus.answer ?? null);
}

export function evidence() {
  const { verdict, matches = [] } = answer() ?? {};
  return (state.focus.claim ?? verdict)?.evidence ?? matches.flatMap((match) => match.evidence);
}

/** The turn that the user is being shown. */
export const turnInView = () => state.turn ?? evidence()[0]?.turn;
export const graphTurn = () => turnInView() ?? Math.max(0, turnCount() - 1);
