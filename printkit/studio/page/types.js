// What the server sends. `studio/view/state.py` makes it.

/** @typedef {[number, number]} Point */
/** @typedef {[number, number, number, number]} Box */
/** @typedef {[number, number, number, number, number, number]} Matrix */
/** @typedef {string | null | Array<any> | Record<string, any> | undefined} Value */
/** @typedef {{type: string, help: string}} Key */
/** @typedef {Record<string, Key>} Keys */

/** An element where it is drawn. `outer` places what holds it, and `own` places its `frame`. The page adds `parent`.
 * @typedef {object} Part
 * @property {string} address
 * @property {string} kind
 * @property {Record<string, Value>} values
 * @property {string} file
 * @property {number} line
 * @property {string[]} also
 * @property {Box | null} frame
 * @property {Matrix} outer
 * @property {Matrix[]} copies in a loop, the `outer` of each later copy
 * @property {Matrix} own
 * @property {boolean} proportional
 * @property {boolean} pinned
 * @property {number | null} shrunk
 * @property {string} paint
 * @property {Part[]} parts
 * @property {Part} [parent] */

/** @typedef {object} Cell
 * @property {string} column
 * @property {string} label
 * @property {string} value
 * @property {string} type
 * @property {string[]} samples
 * @property {boolean} editable
 * @property {string} [shared]
 * @property {Record<string, string>} [spare] */

/** @typedef {{id: string, at: Point, size: Point, line: Point[], links: string[], cells: Record<string, string>}} Space */
/** @typedef {{id: string, between: string, spaces: Space[]}} Board */

/** @typedef {object} Shown
 * @property {string} component
 * @property {string} kind
 * @property {number} card
 * @property {string[]} cards
 * @property {number} [copies]
 * @property {number} side
 * @property {string[]} sides
 * @property {string} face
 * @property {Point} size
 * @property {string} svg
 * @property {string} bleed
 * @property {string} trim
 * @property {string} safe
 * @property {number} clearance
 * @property {Part[]} parts
 * @property {Record<string, Value>} faceValues
 * @property {Record<string, Value>} [componentValues]
 * @property {Cell[]} cells
 * @property {string[]} columns
 * @property {Record<string, string>} [leftOut]
 * @property {string} [file]
 * @property {string} [fixed]
 * @property {Board[]} boards */

/** @typedef {object} Offer
 * @property {string} name
 * @property {{name: string, themes: string[]}[]} sources
 * @property {Record<string, string>} sizes
 * @property {{id: string, name: string, summary: string}[]} starters
 * @property {{path: string, copies: boolean}[]} folders */

/** Until the game has been read, it has only `version`, `problem` and perhaps `start`.
 * @typedef {object} State
 * @property {string} version
 * @property {string} problem
 * @property {Offer} [start]
 * @property {string} revision
 * @property {string} name
 * @property {string} folder
 * @property {string} notice
 * @property {boolean} undo
 * @property {boolean} redo
 * @property {Record<string, Value>} game
 * @property {Record<string, string>} palette
 * @property {Record<string, string>} colours
 * @property {Record<string, string[]>} choices
 * @property {Record<string, string>} expansions
 * @property {{id: string, name: string}[]} components
 * @property {Shown | null} shown */

/** @typedef {object} Schema
 * @property {Record<string, Keys>} elements
 * @property {Record<string, string>} descriptions
 * @property {string[]} containers
 * @property {Keys} face
 * @property {Keys} component
 * @property {Keys} game
 * @property {string[]} kinds
 * @property {{name: string, type: string, help: string, value: string}[]} print */

/** @typedef {{message: string, elements: string[], warning: boolean, icons?: string[]}} Finding */
/** @typedef {{cards: Record<string, Record<number, Finding[]>>, game: Finding[]}} Findings */

export {};
