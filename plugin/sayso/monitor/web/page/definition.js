// A watch's definition, to and from the fields of its form.

import { Refusal } from "./api.js";
import { exactPercent } from "./words.js";

const ANSWERS = ["yes", "no"];

const lines = (text) => text.split("\n").map((line) => line.trim()).filter(Boolean);
const fitsALine = (example) => typeof example === "string" && !example.includes("\n");

export function fillIn(fields, { name = "", hypothesis = [], threshold, ever = false, examples = {} }) {
  fields.watch.value = name;
  fields.hypothesis.value = [hypothesis].flat().map((sentence) => sentence.replaceAll("\n", " ")).join("\n");
  fields.threshold.value = threshold ? exactPercent(threshold) : "";
  fields.ever.checked = ever;
  for (const answer of ANSWERS) fields[answer].value = (examples[answer] ?? []).filter(fitsALine).join("\n");
}

/** The `old` watch's examples that the form cannot show, such as dialogues, stay. */
export function readOut(fields, old) {
  const kept = (answer) => (old?.examples[answer] ?? []).filter((example) => !fitsALine(example));
  return {
    hypothesis: lines(fields.hypothesis.value),
    threshold: share(fields.threshold.value.trim()),
    ever: fields.ever.checked,
    examples: Object.fromEntries(ANSWERS.map((answer) => [answer, [...kept(answer), ...lines(fields[answer].value)]])),
  };
}

/** 80%, 80 and 0.8 are the same. */
function share(text) {
  if (!text) return null;
  const number = Number(text.replace(",", ".").replace(/(?<=\d)\s*%$/, ""));
  if (!(number >= 0 && number <= 100)) throw new Refusal(400, "Give how sure it must be as a percentage, such as 80%.");
  return number < 1 && !text.endsWith("%") ? number : Number((number / 100).toPrecision(12));
}
