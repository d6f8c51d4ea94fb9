// Runs the parts named as arguments (data, play, window), or all of them.
import { cardImports, exportsAndPages, filledCentre } from './data.js';
import { manyPhones, oneAnswer } from './play.js';
import { startAndMemory } from './window.js';

const isWanted = (part) => process.argv.length === 2 || process.argv.includes(part);
const small = await filledCentre(500);
const large = await filledCentre(5000);
try {
  if (isWanted('data')) await exportsAndPages(small, large).then(cardImports);
  if (isWanted('play')) await oneAnswer(large).then(manyPhones);
  if (isWanted('window')) await startAndMemory(large);
} finally {
  await Promise.all([small.close(), large.close()]);
}
