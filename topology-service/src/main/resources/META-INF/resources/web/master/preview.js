/** @import {Difference, Preview} from '../api/types.js' */
import { Problem } from '../api/client.js';
import { h } from '../ui/dom.js';
import { mark, pill } from '../ui/marks.js';
import { failure, table } from '../ui/widgets.js';
import { count, kindName, number, sizeText } from '../ui/words.js';

const MOST_ROWS = 200;

/** @param {number} total */
const rest = (total) => total > MOST_ROWS && h('p', 'pad muted', `And ${number(total - MOST_ROWS)} more.`);

/** Why an upload was refused, by cell or line where the server says. @param {unknown} error */
export function refusal(error) {
  const errors = error instanceof Problem ? error.errors : [];
  const rows = errors.slice(0, MOST_ROWS).map(({ where, message }) => [h('code', 'nowrap', where), message]);
  return [failure(error), rows.length > 0 && h('div', 'framed', table(['Where', 'Error'], rows), rest(errors.length))];
}

/** What an upload would do. @param {Preview} preview */
export const previewOf = ({ size, warnings, changes, deviations }) => [
  h(
    'div',
    'notice ok',
    mark('ok'),
    h('div', '', h('strong', '', 'No errors. Nothing has been changed yet.'), h('p', '', sizeText(size))),
  ),
  warnings.length > 0 &&
    h(
      'div',
      'notice warning',
      mark('warning'),
      h(
        'div',
        '',
        warnings.slice(0, MOST_ROWS).map((text) => h('p', '', text)),
        rest(warnings.length),
      ),
    ),
  changes && difference(changes, `${count(changes.count, 'difference')} from the master in force`),
  deviations &&
    difference(deviations, `${count(deviations.count, 'deviation')} would be open against the last snapshot`),
];

/** @param {Difference} found @param {string} title */
function difference(found, title) {
  const rows = found.deviations.slice(0, MOST_ROWS).map((one) => [pill(one.severity, kindName(one.kind)), one.summary]);
  return h(
    'div',
    '',
    h('h3', '', found.undecided ? `Cannot be compared: ${found.undecided}` : title),
    found.notes.map((note) => h('p', 'muted lines', note)),
    rows.length > 0 && h('div', 'framed', table(['Kind', 'What differs'], rows), rest(found.count)),
  );
}
