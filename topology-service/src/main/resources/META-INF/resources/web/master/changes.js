/** @import {Revision} from '../api/types.js' */
import { pathOf, send } from '../api/client.js';
import { ask } from '../ui/actions.js';
import { h } from '../ui/dom.js';
import { field } from '../ui/widgets.js';

export const commentField = () =>
  field('Comment (optional)', h('input', { name: 'comment', maxlength: 1000, autocomplete: 'off' }));

/** @param {Revision} made */
export const outcome = (made) => `The master is now revision ${made.revision}`;

/** @param {string} fabric @param {number | undefined} revision the one in force */
export function askToPromote(fabric, revision) {
  const warning = 'The last snapshot becomes the master. Every fault in it will count as right from now on.';
  ask('Promote the last snapshot', [h('p', '', warning), commentField()], 'Promote', (value) =>
    send('POST', pathOf(fabric, 'master', 'promote'), { query: { comment: value('comment') }, revision }).then(outcome),
  );
}

/** @param {string} fabric @param {number} revert @param {number | undefined} revision the one in force */
export function askToRevert(fabric, revert, revision) {
  const effect = `A copy of revision ${revert} becomes the master. No revision is lost.`;
  ask(`Go back to revision ${revert}`, [h('p', '', effect), commentField()], 'Go back', (value) => {
    const request = { json: { revert }, query: { comment: value('comment') }, revision };
    return send('POST', pathOf(fabric, 'master', 'changes'), request).then(outcome);
  });
}
