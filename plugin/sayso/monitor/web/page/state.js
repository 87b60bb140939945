// What the page knows, and how it is kept in step with the monitor.

import { call, path } from "./api.js";

export const TURNS_AT_ONCE = 100;
const GRAPH_TURNS = 12;

export const state = { filter: "", tab: "graph", summaries: [], watches: [] };

/** `focus` is {} or one of {change: id}, {watch: name}, {answer} and {claim}. */
export function select(id, focus = {}) {
  const fresh = { conversation: null, graph: null, profiles: null, turn: null, last: TURNS_AT_ONCE, loaded: {} };
  Object.assign(state, id === state.id ? { turn: null } : fresh, { id, focus });
}

export const address = () => path`conversations/${state.id}`;

/** With nothing chosen, the newest alert that still stands. */
export function focus() {
  if (Object.keys(state.focus).length || !state.conversation) return state.focus;
  const { changes, watches } = state.conversation;
  const alert = changes.findLast(({ name }) => watches[name]?.label === "entailed");
  return alert ? { change: alert.id } : {};
}

export function answer() {
  const { change: id, watch, answer } = focus();
  const { changes = [], watches = {} } = state.conversation ?? {};
  const change = changes.find((other) => other.id === id);
  const name = change?.name ?? watch;
  const canReset = watches[name]?.label === "entailed" && name;
  if (change) return { verdict: change.verdict, when: `at turn ${change.turn}`, canReset };
  return watches[watch] ? { verdict: watches[watch].verdict, when: "now", canReset } : (answer ?? null);
}

export function evidence() {
  const { verdict, matches = [] } = answer() ?? {};
  return (focus().claim ?? verdict)?.evidence ?? matches.flatMap((match) => match.evidence);
}

export const graphTurn = () => state.turn ?? evidence()[0]?.turn ?? state.conversation?.turns.at(-1)?.index ?? 0;

/** Fetch `state[part]` again only if what it depends on has changed. */
async function load(part, dependencies, fetchPart) {
  const { loaded } = state;
  const signature = JSON.stringify(dependencies);
  if (loaded[part] === signature) return;
  const value = await fetchPart();
  loaded[part] = signature;
  if (loaded === state.loaded) state[part] = value; // Or it is out of date already.
}

export async function loadLists() {
  state.watches = await call("GET", "watches");
  const watch = new URLSearchParams(state.filter).get("watch");
  if (watch && !state.watches.some(({ name }) => name === watch)) state.filter = "";
  state.summaries = await call("GET", `conversations?${state.filter}`);
}

export async function loadConversation() {
  if (!state.id) return;
  // One that is not in the list has no revision to go by, so it is fetched every time.
  const { revision = Date.now(), started } = state.summaries.find(({ id }) => id === state.id) ?? {};
  const { id, conversation: before } = state;
  await load("conversation", [revision, started, state.watches, state.last], () =>
    call("GET", `${address()}?last=${state.last}`).catch((error) => {
      if (error.status !== 404) throw error;
      return null;
    }),
  );
  if (id === state.id && before && before.epoch !== state.conversation?.epoch) dropDerived();
}

/** Anybody may have deleted the words that these repeat. What is still on its way is dropped too. */
function dropDerived() {
  if (state.focus.answer || state.focus.claim) state.focus = {};
  Object.assign(state, { graph: null, profiles: null, loaded: { conversation: state.loaded.conversation } });
}

export async function loadDetail() {
  if (!state.conversation) return;
  const { revision, speakers } = state.conversation;
  const base = address();
  if (state.tab === "graph") {
    const since = Math.max(0, graphTurn() - GRAPH_TURNS);
    return load("graph", [revision, since], () => call("GET", `${base}/graph?since=${since}&limit=${2 * GRAPH_TURNS}`));
  }
  return load("profiles", [revision], async () => {
    const profiles = [];
    for (const name of speakers) profiles.push([name, await call("GET", base + path`/profile/${name}?history=true`)]);
    return profiles.sort(([, a], [, b]) => b.length - a.length);
  });
}
