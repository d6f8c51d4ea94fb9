<!-- Every screen but Home and the game's, and the dialogs for files. -->
<script lang="ts" module>
  import './lib/later-messages';

  export { default as ImportDialog } from './imports/ImportDialog.svelte';
  export { default as Transfer } from './settings/Transfer.svelte';
</script>

<script lang="ts">
  import Cards from './cards/Cards.svelte';
  import Dashboard from './dashboard/Dashboard.svelte';
  import LessonEnd from './dashboard/LessonEnd.svelte';
  import Help from './help/Help.svelte';
  import type { Screen } from './lib/shell.svelte';
  import People from './people/People.svelte';
  import PhoneCheck from './phones/PhoneCheck.svelte';
  import Standby from './presenter/Standby.svelte';
  import Keying from './rounds/Keying.svelte';
  import Practice from './rounds/Practice.svelte';
  import Test from './rounds/Test.svelte';
  import Settings from './settings/Settings.svelte';
  import Debrief from './study/Debrief.svelte';
  import Teach from './teach/Teach.svelte';

  const PLAIN_SCREENS = {
    practice: Practice,
    people: People,
    cards: Cards,
    settings: Settings,
    'phone-check': PhoneCheck,
    help: Help,
    standby: Standby,
  };

  const { screen }: { screen: Exclude<Screen, { name: 'home' | 'play' | 'new-game' }> } = $props();
</script>

{#if screen.name === 'lesson-end'}
  <LessonEnd game={screen.game} />
{:else if screen.name === 'debrief'}
  <Debrief game={screen.game} back={screen.back} after={screen.after} />
{:else if screen.name === 'teach'}
  <Teach round={screen.round} />
{:else if screen.name === 'dashboard'}
  <Dashboard start={screen.filter} />
{:else if screen.name === 'keying'}
  <Keying paper={screen.paper} back={screen.back} />
{:else if screen.name === 'test'}
  <Test round={screen.round} />
{:else}
  {const Plain = $derived(PLAIN_SCREENS[screen.name])}
  <Plain />
{/if}
