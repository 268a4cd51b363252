// Placing spaces on a board, and joining them.

import { byId, drawMarks } from "../dom.js";
import { announce, edit, era, shown, view } from "../session.js";
import { showSnapping, snap } from "./snapping.js";
import { pixel, pointOf } from "./stage.js";

/** @import {Mark} from "../dom.js" */
/** @import {Board, Point, Space} from "../types.js" */

/** The selected space or route. @returns {{board: Board, space: Space} | undefined} */
export function selectedSpace() {
  const board = shown.boards.find((each) => each.id === view.space?.[0]);
  const space = board?.spaces.find((each) => each.id === view.space?.[1]);
  return view.space?.[2] ? undefined : board && space && { board, space };
}

/** The two ends of the selected link. @returns {Space[] | undefined} */
export function selectedLink() {
  const [board, ...ends] = view.space ?? [];
  const spaces = shown.boards.find((each) => each.id === board)?.spaces.filter((each) => ends.includes(each.id));
  return spaces?.length === 2 ? spaces : undefined;
}

export function drawSpaces() {
  const chosen = selectedSpace()?.space;
  const boards = view.tool ? shown.boards.toSorted((one, other) => other.between.length - one.between.length) : [];
  drawMarks(
    byId("spaces"),
    boards.flatMap((board) => board.spaces.map((space) => mark(board, space, space === chosen))),
  );
  drawMarks(byId("links"), view.tool === "link" ? boards.flatMap(linkMarks) : []);
}

/** @param {Board} board @returns {Mark[]} */
function linkMarks(board) {
  const places = new Map(board.spaces.map((space) => [space.id, space.at]));
  const chosen = selectedLink()?.map((space) => space.id) ?? [];
  return board.spaces.flatMap(({ id, at, links }) =>
    links.map((end) => {
      const about = { "data-board": board.id, "data-space": id, "data-end": end };
      const isSelected = chosen.includes(id) && chosen.includes(end);
      const points = `${at} ${places.get(end) ?? at}`;
      const look = { points, "stroke-width": 8 * pixel, class: isSelected ? "selected" : "" };
      return /** @type {Mark} */ (["polyline", { ...about, ...look }]);
    }),
  );
}

/** @param {Board} board @param {Space} space @param {boolean} isSelected @returns {Mark} */
function mark(board, { id, at, size, line }, isSelected) {
  const about = { "data-board": board.id, "data-space": id, class: isSelected ? "selected" : "" };
  if (board.between) return ["polyline", { ...about, points: line.join(" "), "stroke-width": size[1] + 1 }];
  return ["circle", { ...about, cx: at[0], cy: at[1], r: Math.max(Math.min(...size) / 2, 6 * pixel) }];
}

/** @param {Point} by */
export function nudgeSpace([x, y]) {
  const { board, space } = selectedSpace() ?? {};
  if (!board || !space || board.between) return;
  space.at = [space.at[0] + x, space.at[1] + y];
  drawSpaces();
  edit("move_space", { board: board.id, space: space.id, to: space.at }, { key: `nudge ${board.id} ${space.id}` });
}

/** In line with another space, if it nearly is.
 * @param {Point} point @param {MouseEvent} event @param {Space} [moved] @returns {Point} */
function snapped(point, event, moved) {
  const others = shown.boards.flatMap((board) => (board.between ? [] : board.spaces)).filter((each) => each !== moved);
  const [across, down] = point.map((at, axis) =>
    snap(
      [at],
      others.map((each) => each.at[axis]),
      event,
    ),
  );
  if (moved) showSnapping([across.line, down.line]);
  return [point[0] + across.by, point[1] + down.by];
}

/** @param {PointerEvent} down @returns {import("./pointer.js").Press} */
export function pressBoard(down) {
  const { component, face } = shown;
  const before = selectedSpace();
  const { board: boardId, space: spaceId, end } = /** @type {SVGElement} */ (down.target).dataset;
  const start = pointOf(down);
  view.space = boardId && spaceId ? [boardId, spaceId, ...(end ? [end] : [])] : null;
  announce();
  const { board, space } = selectedSpace() ?? {};
  if (!board || !space) {
    const home = before?.board.between || before?.board.id || shown.boards.find((each) => !each.between)?.id;
    const isOnBoard = start.every((at, axis) => at >= 0 && at <= shown.size[axis]);
    const add = () => edit("add_space", { component, face, board: home, at: snapped(start, down) });
    return view.tool === "space" && isOnBoard ? { click: add } : {};
  }
  if (board.between) return {};
  const [x, y] = space.at;
  const since = era;
  const joins = view.tool !== "space" && before?.board === board && before.space !== space;
  const join = { face, board: board.id, start: before?.space.id, end: space.id, by: view.tool };
  return {
    click() {
      if (!joins) return;
      view.space = null;
      edit("join_spaces", { ...join, colour: byId("route-colour")?.value });
    },
    drag: {
      follow(point, event) {
        space.at = snapped([x + point[0] - start[0], y + point[1] - start[1]], event, space);
        drawSpaces();
      },
      finish: () => edit("move_space", { board: board.id, space: space.id, to: space.at }, { since }),
    },
  };
}
