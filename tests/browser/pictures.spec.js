import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '../support/fixtures.js';

const project = (path) => new URL(`../../${path}`, import.meta.url);
const BUILT = 'ui/dist/host/assets/';

/** Of the pixels at twice the size, the share whose colour is plainly another. */
async function shareThatDiffers(pictures) {
  const pixelsOf = async (picture) => {
    const image = new Image();
    image.src = `data:image/svg+xml,${encodeURIComponent(picture)}`;
    await image.decode();
    const [width, height] = picture.match(/viewBox="0 0 (\d+) (\d+)"/).slice(1);
    const canvas = new OffscreenCanvas(2 * width, 2 * height).getContext('2d');
    canvas.drawImage(image, 0, 0, 2 * width, 2 * height);
    return canvas.getImageData(0, 0, 2 * width, 2 * height).data;
  };
  const [drawn, built] = await Promise.all(pictures.map(pixelsOf));
  return drawn.filter((value, place) => Math.abs(value - built[place]) > 64).length / drawn.length;
}

for (const [name, folder] of Object.entries({
  standard: 'decks/boards',
  short: 'decks/boards',
  hero: 'ui/src/assets',
})) {
  test(`the ${name} picture looks as it was drawn once the build has flattened it`, async ({ page }) => {
    const file = readdirSync(project(BUILT)).find((file) => file.startsWith(`${name}-`) && file.endsWith('.svg'));
    const drawn = readFileSync(project(`${folder}/${name}.svg`), 'utf8');
    const built = readFileSync(project(BUILT + file), 'utf8');
    expect(built).not.toContain('<use');
    expect(await page.evaluate(shareThatDiffers, [drawn, built])).toBeLessThan(0.0001);
  });
}
