<!-- Phones or paper. -->
<script lang="ts">
  import Pencil from '~icons/pencil';
  import Smartphone from '~icons/smartphone';
  import { t } from '../lib/i18n.svelte';
  import TwoChoices from './TwoChoices.svelte';

  /** `help` says what each means, phones first. */
  let { phones = $bindable(), help }: { phones: boolean; help: [string, string] } = $props();
</script>

<TwoChoices
  legend={t('lesson-medium')}
  titles={[t('lesson-on-phones'), t('lesson-on-paper')]}
  icons={[Smartphone, Pencil]}
  {help}
  bind:isFirst={() => phones, (isPhones) => (phones = isPhones === true)}
/>
