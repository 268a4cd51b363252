// A guided first game: the published examples, one after another. The page explains, and the learner makes the moves.

/** @import {Frame} from "../types.js" */
/** @import {Controller} from "../controller.js" */
import { remember } from "../address.js";
import { ruleLink, ruleText, showDialog } from "../dialogs.js";
import { byId, make, say } from "../dom.js";
import { button } from "./buttons.js";
import { showPrompt } from "./prompt.js";

export class Lessons {
  /** @param {Controller} controller */
  constructor(controller) {
    this.controller = controller;
    this.all = controller.game.lessons;
    this.index = 0;
    this.hasMoved = false;
  }

  heading(index = this.index) {
    return say("Lesson %1 of %2", index + 1, this.all.length);
  }

  /** Lets the learner pick one. */
  async list() {
    const entries = this.all.map(({ title }, n) => make("button", { value: String(n + 1) }, `${n + 1}. ${title}`));
    byId("lesson-list").replaceChildren(...entries);
    const number = Number(await showDialog("lessons"));
    if (number) this.begin(number - 1);
    else this.controller.idle();
  }

  /** Tells the rules that a lesson shows, as far as the earlier ones have not, and then starts it.
   * @param {number} index */
  async begin(index) {
    const { controller, all } = this;
    const { id, title, rules } = all[index];
    const known = all.slice(0, index).flatMap((lesson) => lesson.rules);
    const fresh = rules.filter((slug) => !known.includes(slug));
    const book = controller.game.editions[controller.game.newest].rules;
    const told = (fresh.length ? fresh : rules).flatMap((slug) => book[slug] ?? []);
    const aim = index ? undefined : book[controller.game.aim];
    const opening = aim ? [make("p", {}, controller.game.summary), make("h3", {}, say("The aim")), ruleText(aim)] : [];
    byId("intro-number").textContent = this.heading(index);
    byId("intro-title").textContent = title;
    byId("intro-text").replaceChildren(
      ...opening,
      ...told.flatMap((rule) => [make("h3", {}, rule.title), ruleText(rule)]),
    );
    const answer = showDialog("intro");
    byId("intro-text").scrollTo(0, 0);
    if (!(await answer)) return controller.idle();
    [this.index, this.hasMoved] = [index, false];
    remember(undefined, { lesson: String(index + 1) });
    controller.act({ do: "lesson", example: id });
  }

  /** What the example says at this point, and the move that it makes next. @param {Frame} frame */
  show({ lesson, options, status }) {
    const { marks, letters, rules } = this.controller;
    this.withdraw({ lesson });
    if (!lesson || status === "wait") return;
    const wanted = options.find(({ moves }) => moves[0] === lesson.wanted);
    this.hasMoved ||= Boolean(wanted);
    const task = wanted ? [say("Now:"), " ", ...letters.pinned(wanted.label ?? "")] : [this.all[this.index].moral];
    const note = (/** @type {{text: string, rule: string}} */ { text, rule }) =>
      make("p", {}, ...letters.pinned(text), ...(rules[rule] ? [" ", ruleLink(rules[rule])] : []));
    const forbidden = lesson.notes.filter(({ rule }) => rule);
    // Folded away, as they would be taken for the learner's own mistakes.
    const summary = make("summary", {}, say("Moves that are not allowed here"));
    const details = make(
      "details",
      { ontoggle: () => details.replaceChildren(summary, ...forbidden.map(note)) },
      summary,
    );
    marks.set("wanted", wanted?.targets.map((target) => target[0]) ?? []);
    byId("lesson").firstChild.append(" ", make("b", {}, ...task));
    byId("lesson").append(
      ...lesson.notes.filter(({ rule }) => !rule).map(note),
      ...(forbidden.length ? [details] : []),
    );
  }

  /** While a move is played out, only the heading stays. @param {Pick<Frame, "lesson">} frame */
  withdraw({ lesson }) {
    byId("lesson").hidden = !lesson;
    byId("lesson").replaceChildren(make("p", {}, make("small", {}, this.heading())));
  }

  finish() {
    const { controller, index } = this;
    const isLast = index === this.all.length - 1;
    const praise = this.hasMoved ? say("Well done.") : say("In this lesson, there was only something to watch.");
    showPrompt([isLast ? say("That was the last lesson. You are ready to play.") : praise]);
    const play = button(say("New game"), () => controller.menu("new"), isLast ? "primary" : "");
    const again = button(say("Once more"), () => this.begin(index), "");
    const next = button(say("Next lesson"), () => this.begin(index + 1));
    controller.buttons.show(isLast ? [again] : [again, play], isLast ? play : next);
  }
}
