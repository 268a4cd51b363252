// English as people ask about games: words that say nothing, spellings and forms that are one word, and words of like meaning.

// Shorter than lunr's list, which drops words that rules turn on: off, own, least, most, only, no, other.
const FILLERS = new Set(
  `a about allowed am an and any are as at be been but by can could did do does for from get had happen happens has have he
  her him his how i if in into is it its just may me mean means must my need now of on or our rule rules she should so some
  still than that the their them then there these they this to us was we were what will with would you your`.split(
    /\s+/,
  ),
);

/** @param {string} word */
export const isFiller = (word) => FILLERS.has(word);

/** @type {Record<string, string>} */
const FORMS = Object.fromEntries(
  `goes:go went:go gone:go won:win lost:lose began:begin begun:begin ran:run ate:eat eaten:eat drew:draw drawn:draw
  threw:throw thrown:throw fell:fall fallen:fall took:take taken:take gave:give given:give got:get gets:get held:hold
  kept:keep caught:catch shot:shoot stole:steal stolen:steal found:find made:make built:build paid:pay sat:sit hid:hide
  hidden:hide grew:grow grown:grow drove:drive driven:drive dealt:deal bought:buy sold:sell chose:choose chosen:choose
  broke:break broken:break fought:fight fled:flee came:come tied:tie ties:tie dies:dead died:dead dying:dead death:dead
  bigger:big biggest:big larger:large smaller:small gray:grey armor:armour cannot:not`
    .split(/\s+/)
    .map((pair) => pair.split(":")),
);

/** Takes lower case. @param {string} text */
export function plain(text) {
  return text
    .replace(/\b(can|won)'?t\b|n't\b/g, " not")
    .replace(/'(s|m|re|ve|ll|d)\b/g, "")
    .replace(/[a-z]+/g, (word) => (Object.hasOwn(FORMS, word) ? FORMS[word] : word))
    .replace(/(?<=[a-z]{3})our(?=s?\b|ed\b|ing\b|ite)/g, "or")
    .replace(/(?<=[a-z]{3})([iy])s(?=e[sd]?\b|ing\b|ation)/g, "$1z")
    .replace(/(?<=[a-z]{2}[tb])re(?=s?\b)/g, "er")
    .replace(/(?<=defen|offen|licen|preten)c(?=e)/g, "s");
}

export const ALIKE = [
  "first start begin beginning setup initial",
  "win winner victory goal objective aim",
  "lose defeat",
  "tie tied equal same shared together",
  "end over finish stop",
  "die dice roll throw",
  "dead kill destroy eliminate",
  "move walk go step travel movement",
  "far range reach distance",
  "adjacent next beside neighbour diagonal diagonally",
  "attack hit fight shoot",
  "damage harm hurt wound",
  "health life",
  "score points worth",
  "cost pay price buy",
  "limit maximum most many",
  "empty exhausted enough",
  "give trade swap exchange",
  "take collect gain",
  "steal rob",
  "look peek see secret hide",
  "space square hex field spot",
  "piece token pawn figure marker",
  "hand hold keep carry",
  "make create build",
  "big large",
  "turn rotate face",
  "skip pass",
  "heal repair",
  "block obstacle through cross",
  "run flee retreat escape",
  "twice again repeat",
  "who player",
];
