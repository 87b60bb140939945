// The address holds the open conversation, the open user and the filters, so that links, Back and a reload work.

import { FILTERS, select, selectUser, state } from "./state.js";

export function readRoute() {
  const given = new URLSearchParams(location.hash.slice(1));
  const filters = Object.fromEntries(Object.entries(FILTERS).map(([name, usual]) => [name, given.get(name) ?? usual]));
  if (!["conversations", "counts"].includes(filters.list)) filters.list = FILTERS.list;
  if (JSON.stringify(filters) !== JSON.stringify(state.filters)) Object.assign(state, { filters, pages: [] });
  const focus = ["change", "turn"].filter((name) => given.has(name)).map((name) => [name, Number(given.get(name))]);
  select(given.get("conversation"), Object.fromEntries(focus));
  selectUser(given.get("user"));
}

export function writeRoute({ isNewPlace = false } = {}) {
  const place = Object.entries({ conversation: state.id, change: state.focus.change }).filter(([, value]) => value);
  if (state.user.id !== null) place.push(["user", state.user.id]);
  const filters = Object.entries(state.filters).filter(([name, value]) => value !== FILTERS[name]);
  history[isNewPlace ? "pushState" : "replaceState"](null, "", `#${new URLSearchParams([...place, ...filters])}`);
}
