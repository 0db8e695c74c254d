/** @import {Context, View} from '../shell/view.js' */
import { download, getText, orNull, pathOf } from '../api/client.js';
import { action } from '../ui/actions.js';
import { h } from '../ui/dom.js';
import { Region } from '../ui/region.js';
import { card, emptyState } from '../ui/widgets.js';

/** @param {Context} context @returns {View} */
export function slurmView({ route: { fabric } }) {
  const file = new Region();
  const path = pathOf(fabric, 'slurm', 'topology.conf');
  return {
    element: h(
      'div',
      'sheet',
      card(
        'topology.conf',
        action('Download', () => download(path)),
        file.element,
      ),
    ),
    update: () => file.fill(path, () => orNull(getText(path)), draw),
  };
}

/** @param {string | null} text */
function draw(text) {
  if (text === null) {
    return emptyState('No file yet', h('p', '', 'It is written a few seconds after a snapshot that has named hosts.'));
  }
  const lines = text.trimEnd().split('\n');
  return h(
    'ol',
    'file',
    lines.map((line) => h('li', line.startsWith('#') ? 'muted' : '', line)),
  );
}
