/** @import {Query} from '../api/client.js' */
/** @import {Page} from '../api/types.js' */
/** @import {Route} from '../shell/route.js' */
/** @import {Child} from './dom.js' */
/** @import {Region} from './region.js' */
import { get, pathOf } from '../api/client.js';
import { changed } from '../shell/route.js';
import { h } from './dom.js';
import { link } from './widgets.js';

const PAGE = 100;

/**
 * Fills a region with one page of a fabric's list. The route's `after` says which.
 *
 * @template T
 * @param {Region} region @param {Route} route @param {string} list @param {Query} query
 * @param {(items: T[]) => Child} draw
 */
export function fillPage(region, route, list, query, draw) {
  const { after } = route.query;
  /** @returns {Promise<Page<T>>} */
  const load = () => get(pathOf(route.fabric, ...list.split('/')), { ...query, after, limit: PAGE });
  return region.fill(JSON.stringify(route), load, ({ items, next }) => [
    draw(items),
    (after || next) &&
      h(
        'nav',
        'pager',
        after && link(changed(route, { after: null }), 'First page'),
        next && link(changed(route, { after: next }), 'Next page'),
      ),
  ]);
}
