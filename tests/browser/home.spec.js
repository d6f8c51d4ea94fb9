import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { button, expect, test } from '../support/fixtures.js';

test('the home screen has all its words before any other screen has arrived', async ({ page, centre }) => {
  await centre.serve();
  await centre.startGame([['Anna']]);
  const played = await centre.act(await centre.toCard(await centre.startGame([['Nikos']])));
  await centre.act(played, { type: 'stop' });
  await centre.kill();
  writeFileSync(join(centre.data, 'pc.json'), 'no settings');
  centre.setPin('2468');
  await centre.serve();

  const heldBack = [];
  await page.route(/\/assets\/(?!index-).*\.js$/, (route) => heldBack.push(route));
  await page.goto(centre.address);
  await expect(button(page, 'Start the settings afresh')).toBeVisible();
  await button(page, 'Lock').click();
  await expect(page.getByRole('status')).toContainText('Locked.');
  await button(page, "Presenter's window").click();
  await expect(button(page, 'Open it all the same')).toBeVisible();
  await page.keyboard.press('Escape');
  await button(page, 'Earlier games').click();
  await expect(button(page, 'Debrief')).toBeVisible();
  await expect.poll(() => heldBack.length).toBeGreaterThan(0);
});

test('a name in another alphabet gets its part of the font', async ({ page, centre }) => {
  await centre.serve();
  await centre.startGame([['Оксана'], ['Şeyma']]);
  await page.goto(centre.address);
  const loadedRanges = () =>
    page.evaluate(() =>
      [...document.fonts].filter((font) => font.status === 'loaded').map((font) => font.unicodeRange),
    );
  await expect
    .poll(loadedRanges)
    .toEqual(expect.arrayContaining([expect.stringContaining('U+400-45F'), expect.stringContaining('U+100-2BA')]));
});

test('a page that comes with its data shows the home screen before any reply', async ({ page, centre }) => {
  await centre.serve();
  await centre.startGame([['Anna']]);
  const element = `<script type="application/json" id="home">${JSON.stringify(await centre.call('home'))}</script>`;
  await page.route(centre.address, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replace('</head>', `${element}</head>`) });
  });
  await page.route(/\/api\?/, () => undefined);
  await page.goto(centre.address);
  await expect(page.locator('.waiting')).toContainText('Anna');
});
