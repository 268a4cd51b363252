// The data that the page is given. Lengths are in mm on the table, and `x` and `y` are centres.

/** @typedef {[number, number, number, number]} Box left, top, width, height */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & {id: string, component: string, piece: string | null, zone: string, board: string | null,
 *   space: string | null, angle: number, scale: number, side: string | number, below: boolean,
 *   on?: string}} Piece */
/** @typedef {Point & {id: string, board: string, shape: string, size: [number, number],
 *   segments?: [number, number, number][], on?: string}} Space */
/** @typedef {{id: string, name: string, kind: string, owner: number | null, count: number, box: Box,
 *   amount?: number | null}} Zone */
/** A line between two things that the rules say are joined.
 * @typedef {{from: [number, number], to: [number, number]}} Link */
/** What is written in a space of a sheet. `size` is the height of its letters.
 * @typedef {Piece & {text: string, size: number}} Writing */
/** @typedef {{size: [number, number], zones: Zone[], spaces: Space[] | null, pieces: (Piece | Writing)[],
 *   links: Link[], seating: Box[], badges?: Record<string, number | string>, side_boards?: string[]}} Scene */

/** Each list in `targets` is one thing to touch: `p:ID` a piece, `s:BOARD/ID` a space, `z:ID` a zone.
 * @typedef {{moves: string[], label?: string, targets: string[][], laid?: Piece}} Choice */
/** At a free table, an action either `picks` another thing or is sent back by its `key`. Touching its `target` does
 * the same as its button. If it `stays`, the thing is still held afterwards.
 * @typedef {{key: string, label: string, target?: string, picks?: string, stays?: boolean}} Action */
/** What can be done with the thing that is `held`, and the number or the text that goes with it.
 * @typedef {{held: string | null, title: string, actions: Action[],
 *   field: {kind: "count" | "number" | "text", most: number | null} | null}} Offer */
/** @typedef {{text: string, rule: string, moved: string[]}} Line */
/** @typedef {{chance: boolean, own: boolean, lines: Line[], stops?: [string, string | null][]}} Entry */
/** @typedef {Scene & {edition: number, variant: string | null, companion: boolean,
 *   seats: {name: string, who: string}[], status: "choose" | "enter" | "wait" | "pass" | "over", seat: number,
 *   eyes: number | null, wanted: string[], rule: string, options: Choice[], winners: number[],
 *   log: {first: number, entries: Entry[]}, moves: number, undo: boolean, redo: boolean, rolled: string[],
 *   backs: Record<string, number>, expansions: string[], scores: number[], offer?: Offer,
 *   counters: {name: string, value: number | string | boolean, seat: number | null}[]}} Frame */
/** @typedef {{frame?: Frame, error?: string, notice?: string, refusal?: {rule: string, reason: string},
 *   hint?: string, walks?: Choice[], text?: string, offer?: Offer}} Reply */
/** @typedef {{do: string} & Record<string, unknown>} Request */

/** @typedef {{name: string, front: string, back: string, sides: string[]}} Faces */
/** @typedef {{name: string, kind: string, round: boolean, size: [number, number], backs: string[],
 *   holes: string | null, pieces: Record<string, Faces>}} Look */
/** @typedef {{number: string, title: string, html: string, url: string | null}} Rule */
/** @typedef {{looks: Record<string, Look>, rules: Record<string, Rule>, variants: Record<string, string>,
 *   expansions: Record<string, {name: string, players: [number, number]}>}} Edition */
/** @typedef {{local?: boolean, pyodide?: string, archive?: string, keeper?: string, list?: string}} Engine */
/** @typedef {{id: string, name: string, players: [number, number], free: boolean, bots: string[],
 *   editions: Record<string, Edition>, newest: number, opening: Scene, words: Record<string, string>, engine: Engine,
 *   links: Record<string, string>}} Game */

export {};
