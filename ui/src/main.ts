import '@fontsource-variable/commissioner/wght.css';
import './styles/base.css';
import './styles/host.css';
import { mount } from 'svelte';
import App from './App.svelte';
import { setMessages } from './lib/i18n.svelte';

setMessages(
  import.meta.glob<string>(['../../crates/app/messages/*/*.ftl', '!**/errors.ftl', '!**/usage.ftl'], {
    eager: true,
    query: '?raw',
    import: 'default',
  }),
);
mount(App, { target: document.body });
// While the home screen waits for its data, so that it is not laid out in another font first.
void document.fonts.load("1em 'Commissioner Variable'", 'aα');
