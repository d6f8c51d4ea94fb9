import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  plugins: [svelte({ configFile: false })],
  // Runes as they work in a page, and not as on a server.
  resolve: { conditions: ['browser'] },
  server: { fs: { allow: ['..'] } },
  test: {
    include: ['tests/*.test.js'],
    setupFiles: ['tests/support/setup.js'],
    environment: 'happy-dom',
    unstubGlobals: true,
  },
});
