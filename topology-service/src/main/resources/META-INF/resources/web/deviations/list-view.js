/** @import {Deviation} from '../api/types.js' */
/** @import {Route} from '../shell/route.js' */
/** @import {View} from '../shell/view.js' */
import { deviationHref } from '../shell/route.js';
import { h } from '../ui/dom.js';
import { pill } from '../ui/marks.js';
import { fillPage } from '../ui/paged-list.js';
import { Region } from '../ui/region.js';
import { ago } from '../ui/time.js';
import { card, emptyState, link, table } from '../ui/widgets.js';
import { kindName, titled } from '../ui/words.js';
import { filters } from './filters.js';
import { tags } from './tags.js';

/** @returns {View} */
export function deviationsView() {
  const list = new Region();
  const filter = filters(true);
  return {
    element: h('div', 'sheet', card('Deviations', filter.element, list.element)),
    update: ({ route }) =>
      fillPage(list, route, 'deviations', { ...filter.sync(route), links: false }, (items) => draw(route, items)),
  };
}

/** @param {Route} route @param {Deviation[]} deviations */
function draw(route, deviations) {
  if (!deviations.length) {
    return emptyState(Object.keys(route.query).length ? 'No deviation fits these filters' : 'No open deviation');
  }
  return table(
    ['Severity', 'Kind', 'What is wrong, and the repair', 'Raised', 'State'],
    deviations.map((deviation) => [
      pill(deviation.severity, titled(deviation.severity)),
      h('span', 'nowrap', kindName(deviation.kind)),
      [link(deviationHref(route, deviation.id), deviation.summary), h('p', 'muted clamp', deviation.fix)],
      ago(deviation.raisedAt),
      [!deviation.resolvedAt && 'Open', tags(deviation)],
    ]),
  );
}
