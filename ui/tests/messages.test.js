import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

test.each(['el', 'en'])('in %s, the messages that are parsed first quote only each other', (language) => {
  const files = ['common', 'home'].map((name) => `../crates/app/messages/${language}/${name}.ftl`);
  const text = files.map((path) => readFileSync(path, 'utf8')).join('\n');
  const defined = [...text.matchAll(/^([a-z][\w-]*) =/gm)].map(([, id]) => id);
  const quoted = [...text.matchAll(/\{ *([a-z][\w-]*) *\}/g)].map(([, id]) => id);
  expect(defined).toContain('app-title');
  expect(quoted.filter((id) => !defined.includes(id))).toEqual([]);
});
