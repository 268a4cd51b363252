// Ranks one index's entries for a question. lunr scores each word; an entry gains by matching more of the question.

/** @import {IndexFile} from "./settings.js" */
/** @typedef {{kind: "rule" | "card" | "term" | "section" | "page", url: string, title: string, text: string,
 *   html: string, name: string, number: string, also?: string[], asked?: string[], under?: string[]}} Entry */
/** The stems that a word of the question may stand for, with their worth. @typedef {Map<string, number>} Readings */
/** Where a text has a word of the question. `word` counts the question's words.
 * @typedef {{start: number, end: number, word: number, worth: number}} Match */
/** `named` is the length of the rule's number or the card's name by which the question calls the entry, or 0.
 * @typedef {{entry: Entry, indexFile: IndexFile, score: number, named: number, matches: (text: string) => Match[]}} Found */
import { ALIKE } from "./search-english.js";
import { folded, lunr, spellings, Words } from "./search-words.js";

const FIELDS = { title: 3, also: 2, asked: 1.5, text: 1, under: 0.3 };
const KINDS = { rule: 1, term: 0.7, card: 0.6, section: 0.6, page: 0.5 };
// What a word counts for when it is found as a word of like meaning, as part of a word, or with a slip.
const WORTH = { alike: 0.6, part: 0.6, slip: 0.8 };
const LONGEST_QUESTION = 200;
const SHORTEST_PART = 5;

export class Finder {
  /** @param {Entry[]} entries @param {IndexFile} indexFile */
  constructor(entries, indexFile) {
    this.entries = entries;
    this.indexFile = indexFile;
    const words = new Words(indexFile.language, entries.map((entry) => entry.text).join(" "));
    this.words = words;
    // Rules are indexed apart from the prose around them, so that adding a page does not change their order.
    const numbered = [...entries.entries()];
    const isProse = (/** @type {Entry} */ entry) => entry.kind === "section" || (entry.kind === "card" && !entry.text);
    const groups = [false, true].map((wanted) => numbered.filter(([, entry]) => isProse(entry) === wanted));
    this.indexes = groups.map((group) => indexOf(group, words));
    /** The stem of each word in the entries, by its spelling without accents. */
    this.known = new Map([...words.stems].filter(([, stem]) => stem).map(([word, stem]) => [folded(word), stem]));
    this.written = lunr().TokenSet.fromArray([...this.known.keys()].sort());
    this.alike = words.isEnglish ? ALIKE.map((group) => words.terms(group)) : [];
    this.gameName = words.terms(indexFile.name);
    this.phrases = entries.map(({ title, asked = [] }) =>
      [title, ...asked].map((phrase) => new Set(words.terms(phrase))),
    );
    this.cardNames = entries.map(({ name }) => this.asWritten(name));
  }

  /** @param {string} stem */
  has(stem) {
    return this.indexes.some((index) => stem in index.invertedIndex);
  }

