<script lang="ts" module>
  /** Outlasts the page, so that coming back from the projector shows no names by surprise. */
  export const names = $state({ areHidden: false });
</script>

<script lang="ts">
  import EyeOff from '~icons/eye-off';
  import { t } from '../lib/i18n.svelte';
</script>

<button aria-pressed={names.areHidden} onclick={() => (names.areHidden = !names.areHidden)}>
  <EyeOff />{t('hide-names')}
</button>
