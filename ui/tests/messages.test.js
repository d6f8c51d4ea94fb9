import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const PHONE_FILES = ['common.ftl', 'phone.ftl'];
const ids = (text, pattern) => [...text.matchAll(pattern)].map(([, id]) => id);

test.each(['el', 'en'])('in %s, a message quotes only those that are parsed with it', (language) => {
  const folder = `../crates/app/messages/${language}`;
  const read = (file) => readFileSync(`${folder}/${file}`, 'utf8');
  for (const file of readdirSync(folder)) {
    const parsed = PHONE_FILES.includes(file) ? [file, 'common.ftl'] : [file, 'common.ftl', 'home.ftl'];
    const defined = ids(parsed.map(read).join('\n'), /^([a-z][\w-]*) =/gm);
    const quoted = ids(read(file), /\{ *([a-z][\w-]*) *\}/g);
    expect(defined).toContain('app-title');
    expect(
      quoted.filter((id) => !defined.includes(id)),
      file,
    ).toEqual([]);
  }
});
