<script lang="ts">
  import Flag from '~icons/flag';
  import Pencil from '~icons/pencil';
  import Smartphone from '~icons/smartphone';
  import Users from '~icons/users';
  import Wrench from '~icons/wrench';
  import { t } from '../../lib/i18n.svelte';
  import RuleList, { type Rule } from './RuleList.svelte';

  const { hasPhones, size }: { hasPhones: boolean; size: string } = $props();
  const atBoard = $derived<Rule[]>(
    hasPhones
      ? [
          [Smartphone, t('lesson-rule-phones')],
          [Users, t('lesson-rule-backing')],
        ]
      : [[Pencil, t('lesson-rule-paper')]],
  );
</script>

<RuleList {size} rules={[...atBoard, [Wrench, t('lesson-rule-stops')], [Flag, t('lesson-rule-finish')]]} />
