/** @import {Child} from './dom.js' */
import { Problem } from '../api/client.js';
import { h, replace } from './dom.js';
import { failure, loading } from './widgets.js';

/** A part of the page that is loaded again and again, and drawn only when what it shows has changed. */
export class Region {
  /** @type {string | null} */
  #subject = null;
  /** @type {string | null} */
  #drawn = null;
  #turn = 0;

  constructor(classes = '') {
    this.element = h('div', classes);
  }

  /** @param {unknown} state everything that the content depends on, as JSON @param {() => Child} draw */
  show(state, draw) {
    const signature = JSON.stringify(state);
    if (signature === this.#drawn) return;
    this.#drawn = signature;
    replace(this.element, draw());
  }

  /**
   * Shows that it is loading when the subject is new. Through an outage it keeps what it has, and throws, so that
   * the page says that it is out of date.
   *
   * @template T
   * @param {string} subject
   * @param {() => Promise<T>} load
   * @param {(data: T) => Child} draw
   * @param {(data: T) => unknown} stateOf for data that is too large to compare whole
   */
  async fill(subject, load, draw, stateOf = (data) => data) {
    const turn = ++this.#turn;
    if (subject !== this.#subject) this.show('loading', loading);
    try {
      const data = await load();
      if (turn !== this.#turn) return;
      this.#subject = subject;
      this.show([subject, stateOf(data)], () => draw(data));
    } catch (error) {
      if (turn !== this.#turn) return;
      if (!(error instanceof Problem)) reportError(error);
      else if (error.passing && subject === this.#subject) throw error;
      this.#subject = subject;
      this.show(String(error), () => failure(error));
    }
  }
}
