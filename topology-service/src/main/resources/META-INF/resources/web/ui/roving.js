/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -1, ArrowDown: 1, Home: -Infinity, End: Infinity };

/**
 * Makes the links inside an element one stop of the Tab key. The arrow keys, Home and End move among them.
 *
 * @template {HTMLElement} E @param {E} group
 */
export function roving(group) {
  const links = [...group.querySelectorAll('a')];
  let stop = links.find((link) => link.ariaCurrent) ?? links[0];
  for (const link of links) link.tabIndex = link === stop ? 0 : -1;
  group.addEventListener('focusin', ({ target }) => {
    if (!(target instanceof HTMLAnchorElement)) return;
    stop.tabIndex = -1;
    stop = target;
    stop.tabIndex = 0;
  });
  group.addEventListener('keydown', (event) => {
    const step = STEPS[event.key];
    if (!step || event.altKey) return;
    event.preventDefault();
    links[Math.max(0, Math.min(links.length - 1, links.indexOf(stop) + step))].focus();
  });
  return group;
}
