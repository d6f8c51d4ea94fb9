import './styles/base.css';
import './styles/host.css';
import { mount } from 'svelte';
import App from './App.svelte';
import { addFonts } from './lib/fonts';
import { addMessages } from './lib/i18n.svelte';

// All that the home screen says. The other messages come with the other screens.
addMessages(
  import.meta.glob<string>('../../crates/app/messages/*/{common,home}.ftl', {
    eager: true,
    query: '?raw',
    import: 'default',
  }),
);
addFonts();
mount(App, { target: document.body });
