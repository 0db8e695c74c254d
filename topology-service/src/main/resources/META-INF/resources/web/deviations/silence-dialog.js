/** @import {Silence} from '../api/types.js' */
/** @import {Child} from '../ui/dom.js' */
import { pathOf, send } from '../api/client.js';
import { ask } from '../ui/actions.js';
import { h } from '../ui/dom.js';
import { timeText } from '../ui/time.js';
import { field, select } from '../ui/widgets.js';

const DURATIONS = { '1h': '1 hour', '4h': '4 hours', '1d': '1 day', '7d': '7 days', '30d': '30 days' };

/**
 * @param {string} fabric
 * @param {Child} subject says or asks what is to be silenced
 * @param {(value: (name: string) => string) => Record<string, string>} target the request's device, hosts or deviation
 */
export function askToSilence(fabric, subject, target) {
  const content = [
    subject,
    h('p', 'muted', 'A silenced deviation stays open and listed, and does not make the fabric fail.'),
    field('For', select('duration', DURATIONS)),
    field('Reason', h('input', { name: 'comment', required: true, maxlength: 2000, autocomplete: 'off' })),
  ];
  ask('Silence', content, 'Silence', async (value) => {
    const json = { ...target(value), duration: value('duration'), comment: value('comment') };
    /** @type {Silence} */
    const silence = await send('POST', pathOf(fabric, 'silences'), { json });
    return `Silenced until ${timeText(silence.until)}`;
  });
}
