import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

const ICON = /^~icons\/([\w-]+)(\.svelte)?$/;

/**
 * `~icons/<name>` is a Lucide icon as a component of fixed markup. The libraries' components set each attribute from
 * script, which holds up the start.
 */
export const icons: Plugin = {
  name: 'icons',
  enforce: 'pre',
  resolveId: (id) => (ICON.test(id) ? id.replace(ICON, '~icons/$1.svelte') : null),
  load(id) {
    if (!ICON.test(id)) return null;
    const svg = readFileSync(id.replace(ICON, 'node_modules/lucide-static/icons/$1.svg'), 'utf8');
    return svg.replace('<svg', '<svg aria-hidden="true"');
  },
};
