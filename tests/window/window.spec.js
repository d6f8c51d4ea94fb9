import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { PROGRAMS } from '../support/centre.js';
import { expect, test } from '../support/fixtures.js';
import { ENTER, until, Window } from '../support/window.js';

let window;
test.afterEach(() => window?.kill());

test('the real window is killed mid-game, and resumes at the same card with the same roll', async ({ centre }) => {
  const onScreen = () =>
    window.run(() =>
      [...document.querySelectorAll('.question, .option, .prompt svg')].map(
        (part) => part.ariaLabel ?? part.textContent,
      ),
    );
  window = await Window.open(centre);
  await window.text('.next');
  await window.press(ENTER);
  await window.text('label');
  await window.press(`Anna${ENTER}Nikos${ENTER}${ENTER}`);
  let cards = 0;
  await window.play((phase) => phase === 'question' && ++cards === 4);
  const before = await onScreen();
  expect(before.at(-1)).toMatch(/Το ζάρι έφερε [1-6]/);

  const [secondStart] = await once(
    spawn(...window.command, { env: window.env, stdio: 'ignore', timeout: 60_000 }),
    'exit',
  );
  expect(secondStart).toBe(0);
  expect(centre.table('answers')).toHaveLength(3);
  window.kill();

  window = await Window.open(centre);
  expect(await window.text('.next')).toContain('Συνέχεια παιχνιδιού');
  await window.press(ENTER);
  await window.state();
  expect(await onScreen()).toEqual(before);
  await window.step('2');
  expect(centre.table('answers')).toHaveLength(4);

  const refused = await window.run(() => window.__TAURI_INTERNALS__.invoke('plugin:dialog|open', {}).catch(String));
  expect(refused).toMatch(/not allowed/);
});

test('the real window shows the picture of a card, and its time runs out', async ({ centre }) => {
  await centre.serve();
  await centre.toIllustratedCard(await centre.startGame([['Anna']], { answerSeconds: 5 }));
  await centre.kill();
  window = await Window.open(centre, { language: 'en' });
  await window.text('.next');
  await window.press(ENTER);
  const width = await until(() => window.run(() => document.querySelector('.picture img')?.naturalWidth));
  expect(width).toBeGreaterThan(0);
  await expect.poll(() => window.text('.prompt')).toContain('Time is up');
});

test("the real window's page comes with its home screen's data, in which a name stays text", async ({ centre }) => {
  const name = '</script><b>Anna';
  await centre.serve();
  await centre.startGame([[name]]);
  await centre.kill();
  window = await Window.open(centre);
  await window.text('.next');
  // The first page may have come while the data was still being opened.
  await window.send('POST', `${window.session}/refresh`, {});
  expect(JSON.parse(await window.text('#home')).waiting[0].riders).toEqual([[name]]);
  expect(await window.text('.waiting span')).toContain(name);

  await window.run(() => document.querySelector('nav button').click());
  expect(await until(() => window.run(() => !document.querySelector('.home') && document.body.innerText))).toContain(
    'Πρόοδος',
  );
});

test('a second data folder gets a window of its own, and a game asks to keep the screen awake', async ({ centre }) => {
  await centre.serve();
  await centre.startGame([['Anna']]);
  await centre.kill();
  window = await Window.open(centre);
  await window.text('.next');
  const monitor = spawn('dbus-monitor', ['--session'], { env: window.env });
  let calls = '';
  monitor.stdout.on('data', (text) => (calls += text));
  const other = spawn(window.command[0], ['--data-dir', `${centre.data}-2`], { env: window.env, stdio: 'ignore' });
  try {
    await expect.poll(() => existsSync(`${centre.data}-2/cyclovet.db`), { timeout: 60_000 }).toBe(true);
    other.kill();
    expect(calls).not.toContain('member=Inhibit');
    await window.run(() => document.querySelector('.next').click());
    await expect.poll(() => calls).toContain('interface=org.freedesktop.ScreenSaver; member=Inhibit');
  } finally {
    other.kill();
    monitor.kill();
  }
});

test('a portable copy whose folder cannot be written still opens, and says so', async ({ centre }) => {
  const program = join(centre.folder, 'cyclovet');
  copyFileSync(join(PROGRAMS, 'cyclovet'), program);
  centre.file('portable.txt', '');
  // A file in the folder's place stops root too.
  centre.file('data', '');
  window = await Window.open(centre, { program, language: 'en' });
  expect(await window.text('[role=alert]')).toContain(`The data folder ${centre.data} cannot be written`);
});

test('closing the real window leaves every answer in the one file, and in a backup', async ({ centre }) => {
  await centre.serve();
  await centre.toCard(await centre.startGame([['Anna']]));
  await centre.kill();
  window = await Window.open(centre);
  await window.text('.next');
  await window.press(ENTER);
  await window.step('1');
  await window.close();
  expect(centre.answersInFiles()).toEqual({ data: 1, newestBackup: 1 });
});

test("the presenter's window opens beside the real one, which goes on alone when it closes", async ({ centre }) => {
  await centre.serve();
  await centre.toCard(await centre.startGame([['Anna']]));
  await centre.kill();
  window = await Window.open(centre, { language: 'en' });
  const click = (label) =>
    until(() =>
      window.run((label) => {
        const control = [...document.querySelectorAll('button')].find((one) =>
          (one.ariaLabel ?? one.textContent).includes(label),
        );
        setTimeout(() => control?.click());
        return Boolean(control);
      }, label),
    );
  const showsControls = () => window.run(() => document.querySelector('.tools')?.offsetParent !== null);
  await click('Resume');
  await click('Pause, players and more');
  await click("Presenter's window");
  await click('Open it all the same');
  await expect.poll(showsControls, { timeout: 60_000 }).toBe(false);

  await window.closeTitled("Presenter's window");
  await expect.poll(showsControls).toBe(true);
  await window.step('1');
  expect(centre.table('answers')).toHaveLength(1);
});
