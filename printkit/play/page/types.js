// The data that the page is given. Lengths are in mm on the table, and `x` and `y` are centres.

/** @typedef {[number, number, number, number]} Box left, top, width, height */
/** @typedef {{x: number, y: number}} Point */
/** What it takes to picture a piece. `piece` is null if it is hidden.
 * @typedef {{component: string, piece: string | null, side?: string | number, zone?: string, below?: boolean}} Face */
/** @typedef {Point & Face & {id: string, zone: string, board: string | null, space: string | null, angle: number,
 *   scale: number, below: boolean, on?: string, marks?: Record<string, number | string | boolean>}} Piece */
/** @typedef {Point & {id: string, board: string, shape: string, size: [number, number],
 *   segments?: [number, number, number][], on?: string}} Space */
/** @typedef {{id: string, name: string, kind: string, owner: number | null, count: number, box: Box | null,
 *   seat?: number | null, amount?: number | null}} Zone */
/** A line between two things that the rules say are joined.
 * @typedef {{from: [number, number], to: [number, number]}} Link */
/** What is written in a space of a sheet. `size` is the height of its letters.
 * @typedef {Piece & {text: string, size: number}} Writing */
/** @typedef {{size: [number, number], zones: Zone[], spaces: Space[] | null, pieces: (Piece | Writing)[],
 *   links: Link[], seating: Box[], badges?: Record<string, number | string>, side_boards?: string[],
 *   cells?: Record<string, string>}} Scene */

/** @typedef {{name: string, value: number | string | boolean}} Counter */
/** `tint` is the key of the seat's colour.
 * @typedef {{name: string, tint: string | null, figures: (Face & {name: string, number?: number})[]}} Identity */
/** @typedef {Identity & {score: {total: number, parts: [string, number][]} | null, counters: Counter[],
 *   holdings: {name: string, piece: string, count: number | string}[]}} Seat */
/** All that is drawn of one position.
 * @typedef {Scene & {seats: Seat[], counters: Counter[], tracks: Record<string, number>,
 *   backs: Record<string, number>}} TableState */

/** Each list in `targets` is one thing to touch: `p:ID` a piece, `s:BOARD/ID` a space, `z:ID` a zone.
 * Its button may show `faces` and a `short` label.
 * @typedef {{moves: string[], label?: string, targets: string[][], laid?: Piece, named?: boolean, ends?: boolean,
 *   faces?: Face[], short?: string}} Choice */
/** At a free table, an action either `picks` another thing or is sent back by its `key`. Touching its `target` does
 * the same as its button. If it `stays`, the thing is still held afterwards.
 * @typedef {{key: string, label: string, target?: string, picks?: string, stays?: boolean}} Action */
/** What can be done with the thing that is `held`, and the number or the text that goes with it.
 * @typedef {{held: string | null, title: string, actions: Action[],
 *   field: {kind: "count" | "number" | "text", most: number | null} | null}} Offer */
/** `stops` are the pieces that the event moved, each with the space that it was put on.
 * @typedef {{text: string, rule: string, event: number, stops: [string, string | null][]}} Line */
/** @typedef {{chance: boolean, own: boolean, lines: Line[]}} Entry */
/** @typedef {TableState & {edition: number, variant: string | null, expansions: string[], companion: boolean,
 *   sitters: string[], status: "choose" | "enter" | "wait" | "pass" | "over" | "correct" | "learnt", seat: number,
 *   acting: number[], together: boolean, eyes: number | null, prompt: string, rule: string, options: Choice[],
 *   winners: number[], log: {first: number, entries: Entry[]}, moves: number, undo: boolean, redo: boolean,
 *   rolled: string[], is_setup: boolean, is_one_move?: boolean, shortcut?: "set_up" | "skip", offer?: Offer,
 *   lesson?: {wanted: string | null, notes: {text: string, rule: string}[]}}} Frame */

/** @typedef {{title?: string | null, names?: string[], over?: boolean}} About */
/** A game as the browser keeps it. The referee adds more, for itself.
 * @typedef {{saved: string, played?: number, about?: About, example?: string | null, companion?: boolean}} Stored */
/** @typedef {About & {id: string, played?: number, seats: string[], moves: number, paper: boolean}} Listed */
/** `id` is that of the stored game, unless it is `unsaved`.
 * @typedef {{frame?: Frame, error?: string, notice?: string, refusal?: {rule: string, reason: string},
 *   hint?: string, walks?: Choice[], text?: string, offer?: Offer, table?: TableState, games?: Listed[], id?: string,
 *   unsaved?: boolean, is_example?: boolean,
 *   facts?: {title: string, face: Face | null, facts: [string, string][]}}} Reply */
/** @typedef {{do: string} & Record<string, unknown>} Request */

/** @typedef {{name: string, front: string, back: string, sides: string[]}} Faces */
/** @typedef {{name: string, kind: string, round: boolean, size: [number, number], backs: string[],
 *   holes: string | null, pieces: Record<string, Faces>}} Look */
/** @typedef {{number: string, title: string, html: string, url: string | null}} Rule */
/** @typedef {{looks: Record<string, Look>, rules: Record<string, Rule>, variants: Record<string, string>,
 *   expansions: Record<string, {name: string, players: [number, number]}>}} Edition */
/** @typedef {{local?: boolean, pyodide?: string, archive?: string, keeper?: string, list?: string}} Engine */
/** @typedef {{id: string, name: string, summary: string, aim: string, players: [number, number], free: boolean, bots: string[],
 *   editions: Record<string, Edition>, newest: number, opening: Scene, words: Record<string, string>, engine: Engine,
 *   links: Record<string, string>, roles: Record<string, Identity[]>, tints: Record<string, string>,
 *   lessons: {id: string, title: string, rules: string[], moral: string}[]}} Game */

export {};
