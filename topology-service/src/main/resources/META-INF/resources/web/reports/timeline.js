/** @import {Report} from '../api/types.js' */
import { h, svg } from '../ui/dom.js';
import { SEVERITIES, mark } from '../ui/marks.js';
import { timeText } from '../ui/time.js';
import { count } from '../ui/words.js';

const HEIGHT = 100;
const STRIP = 8;
const TONES = { PASS: 'ok', FAIL: 'critical', UNKNOWN: 'unknown' };

/** Open deviations over time, above a strip of the status. Each report holds until the next. @param {Report[]} newestFirst */
export function timeline(newestFirst) {
  const reports = [...newestFirst].reverse();
  const times = reports.map((report) => Date.parse(report.time));
  const [first, last] = [times[0], times[times.length - 1]];
  // A little longer, or the newest report would have no width.
  const span = Math.max(last - first, 1) * 1.02;
  const most = Math.max(1, ...reports.map((report) => report.counts.total));
  const steps = reports.map((report, index) => {
    const x = (100 * (times[index] - first)) / span;
    const width = (100 * ((times[index + 1] ?? first + span) - times[index])) / span;
    let y = HEIGHT;
    const stack = SEVERITIES.map((severity) => {
      const height = (HEIGHT * report.counts.bySeverity[severity]) / most;
      y -= height;
      const bar = svg('rect', { class: `bar ${severity}`, x, y, width, height });
      return height > 0 && [bar, svg('path', { class: `edge ${severity}`, d: `M${x} ${y}h${width}` })];
    });
    const title = `${timeText(report.time)}: ${report.status}, ${count(report.counts.total, 'open deviation')}`;
    const strip = svg('rect', { class: TONES[report.status], x, y: HEIGHT + STRIP / 2, width, height: STRIP });
    return svg('g', {}, svg('title', {}, title), stack, strip);
  });
  const attributes = {
    viewBox: `0 0 100 ${HEIGHT + 1.5 * STRIP}`,
    preserveAspectRatio: 'none',
    role: 'img',
    'aria-label': 'Open deviations and status over time. The table below has the numbers.',
  };
  const legend = h(
    'span',
    'legend',
    SEVERITIES.map((kind) => h('span', '', mark(kind), kind)),
  );
  return h(
    'figure',
    'timeline',
    h('div', 'scale', h('span', '', most), h('span', '', 'open'), h('span', '', '0'), h('span', '', 'status')),
    svg('svg', attributes, steps),
    h('figcaption', '', timeText(first), legend, timeText(last)),
  );
}
