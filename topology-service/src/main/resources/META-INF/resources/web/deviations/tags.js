/** @import {Deviation} from '../api/types.js' */
import { h } from '../ui/dom.js';
import { ago } from '../ui/time.js';
import { titled } from '../ui/words.js';

/** What sets a deviation apart from a plain open one. @param {Deviation} deviation */
export const tags = ({ resolvedAt, reason, silenced, flapping }) =>
  resolvedAt
    ? h('span', 'tag ok', `${titled(reason ?? 'resolved')} `, ago(resolvedAt))
    : [silenced && h('span', 'tag', 'silenced'), flapping && h('span', 'tag', 'flapping')];
