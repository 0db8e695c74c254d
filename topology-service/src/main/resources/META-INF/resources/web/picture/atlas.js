/** @import {Section, Tile} from '../api/types.js' */

/** The picture's sections, indexed: where each device is, and what each section holds. */
export class Atlas {
  /** @type {Map<string, {tile: Tile, section: Section}>} */
  #places = new Map();
  /** @type {Map<Section, Section>} */
  #parents = new Map();
  deviceCount = 0;

  /** @param {Section[]} roots */
  constructor(roots) {
    this.roots = roots;
    for (const root of roots) this.#index(root);
  }

  /** @param {Section} section */
  #index(section) {
    for (const tile of [...section.hosts, ...section.others, ...section.switches]) {
      this.deviceCount++;
      for (const name of [tile.name, ...(tile.aliases ?? [])]) this.#places.set(name.toLowerCase(), { tile, section });
    }
    for (const child of section.sections) {
      this.#parents.set(child, section);
      this.#index(child);
    }
  }

  /** The tiles of those devices that the picture has. @param {string[]} names */
  tiles(names) {
    return names.flatMap((name) => this.#places.get(name.toLowerCase())?.tile ?? []);
  }

  /** @param {Tile} tile */
  isSwitch(tile) {
    return !this.around(tile)[0].hosts.includes(tile);
  }

  /** The section of a device and those above it. @param {Tile} tile */
  around(tile) {
    const sections = [];
    for (let at = this.#places.get(tile.name.toLowerCase())?.section; at; at = this.#parents.get(at)) sections.push(at);
    return sections;
  }
}

/** @param {Section} section @returns {Tile[]} */
export const hostsBelow = (section) => section.hosts.concat(section.sections.flatMap(hostsBelow));

/** @param {Section} section @returns {Tile[]} */
export const switchesBelow = (section) =>
  section.switches.concat(section.others, section.sections.flatMap(switchesBelow));