  /** A name is compared by its own words, and not by their stems. @param {string} text */
  asWritten(text) {
    return this.words.segments(folded(text.toLowerCase()).replace(/['’]/g, "")).map((part) => part.segment);
  }

  /** Spells each word as the entries do, or as one of their words begins. @param {string} question */
  respelled(question) {
    const written = [...this.known.keys()];
    return question.replace(/\p{L}+/gu, (word) => {
      const choices = spellings(word);
      const known = choices.find((each) => this.words.terms(each).every((stem) => this.has(stem)));
      return known ?? choices.find((each) => written.some((other) => other.includes(folded(each)))) ?? word;
    });
  }

  /** @param {string} word @param {boolean} isLast @returns {Readings} */
  readings(word, isLast) {
    const stem = this.words.stem(word);
    const bare = folded(word);
    /** @type {Readings} */
    const readings = new Map();
    const add = (/** @type {string[]} */ stems, /** @type {number} */ worth) => {
      for (const each of stems) readings.set(each, Math.max(worth, readings.get(each) ?? 0));
    };
    const stemsOf = (/** @type {string[]} */ found) => found.map((other) => this.known.get(other) ?? "");
    const written = [...this.known.keys()];
    add([stem], 1);
    add(this.alike.filter((group) => group.includes(stem)).flat(), WORTH.alike);
    const isKnown = this.has(stem) || readings.size > 1;
    if (!this.words.isEnglish && bare.length >= SHORTEST_PART) {
      // Other languages join words together. Without a stemmer, their endings are allowed for in this way too.
      const isForm = (/** @type {string} */ other) =>
        !this.words.tools && other.length >= Math.max(SHORTEST_PART, bare.length - 2) && bare.startsWith(other);
      add(stemsOf(written.filter((other) => other.includes(bare) || isForm(other))), WORTH.part);
    }
    if (isKnown) return readings;
    if (isLast && bare.length > 1) add(stemsOf(written.filter((other) => other.startsWith(bare))), WORTH.part);
    if (bare.length > 3 && bare.length < 25) {
      const pattern = lunr().TokenSet.fromFuzzyString(bare, bare.length > 7 ? 2 : 1);
      add(stemsOf(this.written.intersect(pattern).toArray()), WORTH.slip);
    }
    return readings;
  }

  /** @param {string} typed @returns {Found[]} */
  find(typed) {
    const question = this.respelled(typed.slice(0, LONGEST_QUESTION).normalize("NFC").toLowerCase());
    const number = question.match(/\b\d+(\.\d+)+\b/)?.[0];
    const all = [...new Set(this.words.split(question))].filter((word) => this.words.stem(word));
    // Away from its pages, a game's name only says which game is meant.
    const rest = all.filter((word) => this.indexFile.own || !this.gameName.includes(this.words.stem(word)));
    const words = rest.length ? rest : all;
    const namesGame = rest.length < all.length;
    const readings = words.map((word, index) => this.readings(word, index === words.length - 1));
    const scores = readings.map((each) => this.scores(each)).filter((each) => each.size);
    const asWritten = this.asWritten(question);
    const matches = (/** @type {string} */ text) => this.matches(text, readings);
    return this.entries.flatMap((entry, id) => {
      const hits = scores.map((each) => each.get(id) ?? 0).filter(Boolean);
      const coverage = (1 + hits.length) / (1 + words.length);
      const likeness = Math.max(...this.phrases[id].map((phrase) => overlap(phrase, readings)));
      const sum = hits.reduce((total, hit) => total + hit, 0);
      // Whatever is asked for by its title is as good as a rule.
      const weight = (likeness === 1 ? 1 : KINDS[entry.kind]) * (namesGame ? 2 : 1);
      const score = sum * coverage * (1 + likeness ** 2) * weight;
      const named = number && entry.number === number ? LONGEST_QUESTION : nameLength(this.cardNames[id], asWritten);
      return score || named ? [{ entry, indexFile: this.indexFile, score, named, matches }] : [];
    });
  }

  /** By entry, the score of a word's best reading. @param {Readings} readings */
  scores(readings) {
    /** @type {Map<number, number>} */
    const best = new Map();
    for (const [stem, worth] of readings) {
      const ask = (/** @type {any} */ query) => query.term(stem, { usePipeline: false });
      const having = this.indexes.filter((index) => stem in index.invertedIndex);
      for (const { ref, score } of having.flatMap((index) => index.query(ask))) {
        // The root keeps one word that is everywhere in an entry from outweighing the rest of the question.
        best.set(Number(ref), Math.max(best.get(Number(ref)) ?? 0, Math.sqrt(score) * worth));
      }
    }
    return best;
  }

  /** @param {string} text @param {Readings[]} readings @returns {Match[]} */
  matches(text, readings) {
    return this.words.segments(text).flatMap(({ segment, index }) => {
      const stems = this.words.terms(segment);
      const worths = readings.map((each) => Math.max(0, ...stems.map((stem) => each.get(stem) ?? 0)));
      const worth = Math.max(0, ...worths);
      return worth ? [{ start: index, end: index + segment.length, word: worths.indexOf(worth), worth }] : [];
    });
  }
}

/** @param {[number, Entry][]} entries with their ids @param {Words} words @returns {any} */
function indexOf(entries, words) {
  const builder = new (lunr().Builder)();
  for (const [field, boost] of Object.entries(FIELDS)) builder.field(field, { boost });
  for (const [id, { kind, title, text, also = [], asked = [], under = [] }] of entries) {
    const above = kind === "section" ? under.join(", ") : "";
    const texts = Object.entries({ title, also: also.join(", "), asked: asked.join(" "), text, under: above });
    builder.add({ id, ...Object.fromEntries(texts.map(([field, each]) => [field, words.terms(each)])) });
  }
  return builder.build();
}

/** From 0 to 1, how nearly a title or a listed question is the one that was asked.
 * @param {Set<string>} phrase @param {Readings[]} readings */
function overlap(phrase, readings) {
  const shared = readings.map((each) => Math.max(0, ...[...phrase].map((stem) => each.get(stem) ?? 0)));
  return Math.min(1, (2 * shared.reduce((total, worth) => total + worth, 0)) / (phrase.size + readings.length || 1));
}

/** How many words a card's name has, if the question holds it or its plural. @param {string[]} name @param {string[]} question */
function nameLength(name, question) {
  const forms = name.map((word) => [word, `${word}s`, `${word}es`, word.replace(/y$/, "ies")]);
  return question.some((_, start) => forms.every((each, n) => each.includes(question[start + n]))) ? name.length : 0;
}
