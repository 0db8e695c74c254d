/** @import {Report} from '../api/types.js' */
/** @import {View} from '../shell/view.js' */
import { pathOf } from '../api/client.js';
import { downloads } from '../ui/actions.js';
import { h } from '../ui/dom.js';
import { tallies, verdict } from '../ui/marks.js';
import { fillPage } from '../ui/paged-list.js';
import { Region } from '../ui/region.js';
import { when } from '../ui/time.js';
import { card, emptyState, table } from '../ui/widgets.js';
import { titled } from '../ui/words.js';
import { timeline } from './timeline.js';

const FORMATS = { xlsx: 'Work list', csv: 'CSV', json: 'JSON' };

/** @returns {View} */
export function reportsView() {
  const list = new Region();
  return {
    element: h('div', 'sheet', card('Reports', null, list.element)),
    update: ({ route }) => fillPage(list, route, 'reports', {}, (reports) => draw(route.fabric, reports)),
  };
}

/** @param {string} fabric @param {Report[]} reports */
function draw(fabric, reports) {
  if (!reports.length) {
    return emptyState('No report yet', h('p', '', 'One is made on the schedule, and at each change of status.'));
  }
  return [
    timeline(reports),
    table(
      ['Time', 'Status', 'Open deviations', 'Made by', 'Master', 'Download'],
      reports.map(({ eventId, time, status, counts, trigger, masterRevision, notes }) => [
        when(time),
        [verdict(status), status === 'UNKNOWN' && h('p', 'muted', notes[0])],
        tallies(counts),
        titled(trigger),
        masterRevision ? `Revision ${masterRevision}` : 'None',
        downloads(pathOf(fabric, 'reports', eventId), FORMATS),
      ]),
    ),
  ];
}
