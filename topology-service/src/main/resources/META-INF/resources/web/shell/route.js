// Everything that a link must bring back is in the fragment: #/FABRIC/VIEW?choices.

/** @import {Query} from '../api/client.js' */
import { queryText } from '../api/client.js';

/** @typedef {{fabric: string, view: string, query: Record<string, string | undefined>}} Route */

/** @returns {Route} */
export function currentRoute() {
  const [, path, query] = /^#?\/?([^?]*)\??(.*)$/.exec(location.hash) ?? ['', '', ''];
  const [fabric, view = ''] = path.split('/');
  return { fabric, view, query: Object.fromEntries(new URLSearchParams(query)) };
}

/** A fabric's name needs no escaping. @param {string} fabric @param {string} view @param {Query} query */
export const href = (fabric, view = '', query = {}) => `#/${fabric}${view && `/${view}`}${queryText(query)}`;

/** The same view with some choices changed. @param {Route} route @param {Query} changes */
export const changed = (route, changes) => href(route.fabric, route.view, { ...route.query, ...changes });

/** @param {Route} route @param {Query} choice */
const onPicture = (route, choice) =>
  href(route.fabric, '', { open: route.view === '' ? route.query.open : null, ...choice });

/** @param {Route} route @param {string} device */
export const deviceHref = (route, device) => onPicture(route, { device });

/** @param {Route} route @param {string} deviation */
export const deviationHref = (route, deviation) => onPicture(route, { deviation });
