import { button } from '../ui/actions.js';

const SETTING = 'fabricwatch.theme';
const THEMES = ['auto', 'light', 'dark'];

/** Steps through the system's theme, light and dark, and applies the one last chosen. */
export function themeButton() {
  const root = document.documentElement;
  const control = button(
    '',
    () => apply(THEMES[(THEMES.indexOf(root.dataset.theme ?? '') + 1) % THEMES.length]),
    'plain',
  );

  /** @param {string} theme */
  function apply(theme) {
    root.dataset.theme = theme;
    control.textContent = `Theme: ${theme}`;
    localStorage.setItem(SETTING, theme);
  }
  apply(localStorage.getItem(SETTING) ?? 'auto');
  return control;
}
