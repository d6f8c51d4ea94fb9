// Runs the parts named as arguments (data, growth, play, phones, lessons, window), or all of them.
import { cardImports, exportsAndPages, filledCentre } from './data.js';
import { growth } from './growth.js';
import { weakestTopics } from './lessons.js';
import { manyPhones } from './phones.js';
import { oneAnswer } from './play.js';
import { startAndMemory } from './window.js';

const isWanted = (part) => process.argv.length === 2 || process.argv.includes(part);

async function inFilledCentres() {
  const small = filledCentre(500);
  const large = filledCentre(5000);
  try {
    if (isWanted('data')) await exportsAndPages(small, large).then(cardImports);
    if (isWanted('play')) await oneAnswer(large);
    if (isWanted('window')) await startAndMemory(large);
  } finally {
    await Promise.all([small.close(), large.close()]);
  }
}

if (['data', 'play', 'window'].some(isWanted)) await inFilledCentres();
if (isWanted('growth')) await growth();
if (isWanted('phones')) await manyPhones();
if (isWanted('lessons')) await weakestTopics();
