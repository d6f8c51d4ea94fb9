<script lang="ts">
  import Printer from '~icons/printer';
  import { save } from '../api/client';
  import { t } from '../lib/i18n.svelte';
  import { go } from '../lib/shell.svelte';
</script>

<section class="panel stack for-instructor">
  <h2>{t('slips')}</h2>
  <p>{t('slips-help')}</p>
  <div class="row">
    <button onclick={() => save({ type: 'slips' })}><Printer />{t('print-slips')}</button>
    <button onclick={() => go({ name: 'keying', back: { name: 'test' } })}>{t('key-in-slips')}</button>
  </div>
</section>
