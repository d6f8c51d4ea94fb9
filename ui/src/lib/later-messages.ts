/** Every message that the start did not need. Errors and the command line's help are worded by the back end. */
import { addMessages } from './i18n.svelte';

addMessages(
  import.meta.glob<string>(['../../../crates/app/messages/*/*.ftl', '!**/{common,home,errors,usage}.ftl'], {
    eager: true,
    query: '?raw',
    import: 'default',
  }),
);
