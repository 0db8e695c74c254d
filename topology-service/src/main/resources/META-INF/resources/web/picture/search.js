/** @import {Hit, Page} from '../api/types.js' */
/** @import {Child} from '../ui/dom.js' */
import { get, pathOf } from '../api/client.js';
import { currentRoute, deviceHref } from '../shell/route.js';
import { h, replace } from '../ui/dom.js';
import { failure } from '../ui/widgets.js';
import { dotted } from '../ui/words.js';

const PAUSE_MS = 150;
const INPUT = 'search-text';

addEventListener('keydown', (event) => {
  if (event.key !== '/' || (event.target instanceof Element && event.target.closest('input, select, dialog'))) return;
  event.preventDefault();
  document.getElementById(INPUT)?.focus();
});

/** Finds a host or switch as its name, description or GUID is typed. @param {string} fabric */
export function searchBox(fabric) {
  const results = h('div', { class: 'results', id: 'search-results', role: 'listbox', hidden: true });
  const input = h('input', {
    id: INPUT,
    role: 'combobox',
    placeholder: 'Search host, switch or GUID',
    maxlength: 256,
    autocomplete: 'off',
    spellcheck: 'false',
    'aria-label': 'Search host, switch or GUID',
    'aria-controls': results.id,
    'aria-expanded': 'false',
  });
  /** @type {Hit[]} */
  let hits = [];
  let active = 0;
  let timer = 0;

  /** @param {Child} content */
  function offer(content) {
    replace(results, content);
    results.hidden = !content;
    input.ariaExpanded = String(!results.hidden);
    input.setAttribute('aria-activedescendant', content && hits.length ? `hit-${active}` : '');
  }

  function close() {
    clearTimeout(timer);
    hits = [];
    offer(null);
  }

  /** @param {Hit} hit */
  function choose(hit) {
    location.hash = deviceHref(currentRoute(), hit.name);
    input.value = '';
    close();
  }

  /** @param {Hit} hit @param {number} index */
  const option = (hit, index) =>
    h(
      'div',
      { id: `hit-${index}`, role: 'option', 'aria-selected': String(index === active), onclick: () => choose(hit) },
      h('strong', '', hit.name),
      h('span', 'muted', dotted(hit.text, hit.kind, hit.presence !== 'present' && hit.presence)),
    );

  async function search() {
    const text = input.value;
    if (!text.trim()) return close();
    try {
      /** @type {Page<Hit>} */
      const page = await get(pathOf(fabric, 'picture', 'search'), { text, limit: 12 });
      if (text !== input.value || document.activeElement !== input) return;
      [hits, active] = [page.items, 0];
      offer(hits.length ? hits.map(option) : h('p', 'pad muted', 'No host, switch or GUID fits'));
    } catch (error) {
      offer(failure(error));
    }
  }

  input.addEventListener('input', () => {
    clearTimeout(timer);
    hits = [];
    timer = setTimeout(search, PAUSE_MS);
  });
  input.addEventListener('keydown', async (event) => {
    if (event.key === 'Escape') {
      close();
    } else if (event.key === 'Enter') {
      if (!hits.length) await search();
      if (hits.length) choose(hits[active]);
    } else if (hits.length && (event.key === 'ArrowDown' || event.key === 'ArrowUp')) {
      event.preventDefault();
      active = (active + (event.key === 'ArrowDown' ? 1 : hits.length - 1)) % hits.length;
      offer(hits.map(option));
    }
  });
  input.addEventListener('blur', close);
  // The input would lose the focus, and the list would close, before the click arrived.
  results.addEventListener('mousedown', (event) => event.preventDefault());
  return h('div', { class: 'search', role: 'search' }, input, h('kbd', '', '/'), results);
}
