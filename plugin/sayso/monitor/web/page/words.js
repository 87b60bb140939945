// How labels, numbers and times are put for someone who has not read the manual.

const ACTS = { statement_non_opinion: "statement", statement_opinion: "opinion", yes_no_question: "yes/no question" };

export const ANSWERS = { entailed: "Yes", contradicted: "No", unknown: "Not said" };
export const STATES = { entailed: "alert", contradicted: "denied", unknown: "not said" };
export const MEANINGS = {
  entailed: "It follows from what was said",
  contradicted: "What was said rules it out",
  unknown: "It was left open",
};
export const KINDS = { fact: "what is so", belief: "what someone thinks", desire: "what someone wants", intent: "what someone plans" };
export const SPANS = { lasting: "lasting", current: "for now", passing: "passing" };
export const STATUSES = { open: "Open", dealt: "Dealt with", lapsed: "No longer holds", dropped: "Dropped by an edit" };

export const words = (name) => ACTS[name] ?? name.replaceAll("_", " ");
export const percent = (share) => `${Math.min(99, Math.round(share * 100))}%`;
export const exactPercent = (share) => `${Number((share * 100).toPrecision(12))}%`;
export const plural = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const seconds = (written) => Date.parse(written) / 1000;
export const midnight = () => new Date().setHours(0, 0, 0, 0) / 1000;

export function day(seconds) {
  const date = new Date(seconds * 1000);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString([], { day: "numeric", month: "short", year });
}

export const moment = (seconds) =>
  `${day(seconds)}, ${new Date(seconds * 1000).toLocaleTimeString([], { hour: "numeric", minute: "2-digit" })}`;

export function precision({ right, wrong, missed }) {
  const judged = right + wrong && `${Math.round((100 * right) / (right + wrong))}% right (${right} of ${right + wrong})`;
  return [judged, missed && `${missed} missed`].filter(Boolean).join(" · ") || "No marks yet";
}
