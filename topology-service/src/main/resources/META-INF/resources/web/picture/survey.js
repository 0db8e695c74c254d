/** @import {Deviation, Device, Section, Tile} from '../api/types.js' */
/** @import {Context} from '../shell/view.js' */
import { get, orNull, pathOf } from '../api/client.js';
import { latest } from '../api/latest.js';
import { hasPlace } from '../deviations/open.js';
import { Atlas } from './atlas.js';
import { Faults, endsOf, subjects } from './faults.js';

/**
 * @typedef {object} Survey all that the picture and its details show
 * @property {string} version changes whenever anything else does
 * @property {Atlas} atlas
 * @property {Faults} faults
 * @property {Deviation | null} deviation the chosen one
 * @property {Device | null} device the chosen one, or the switch at which the chosen deviation is repaired
 * @property {Tile[]} chosen
 * @property {Tile[]} peers
 */

/** Gives a function that loads a {@link Survey}. While graphs and deviations stay as they are, it asks for nothing. */
export function surveyor() {
  /** @type {ReturnType<typeof latest<Atlas>>} */
  const atlasOf = latest();
  /** @type {ReturnType<typeof latest<Survey>>} */
  const surveyOf = latest();

  /** @param {Context} context @param {{version: string, deviations: Deviation[]}} open */
  return ({ route: { fabric, query }, summary }, open) => {
    const graphs = `${summary?.master?.revision} ${summary?.master?.digest} ${summary?.current?.digest}`;
    const version = JSON.stringify([graphs, open.version, query.deviation, query.device]);
    return surveyOf(version, async () => {
      const atlas = await atlasOf(graphs, async () => {
        /** @type {{sections: Section[]} | null} */
        const picture = await orNull(get(pathOf(fabric, 'picture')));
        return new Atlas(picture?.sections ?? []);
      });
      const choice = query.deviation
        ? await ofDeviation(fabric, atlas, query.deviation)
        : await ofDevice(fabric, atlas, query.device);
      return { version, atlas, faults: new Faults(atlas, open.deviations), ...choice };
    });
  };
}

/** @param {string} fabric @param {string | undefined} name @returns {Promise<Device | null>} */
const load = async (fabric, name) => (name ? orNull(get(pathOf(fabric, 'picture', 'device'), { name })) : null);

/** @param {string} fabric @param {Atlas} atlas @param {string} id */
async function ofDeviation(fabric, atlas, id) {
  /** @type {Deviation | null} */
  const deviation = await orNull(get(pathOf(fabric, 'deviations', id)));
  const chosen = deviation && hasPlace(deviation) ? subjects(atlas, deviation) : [];
  const ends = deviation ? endsOf(deviation) : [];
  const onSwitch = chosen.find((tile) => atlas.isSwitch(tile));
  return {
    deviation,
    device: await load(fabric, onSwitch?.name),
    chosen,
    peers: atlas.tiles(ends.map((end) => end.device)),
  };
}

/** @param {string} fabric @param {Atlas} atlas @param {string | undefined} name */
async function ofDevice(fabric, atlas, name) {
  const device = await load(fabric, name);
  const ports = device?.parts.flatMap((part) => part.ports) ?? [];
  const peers = atlas.tiles(ports.flatMap((port) => (port.observed ?? port.expected)?.b.device ?? []));
  return { deviation: null, device, chosen: atlas.tiles(device ? [device.name] : []), peers };
}
