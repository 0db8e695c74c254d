/** @import {Deviation, Finding, Section, Tile} from '../api/types.js' */
/** @import {Atlas} from './atlas.js' */
import { hasPlace } from '../deviations/open.js';
import { worst } from '../ui/marks.js';
import { endKey } from '../ui/words.js';

/** The kinds that are about a device, whose links also name all its innocent neighbours. */
const OF_A_DEVICE = /^(switch|host|device)_/;

/** @param {Finding} finding */
export const endsOf = ({ expected = [], observed = [] }) => [...expected, ...observed].flatMap(({ a, b }) => [a, b]);

/** The devices that a deviation is about, the one that most of its cables touch first. @param {Atlas} atlas @param {Finding} finding */
export function subjects(atlas, finding) {
  /** @type {Map<Tile, number>} */
  const plugs = new Map();
  for (const tile of atlas.tiles(endsOf(finding).map((end) => end.device))) plugs.set(tile, (plugs.get(tile) ?? 0) + 1);
  const tiles = [...plugs].sort((a, b) => b[1] - a[1]).map(([tile]) => tile);
  if (!OF_A_DEVICE.test(finding.kind)) {
    // A host that moved whole is one fault, and not one on each of its leaves.
    const cables = endsOf(finding).length / 2;
    const alone = tiles.length > 2 && plugs.get(tiles[0]) === cables && !atlas.isSwitch(tiles[0]);
    return alone ? tiles.slice(0, 1) : tiles;
  }
  const odd = tiles.filter((tile) => finding.kind.endsWith(tile.presence));
  // With a single cable both ends tie, and an adapter is always the second.
  return odd.length ? odd : tiles.length === 2 ? tiles.slice(1) : tiles.slice(0, 1);
}

/** The open deviations by where they are. */
export class Faults {
  /** @type {Map<Tile | Section | string, Set<Deviation>>} */
  #at = new Map();

  /** @param {Atlas} atlas @param {Deviation[]} deviations */
  constructor(atlas, deviations) {
    for (const deviation of deviations.filter(hasPlace)) {
      const tiles = subjects(atlas, deviation);
      for (const place of [
        ...tiles,
        ...tiles.flatMap((tile) => atlas.around(tile)),
        ...endsOf(deviation).map(endKey),
      ]) {
        this.#at.set(place, (this.#at.get(place) ?? new Set()).add(deviation));
      }
    }
  }

  /** @param {Tile | Section | string} place a device, a section with all below it, or a port's key */
  at(place) {
    return [...(this.#at.get(place) ?? [])];
  }

  /** @param {Tile | Section | string} place */
  mark(place) {
    return this.#at.has(place) ? worst(this.at(place)) : undefined;
  }
}
