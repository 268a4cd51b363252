// Ranks one index's entries for a question. lunr scores each word; an entry gains by matching more of the question.

/** @import {IndexFile} from "./settings.js" */
/** @typedef {{kind: "rule" | "card" | "term" | "page", url: string, title: string, text: string, html?: string,
 *   number?: string, also?: string[], asked?: string[], under?: string}} Entry */
/** @typedef {{entry: Entry, indexFile: IndexFile, score: number}} Found */
import { ALIKE, isFiller, plain } from "./search-english.js";

/** @type {any} */
const lunr = /** @type {any} */ (globalThis).lunr;
const FIELDS = { title: 3, also: 2, asked: 1.5, text: 1 };
const KINDS = { rule: 1, term: 0.7, card: 0.6, page: 0.5 };
// What a word counts for when it is found as a word of like meaning, as the start of a word, or with a slip.
const WORTH = { alike: 0.6, begun: 0.6, slip: 0.8 };

export class Finder {
  /** @param {Entry[]} entries @param {IndexFile} indexFile */
  constructor(entries, indexFile) {
    this.entries = entries;
    this.indexFile = indexFile;
    this.isEnglish = indexFile.language === "en";
    this.splitter = Intl.Segmenter && new Intl.Segmenter(indexFile.language, { granularity: "word" });
    /** Each word as written, with its stem. @type {Map<string, string>} */
    this.stems = new Map();
    const builder = new lunr.Builder();
    for (const [field, boost] of Object.entries(FIELDS)) builder.field(field, { boost });
    entries.forEach(({ title, text, also = [], asked = [] }, id) => {
      const texts = [title, also.join(", "), asked.join(" "), text].map((each) => this.terms(each));
      builder.add({ id, ...Object.fromEntries(Object.keys(FIELDS).map((field, n) => [field, texts[n]])) });
    });
    this.index = builder.build();
    this.written = lunr.TokenSet.fromArray([...this.stems.keys()].sort());
    this.known = new Map(this.stems);
    this.alike = this.isEnglish ? ALIKE.map((group) => this.terms(group)) : [];
    this.named = this.terms(indexFile.name);
    this.phrases = entries.map(({ title, asked = [] }) =>
      [title, ...asked].map((phrase) => new Set(this.terms(phrase))),
    );
  }

  /** @param {string} text */
  words(text) {
    const lower = text.toLowerCase().replaceAll("’", "'");
    const plainer = this.isEnglish ? plain(lower.normalize("NFD").replace(/\p{M}/gu, "")) : lower;
    if (!this.splitter) return plainer.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
    return [...this.splitter.segment(plainer)].filter((part) => part.isWordLike).map((part) => part.segment);
  }

  /** The empty text for a word that says nothing. @param {string} word @returns {string} */
  stem(word) {
    let stem = this.stems.get(word);
    if (stem === undefined) {
      const tools = this.isEnglish ? lunr : lunr[this.indexFile.language];
      const isStop = this.isEnglish ? isFiller(word) : tools && !tools.stopWordFilter(new lunr.Token(word));
      stem = isStop ? "" : String(tools?.stemmer(new lunr.Token(word)) ?? word);
      this.stems.set(word, stem);
    }
    return stem;
  }

  /** @param {string} text */
  terms(text) {
    return this.words(text)
      .map((word) => this.stem(word))
      .filter(Boolean);
  }

  /** The stems that a word of the question may stand for, with their worth.
   * @param {string} word @param {boolean} isLast */
  readings(word, isLast) {
    const stem = this.stem(word);
    const alike = this.alike.filter((group) => group.includes(stem)).flat();
    const readings = new Map([...alike.map((other) => /** @type {const} */ ([other, WORTH.alike])), [stem, 1]]);
    if (this.index.invertedIndex[stem] || alike.length) return readings;
    const near = (/** @type {unknown} */ pattern, /** @type {number} */ worth) => {
      for (const other of this.written.intersect(pattern).toArray()) readings.set(this.known.get(other) ?? "", worth);
    };
    if (isLast && word.length > 1) near(lunr.TokenSet.fromString(`${word}*`), WORTH.begun);
    if (word.length > 3 && word.length < 25)
      near(lunr.TokenSet.fromFuzzyString(word, word.length > 7 ? 2 : 1), WORTH.slip);
    return readings;
  }

  /** @param {string} question @returns {Found[]} */
  find(question) {
    const number = question.match(/\b\d+\.\d+\b/)?.[0];
    const all = [...new Set(this.words(question.slice(0, 200)))].filter((word) => this.stem(word));
    // Away from its pages, a game's name only says which game is meant.
    const rest = all.filter((word) => this.indexFile.own || !this.named.includes(this.stem(word)));
    const [words, isNamed] = [rest.length ? rest : all, rest.length < all.length];
    const readings = words.map((word, index) => this.readings(word, index === words.length - 1));
    const scores = readings.map((each) => this.scores(each)).filter((each) => each.size);
    return this.entries.flatMap((entry, id) => {
      const hits = scores.map((each) => each.get(id) ?? 0).filter(Boolean);
      const coverage = (1 + hits.length) / (1 + words.length);
      const likeness = Math.max(...this.phrases[id].map((phrase) => overlap(phrase, readings)));
      const sum = hits.reduce((total, hit) => total + hit, 0);
      // A card that is asked for by its name is as good as a rule.
      const weight = (likeness === 1 ? 1 : KINDS[entry.kind]) * (isNamed ? 2 : 1);
      const score = number && entry.number === number ? 1e6 : sum * coverage * (1 + likeness ** 2) * weight;
      return score ? [{ entry, indexFile: this.indexFile, score }] : [];
    });
  }

  /** By entry, the score of a word's best reading. @param {Map<string, number>} readings */
  scores(readings) {
    /** @type {Map<number, number>} */
    const best = new Map();
    for (const [stem, worth] of readings) {
      if (!this.index.invertedIndex[stem]) continue;
      for (const { ref, score } of this.index.query((/** @type {any} */ query) =>
        query.term(stem, { usePipeline: false }),
      )) {
        // The root keeps one word that is everywhere in an entry from outweighing the rest of the question.
        best.set(Number(ref), Math.max(best.get(Number(ref)) ?? 0, Math.sqrt(score) * worth));
      }
    }
    return best;
  }
}

/** From 0 to 1, how nearly a title or a listed question is the one that was asked.
 * @param {Set<string>} phrase @param {Map<string, number>[]} readings */
function overlap(phrase, readings) {
  const shared = readings.map((each) => Math.max(0, ...[...phrase].map((stem) => each.get(stem) ?? 0)));
  return Math.min(1, (2 * shared.reduce((total, worth) => total + worth, 0)) / (phrase.size + readings.length || 1));
}
