import { afterEach, beforeEach, vi } from 'vitest';
import { addMessages, showLanguage } from '../../src/lib/i18n.svelte';
import { shell } from '../../src/lib/shell.svelte';

addMessages(
  import.meta.glob('../../../crates/app/messages/*/*.ftl', { eager: true, query: '?raw', import: 'default' }),
);

beforeEach(() => {
  showLanguage('en');
  shell.message = null;
  shell.muted = true;
});

afterEach(() => vi.useRealTimers());
