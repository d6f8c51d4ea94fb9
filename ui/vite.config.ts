import { svelte } from '@sveltejs/vite-plugin-svelte';
import { marked } from 'marked';
import { defineConfig, type Plugin } from 'vite';
import { flatPictures } from './flat-pictures.ts';
import { icons } from './icons.ts';

const markdown: Plugin = {
  name: 'markdown',
  transform: (text, file) => (file.endsWith('.md') ? `export default ${JSON.stringify(marked.parse(text))}` : null),
};

// Two builds, so that the phones' server holds nothing of the host's screens.
export default defineConfig(({ mode }) => ({
  plugins: [svelte({ configFile: false }), icons, markdown, flatPictures],
  logLevel: 'warn',
  build: {
    outDir: `dist/${mode}`,
    // Learners' phones may be old. For the host, rewriting newer script would only slow it.
    target: mode === 'phone' ? ['chrome90', 'safari15', 'firefox100'] : ['chrome111', 'safari16.4', 'firefox114'],
    assetsInlineLimit: 0,
    modulePreload: false,
    chunkSizeWarningLimit: 1000,
    rolldownOptions: { input: mode === 'phone' ? 'phone.html' : 'index.html' },
  },
}));
