// The real window against an empty one.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pause, PROGRAMS, teamsOf } from '../support/centre.js';
import { ENTER, until, Window } from '../support/window.js';
import { medians, report } from './measure.js';

const EMPTY = { program: join(PROGRAMS, 'examples/empty-window') };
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

export async function startAndMemory(centre) {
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
  report('start to the home screen', ...(await medians(15, start({}, '.next'), start(EMPTY, 'body'))), 'ms');

  let window = await Window.open(centre, EMPTY);
  const emptyUse = await idleUse(window);
  const emptyMemory = memory(window);
  window.kill();

  // The first option is right one time in four, so with the rest playing on, this game outlasts the measurement.
  await centre.serve();
  await centre.startGame(teamsOf(8));
  await centre.kill();
  window = await Window.open(centre);
  try {
    await window.text('.next');
    await window.press(ENTER);
    let turns = 0;
    for (const goal of [20, TURNS / 2, TURNS]) {
      while (turns < goal) {
        await window.play((phase) => phase === 'podium' || (phase === 'question' && ++turns >= goal));
        if (turns < goal) await playOn(window);
      }
      // Each figure is taken after the same rest as the empty window's.
      const use = await idleUse(window);
      if (goal === 20) console.log(`processor while a card waits: ${use}% against ${emptyUse}% of one core`);
      report(`memory after ${turns} turns`, memory(window), emptyMemory, 'MB');
    }
  } finally {
    window.kill();
  }
}
