import { Problem, useToken } from '../api/client.js';
import { action, ask, button } from '../ui/actions.js';
import { h } from '../ui/dom.js';
import { Region } from '../ui/region.js';
import { timeText } from '../ui/time.js';
import { failure, field } from '../ui/widgets.js';

/** Says whether the page is live. An old PASS must never look like a new one. */
export class Connection {
  light = new Region('connection');
  banner = new Region('banner');
  #lastAnswer = 0;

  /** @param {unknown} error of the latest poll, or null */
  report(error) {
    if (!error) this.#lastAnswer = Date.now();
    else if (!(error instanceof Problem)) reportError(error);
    document.body.classList.toggle('offline', Boolean(error));
    this.light.show(Boolean(error), () => (error ? 'Not live' : 'Live'));
    this.banner.show(String(error), () => Boolean(error) && this.#explain(error));
  }

  /** @param {unknown} error */
  #explain(error) {
    const refused = error instanceof Problem && (error.status === 401 || error.status === 403);
    return failure(
      error,
      this.#lastAnswer > 0 && h('span', '', `What you see is from ${timeText(this.#lastAnswer)}.`),
      refused && button('Use a token', askForToken),
      action('Try again', async () => {}),
    );
  }
}

function askForToken() {
  const input = h('input', { name: 'token', type: 'password', required: true, pattern: '\\s*[!-~]+\\s*' });
  const content = [h('p', '', 'The token is kept until this tab is closed.'), field('Bearer token', input)];
  ask('Sign in', content, 'Sign in', async (value) => useToken(value('token')));
}
