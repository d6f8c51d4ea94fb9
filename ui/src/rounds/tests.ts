import type { ClassId, RoundId, TestView } from '../api/types';

/** Of the open tests, newest first: the picked class's, or else the one asked for, or else the newest. */
export function testToShow(tests: TestView[], pickedClass: ClassId | null, asked?: RoundId): TestView | undefined {
  const candidates = pickedClass ? tests.filter((test) => test.class.id === pickedClass) : tests;
  return candidates.find((test) => test.id === asked) ?? candidates[0];
}
