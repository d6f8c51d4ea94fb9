// The real window against an empty one.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pause, PROGRAMS, teamsOf } from '../support/centre.js';
import { ENTER, until, Window } from '../support/window.js';
import { medians, report } from './measure.js';

const EMPTY = { program: join(PROGRAMS, 'examples/empty-window') };
/** The machine's pace varies so much that the ratio of 25 starts can be a tenth out. */
const STARTS = 101;
const TURNS = Number(process.env.TURNS ?? 500);

const total = (window, file, read) =>
  window.processes().reduce((sum, pid) => sum + read(readFileSync(`/proc/${pid}/${file}`, 'utf8')), 0);
const memory = (window) => total(window, 'smaps_rollup', (text) => Number(text.match(/Pss:\s+(\d+)/)?.[1] ?? 0) / 1024);
const ticks = (window) =>
  total(window, 'stat', (text) =>
    text
      .split(') ')[1]
      .split(' ')
      .slice(11, 13)
      .reduce((sum, part) => sum + Number(part), 0),
  );

/** In percent of one core, once the window has settled. */
async function idleUse(window) {
  await pause(3000);
  const before = ticks(window);
  await pause(5000);
  return (ticks(window) - before) / 5;
}

async function playOn(window) {
  await window.run(() => document.querySelector('section .next + button').click());
  await until(async () => (await window.state()).phase !== 'podium');
}

/** As after the PC is switched on. Just after linking, Linux maps a program in larger pieces than it ever does again. */
function forgetPrograms() {
  for (const program of [join(PROGRAMS, 'cyclovet'), EMPTY.program]) {
    execFileSync('sync', [program]);
    execFileSync('dd', [`if=${program}`, 'iflag=nocache', 'count=0', 'status=none']);
  }
}

/** Every figure is taken after the same rest. */
async function atRest(window) {
  const use = await idleUse(window);
  return { use, memory: memory(window) };
}

async function emptyAtRest(centre) {
  const window = await Window.open(centre, EMPTY);
  try {
    return await atRest(window);
  } finally {
    window.kill();
  }
}

async function leaveGameWaiting(centre) {
  await centre.serve();
  // The first option is right one time in four, so with the rest playing on, this game outlasts any measurement.
  await centre.startGame(teamsOf(8));
  await centre.kill();
}

/** Plays a new game, with a rest after each of these numbers of turns. */
async function inPlay(centre, goals) {
  await leaveGameWaiting(centre);
  const window = await Window.open(centre);
  try {
    await window.text('.next');
    await window.press(ENTER);
    const figures = [];
    let turns = 0;
    for (const goal of goals) {
      while (turns < goal) {
        await window.play((phase) => phase === 'podium' || (phase === 'question' && ++turns >= goal));
        if (turns < goal) await playOn(window);
      }
      figures.push(await atRest(window));
    }
    return figures;
  } finally {
    window.kill();
  }
}

export async function startAndMemory(centre) {
  await leaveGameWaiting(centre);
  forgetPrograms();
  const start = (options, selector) => async () => {
    const window = await Window.open(centre, options);
    await until(
      () => window.run((css) => document.querySelector(css) && new Promise(requestAnimationFrame), selector),
      5,
    );
    const taken = performance.now() - window.startedAt;
    window.kill();
    return taken;
  };
  report('start to the home screen', ...(await medians(STARTS, start({}, '.next'), start(EMPTY, 'body'))), 'ms');

  const emptyMemory = async () => (await emptyAtRest(centre)).memory;
  const earlyMemory = async () => (await inPlay(centre, [20]))[0].memory;
  report('memory after 20 turns', ...(await medians(3, earlyMemory, emptyMemory)), 'MB');

  const [early, late] = await inPlay(centre, [20, TURNS]);
  report(`memory after ${TURNS} turns, against 20 in the same game`, late.memory, early.memory, 'MB');
  console.log(`processor while a card waits: ${early.use}% against ${(await emptyAtRest(centre)).use}% of one core`);
}
