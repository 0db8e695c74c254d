/** @import {Section, Tile} from '../api/types.js' */
/** @import {Route} from '../shell/route.js' */
/** @import {Atlas} from './atlas.js' */
/** @import {Faults} from './faults.js' */
import { changed } from '../shell/route.js';

/** Up to this many devices fit on a screen, and start open. */
const FEW_DEVICES = 150;
/** A choice that is spread over more sections than this opens only the first of them. */
const MOST_OPENED = 4;

/** @param {Section} section */
export const sectionKey = (section) => `${section.level}.${encodeURIComponent(section.name)}`;

/** @param {string | undefined} list */
const keys = (list) => new Set(list ? list.split(',') : []);

/** What the picture shows now: the faults, the chosen devices with their peers, and which sections are open. */
export class Scene {
  #opened;
  #shut;
  #revealed;

  /** @param {Route} route @param {Atlas} atlas @param {Faults} faults @param {Tile[]} chosen @param {Tile[]} peers */
  constructor(route, atlas, faults, chosen, peers) {
    this.route = route;
    this.atlas = atlas;
    this.faults = faults;
    this.chosen = new Set(chosen);
    this.peers = new Set(peers);
    this.#opened = keys(route.query.open);
    this.#shut = keys(route.query.shut);
    const paths = new Map(chosen.map((tile) => atlas.around(tile)).map((path) => [path[0], path]));
    this.#revealed = new Set([...paths.values()].slice(0, MOST_OPENED).flat());
  }

  /** @param {Section} section */
  isOpen(section) {
    const key = sectionKey(section);
    const wanted = this.#opened.has(key) || this.#revealed.has(section) || this.atlas.deviceCount <= FEW_DEVICES;
    return wanted && !this.#shut.has(key);
  }

  /** The address of this picture with one section opened or shut. @param {Section} section */
  toggled(section) {
    const key = sectionKey(section);
    const [open, shut] = [new Set(this.#opened), new Set(this.#shut)];
    const [from, to] = this.isOpen(section) ? [open, shut] : [shut, open];
    from.delete(key);
    to.add(key);
    return changed(this.route, { open: [...open].join(), shut: [...shut].join() });
  }
}
