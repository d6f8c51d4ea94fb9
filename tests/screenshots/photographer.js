// Makes the guide's pictures. With SCREENSHOTS=folder, it puts every screen there too, in two sizes.
import { join } from 'node:path';
import { ROOT } from '../support/centre.js';

const IN_GUIDE = [
  'new-game',
  'new-lesson',
  'stop',
  'lesson-end',
  'board',
  'card',
  'phones',
  'class',
  'learner',
  'editor',
  'settings',
  'teach',
  'presenter',
  'hands-on',
  'reports',
];
export const everything = process.env.SCREENSHOTS;

export function photographer(page, centre, language) {
  async function shoot(name) {
    await page.mouse.move(0, 0);
    await page.waitForTimeout(600);
    if (IN_GUIDE.includes(name))
      await page.screenshot({ path: join(ROOT, `docs/guide/pictures/${name}-${language}.jpg`), quality: 78 });
    for (const width of everything ? [1920, 1280] : []) {
      await page.setViewportSize({ width, height: (width * 9) / 16 });
      await page.screenshot({ path: join(everything, `${language}-${width}-${name}.jpg`), quality: 85 });
    }
  }
  async function fromHome(place) {
    await page.goto('about:blank');
    await page.goto(centre.address);
    await page.locator('nav button').nth(place).click();
  }
  return { shoot, fromHome };
}
