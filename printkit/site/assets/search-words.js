// Splits text into words, and reduces each to the stem under which it is indexed.

import { isFiller, plain } from "./search-english.js";

// In English rules, about four words in ten say nothing. With far fewer, the language was not stated.
const LEAST_FILLERS = 0.15;
const LEAST_WORDS_TO_TELL = 20;
const JAPANESE_PARTICLE = /^\p{sc=Hiragana}$/u;

/** lunr is loaded when the search first opens. @returns {any} */
export const lunr = () => /** @type {any} */ (globalThis).lunr;

/** Takes lower case, and removes the accents of alphabets in which people leave them out. @param {string} text */
export function folded(text) {
  return text
    .normalize("NFD")
    .replace(/(?<=[\p{sc=Latin}\p{sc=Greek}])\p{M}+/gu, "")
    .normalize("NFC")
    .replace(/[ßøłıё]/g, (letter) => ["ss", "o", "l", "i", "е"]["ßøłıё".indexOf(letter)]);
}

/** A word as it was typed, with "ue" read as "ü", and with "ü" written as "ue". @param {string} word */
export function spellings(word) {
  return [
    word,
    word.replace(/([ao]|(?<![aeq])u)e/g, "$1\u0308").normalize("NFC"),
    word.replace(/[äöü]/g, (letter) => `${folded(letter)}e`),
  ];
}

export class Words {
  /** `sample` is some of the text that will be searched. @param {string} language @param {string} sample */
  constructor(language, sample) {
    const words = sample.toLowerCase().match(/\p{L}+/gu) ?? [];
    const hasFillers = words.filter(isFiller).length >= LEAST_FILLERS * words.length;
    this.isEnglish = language === "en" && (hasFillers || words.length < LEAST_WORDS_TO_TELL);
    this.tools = this.isEnglish ? lunr() : lunr()[language];
    this.splitter = Intl.Segmenter && new Intl.Segmenter(language, { granularity: "word" });
    /** Each word that was met, with its stem. @type {Map<string, string>} */
    this.stems = new Map();
  }

  /** The words as they are written, with their places. @param {string} text @returns {{segment: string, index: number}[]} */
  segments(text) {
    if (this.splitter) return [...this.splitter.segment(text)].filter((part) => part.isWordLike);
    return [...text.matchAll(/[\p{L}\p{M}\p{N}]+/gu)].map((match) => ({ segment: match[0], index: match.index }));
  }

  /** The words in lower case, and in their plainest form. @param {string} text */
  split(text) {
    const lower = text.normalize("NFC").toLowerCase().replaceAll("’", "'").replaceAll("\u00ad", "");
    // Without the apostrophe, "l'eau" is found by "eau".
    const plainer = this.isEnglish ? plain(folded(lower)) : lower.replaceAll("'", " ");
    return this.segments(plainer).map((part) => part.segment);
  }

  /** The empty text for a word that says nothing. @param {string} word @returns {string} */
  stem(word) {
    let stem = this.stems.get(word);
    if (stem === undefined) {
      const token = new (lunr().Token)(word);
      const isStop = this.isEnglish ? isFiller(word) : this.tools && !this.tools.stopWordFilter(token);
      stem = isStop || JAPANESE_PARTICLE.test(word) ? "" : folded(String(this.tools?.stemmer(token) ?? word));
      this.stems.set(word, stem);
    }
    return stem;
  }

  /** @param {string} text */
  terms(text) {
    return this.split(text)
      .map((word) => this.stem(word))
      .filter(Boolean);
  }
}
