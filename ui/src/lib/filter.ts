import type { ClassId, Filter } from '../api/types';

/** Every day and the usual modes. */
export function filterOf(classId: ClassId | null, sample = false): Filter {
  return { class: classId, from: null, to: null, modes: null, sample };
}
