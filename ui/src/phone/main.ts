import '../styles/base.css';
import { mount } from 'svelte';
import { addMessages } from '../lib/i18n.svelte';
import Phone from './Phone.svelte';

addMessages(
  import.meta.glob<string>('../../../crates/app/messages/*/{common,phone}.ftl', {
    eager: true,
    query: '?raw',
    import: 'default',
  }),
);
mount(Phone, { target: document.body });
