// The names that ports give to DOTween's curves.
import { TOLD } from "./host.mjs";

/** For each ordinal, the sequences of words that spell it. DOTween's own comes first. */
const PHRASES = TOLD.spellings.map((names) => names.map((name) => name.split(" ")));

/** DOTween's names, by ordinal. */
export const NAMES = PHRASES.map((phrases) => phrases[0].join(""));

/** @type {(text: string) => string} */
const essence = (text) => text.toLowerCase().replace(/eas(e|ing)|[^a-z0-9]/g, "");

const ORDINALS = new Map(
  PHRASES.flatMap((phrases, ease) => phrases.map((words) => [essence(words.join("")), ease])),
);

/**
 * The ordinal that a name spells, whatever its case, separators and word order.
 * @type {(name: string) => number | undefined}
 */
export const ordinalOf = (name) => ORDINALS.get(essence(name));

/** @type {(text: string) => string} */
const uncapitalise = (text) => text.charAt(0).toLowerCase() + text.slice(1);

/** @type {(words: string[]) => string[]} */
const halves = ([first, ...rest]) => (rest.length > 0 ? [first, rest.join("")] : [first]);

/** @type {((words: string[]) => string)[]} */
const CASINGS = [
  (words) => words.join(""),
  (words) => uncapitalise(words.join("")),
  (words) => words.join("").toLowerCase(),
  (words) => words.join("-").toLowerCase(),
  (words) => words.join("_").toLowerCase(),
  (words) => words.join("_").toUpperCase(),
  (words) => halves(words).join("."),
  (words) => halves(words).map(uncapitalise).join("."),
];

/**
 * Every usual way to write the names, for a function that has to be asked. A style gives a curve's names, one
 * for each spelling of its form.
 * @type {((ease: number) => string[])[]}
 */
export const STYLES = CASINGS.flatMap((casing) =>
  [[], ["Ease"]].flatMap((prefix) =>
    [true, false].map((directionFirst) => (/** @type {number} */ ease) => {
      const all = PHRASES[ease];
      const ordered = all.filter(([first]) => ["In", "Out"].includes(first) === directionFirst);
      // Linear and Flash have no direction, and often no prefix either.
      const isDirected = ordered.length > 0 && ordered.length < all.length;
      return isDirected
        ? ordered.map((words) => casing([...prefix, ...words]))
        : all.flatMap((words) => [casing([...prefix, ...words]), casing(words)]);
    }),
  ),
);
