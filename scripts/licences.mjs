// Prints docs/third-party-licences.txt: every package that is built into the programs, then each licence text once.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const TARGETS = ['x86_64-unknown-linux-gnu', 'x86_64-pc-windows-msvc'].flatMap((target) => ['--target', target]);
const SCREEN_PACKAGES = [
  '@fluent/bundle',
  '@fontsource-variable/commissioner',
  '@tauri-apps/api',
  'diff',
  'lucide-static',
  'svelte',
];
const cargo = (...words) => execFileSync('cargo', [...words, '--locked'], { encoding: 'utf8', maxBuffer: 1 << 28 });

const linked = new Set(
  cargo('tree', '--edges', 'normal,no-proc-macro', '--prefix', 'none', ...TARGETS).match(/^\S+ v\S+/gm),
);
const crates = JSON.parse(cargo('metadata', '--format-version', '1'))
  .packages.filter((one) => one.source && linked.has(`${one.name} v${one.version}`))
  .map((one) => ({ ...one, folder: dirname(one.manifest_path) }));
const screens = SCREEN_PACKAGES.map((name) => join('ui/node_modules', name)).map((folder) => ({
  ...JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')),
  folder,
}));

const texts = new Map();
const lines = [
  'The app is under the MIT licence, and its cards, boards and pictures under CC BY 4.0. It is built with:',
  '',
];
for (const { name, version, license, folder } of [...crates, ...screens]) {
  const files = readdirSync(folder, { recursive: name === 'dejavu', withFileTypes: true });
  const paths = files
    .filter((file) => file.isFile() && /^(licen[cs]e|copying|notice)/i.test(file.name))
    .map((file) => join(file.parentPath, file.name));
  const numbers = paths.sort().map((path) => {
    const text = readFileSync(path, 'utf8').replaceAll('\r', '').trim();
    // The Apache licence is one text, however each package lays it out.
    const key = /^Apache License\s+Version 2\.0/.test(text) ? 'apache' : text.replace(/\s+/g, ' ');
    if (!texts.has(key)) texts.set(key, { number: texts.size + 1, text });
    return `[${texts.get(key).number}]`;
  });
  lines.push([name, version, `(${license})`, ...numbers].join(' '));
}
console.log(
  [lines.join('\n'), ...[...texts.values()].map(({ number, text }) => `[${number}]\n\n${text}`)].join('\n\n\n'),
);
