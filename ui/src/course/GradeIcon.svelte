<script lang="ts" module>
  import type { Grade } from '../api/types';

  /** In the order of their keys, from 1. */
  export const GRADES: Grade[] = ['not-yet', 'with-help', 'on-their-own'];
  export const GRADE_TINTS = { 'not-yet': 'weak', 'with-help': 'unsure', 'on-their-own': 'secure' };
</script>

<script lang="ts">
  import Check from '~icons/check';
  import Handshake from '~icons/handshake';
  import Hourglass from '~icons/hourglass';

  const ICONS = { 'not-yet': Hourglass, 'with-help': Handshake, 'on-their-own': Check };
  const { grade }: { grade: Grade } = $props();
  const Icon = $derived(ICONS[grade]);
</script>

<Icon />
