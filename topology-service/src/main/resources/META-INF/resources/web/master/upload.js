/** @import {Preview, Revision} from '../api/types.js' */
/** @import {Context} from '../shell/view.js' */
import { pathOf, send } from '../api/client.js';
import { action, button } from '../ui/actions.js';
import { h, replace } from '../ui/dom.js';
import { field, loading } from '../ui/widgets.js';
import { commentField, outcome } from './changes.js';
import { previewOf, refusal } from './preview.js';

/** Checks files as soon as they are chosen, and makes them the master only when asked. @param {() => Context} context */
export function uploadForm(context) {
  const plan = h('input', { type: 'file', name: 'file', multiple: true });
  const hcaMap = h('input', { type: 'file', name: 'hcaMap' });
  const result = h('div', { class: 'stack', 'aria-live': 'polite' });
  let turn = 0;

  /** The files as they are now, so that what is stored is what was checked even if they are saved again. */
  async function read() {
    const form = new FormData();
    for (const input of [plan, hcaMap]) {
      for (const file of input.files ?? []) form.append(input.name, new Blob([await file.arrayBuffer()]), file.name);
    }
    return form;
  }

  function reset() {
    turn++;
    plan.value = hcaMap.value = '';
    replace(result, null);
  }

  async function check() {
    const mine = ++turn;
    const { route, summary } = context();
    const path = pathOf(route.fabric, 'master');
    replace(result, plan.files?.length ? loading() : null);
    if (!plan.files?.length) return;
    try {
      const form = await read();
      /** @type {Preview} */
      const preview = await send('PUT', path, { form, query: { dryRun: true } });
      if (mine === turn) replace(result, [previewOf(preview), decision(path, form, summary?.master?.revision)]);
    } catch (error) {
      if (mine !== turn) return;
      // A browser tells of no change when the same file is chosen again after its repair.
      plan.value = '';
      replace(result, refusal(error));
    }
  }

  /** @param {string} path @param {FormData} form @param {number | undefined} revision that the preview was made against */
  function decision(path, form, revision) {
    const comment = commentField();
    async function store() {
      /** @type {Revision} */
      const made = await send('PUT', path, {
        form,
        revision,
        query: { comment: comment.querySelector('input')?.value },
      });
      reset();
      return outcome(made);
    }
    return h('div', 'filters', comment, action('Make it the master', store, 'primary'), button('Cancel', reset));
  }

  return h(
    'div',
    'pad stack',
    h(
      'p',
      'muted',
      'A .topo file, a workbook, CSV or an ibnetdiscover capture. You see its errors, or what it would change, first.',
    ),
    h(
      'div',
      { class: 'filters', onchange: check },
      field('Plan or capture', plan),
      field('HCA map (optional)', hcaMap),
    ),
    result,
  );
}
