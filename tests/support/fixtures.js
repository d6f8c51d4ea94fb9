import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { Centre } from './centre.js';

export { expect };

/** Every test also fails on a script error, a missing message, a blocked resource or a request that leaves this PC. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  centre: async ({}, use) => {
    const centre = new Centre();
    await use(centre);
    await centre.close();
  },
  page: async ({ page }, use) => {
    const faults = watch(page);
    await use(page);
    expect(faults).toEqual([]);
  },
  /** Opens an address on a new phone and takes a name there. */
  joinPhone: async ({ browser }, use) => {
    const phones = [];
    await use(async (address, name) => {
      const context = await browser.newContext({ viewport: { width: 320, height: 600 }, locale: 'en-GB' });
      const page = await context.newPage();
      phones.push({ context, faults: watch(page) });
      await page.goto(address);
      await button(page, name).click();
      await expect(page.getByRole('heading', { level: 1 })).toContainText(name);
      return page;
    });
    for (const { context } of phones) await context.close();
    expect(phones.flatMap((phone) => phone.faults)).toEqual([]);
  },
  /** Another tab of the PC's browser. */
  secondScreen: async ({ context }, use) => {
    const page = await context.newPage();
    const faults = watch(page);
    await use(page);
    expect(faults).toEqual([]);
  },
});

function watch(page) {
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.stack));
  page.on('console', (line) => {
    if (line.type() === 'error' && !line.text().startsWith('Failed to load')) faults.push(line.text());
  });
  page.on('request', (request) => {
    if (!/^(http:\/\/127\.0\.0\.1|data:|blob:)/.test(request.url())) faults.push(request.url());
  });
  return faults;
}

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });

/** The address that the screen shows for phones. */
export async function shownAddress(page) {
  return `http://${await page.locator('.address').textContent()}`;
}

export async function isListening(address) {
  const response = await fetch(address).catch(() => null);
  return response !== null;
}

export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page })
    .withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'])
    .analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual([]);
}

export async function downloaded(page, control) {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

/** From the Reports and export dialog. */
export async function downloadedCsv(page, table) {
  await page.getByText('More options').click();
  await page.getByRole('combobox', { name: 'Table' }).selectOption({ label: table });
  return downloaded(page, button(page, 'Save as CSV'));
}

export function confirm(page, name) {
  return button(page.getByRole('dialog').last(), name).click();
}

/** Opens it by its button, which on a PC with one screen asks first. */
export async function openPresenter(page, control = button(page, "Presenter's window")) {
  const opened = page.context().waitForEvent('page');
  await control.click();
  await page.getByRole('dialog').last().locator('.primary').last().click();
  const presenter = await opened;
  await presenter.setViewportSize(page.viewportSize());
  return presenter;
}

export async function finishTest(page) {
  await button(page, 'Finish the test').click();
  await confirm(page, 'Finish the test');
}

/** A test is quicker than any hand, so Shift keeps a key from passing for a second press. */
export async function pressAfresh(page, ...keys) {
  for (const key of ['Shift', ...keys]) await page.keyboard.press(key);
}

/** `content` is a text or a Buffer. */
export async function dropFile(page, name, content) {
  await page.evaluate(
    ([name, base64]) => {
      const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([bytes], name));
      dispatchEvent(new DragEvent('drop', { dataTransfer }));
    },
    [name, Buffer.from(content).toString('base64')],
  );
}

export function paste(field, text) {
  return field.evaluate((input, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text', text);
    input.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  }, text);
}

/** Anna's first card, on the screen and on her phone. The centre must be serving with phones. */
export async function annaAtFirstCard(page, centre, joinPhone) {
  const view = await centre.toCard(await centre.startGame([['Anna']], { phones: true }));
  const phone = await joinPhone(view.room.reach.address, 'Anna');
  const board = new Board(page, centre);
  await board.open(view);
  return { view, phone, board };
}

/** The play screen. */
export class Board {
  constructor(page, centre) {
    this.page = page;
    this.centre = centre;
    this.main = page.locator('main[data-phase]');
  }

  /** From the home screen, by keyboard alone. */
  async start(names) {
    await this.page.locator('.next').waitFor();
    await this.page.keyboard.press('Enter');
    await expect(this.page.getByRole('combobox').first()).toBeFocused();
    await this.page.keyboard.type(`${names.join('\n')}\n\n`);
    await this.main.waitFor();
  }

  /** Takes the game over from the test, which began it without a screen. */
  async open(view) {
    await this.page.goto('about:blank');
    await this.page.goto(`${this.centre.address}#play=${view.id}`);
    await this.main.waitFor();
    await this.centre.call('leave');
  }

  async chooseFromMenu(name) {
    await button(this.page, 'Pause, players and more').click();
    await button(this.page, name).click();
  }

  async phase() {
    await expect(this.main).not.toHaveAttribute('data-phase', 'acting');
    return this.main.getAttribute('data-phase');
  }

  /** Does something that moves the game on, and waits until it has. */
  async step(action) {
    const before = await this.main.getAttribute('data-step');
    await action();
    await this.page.locator(`main[data-step]:not([data-step="${before}"]):not([data-phase="acting"])`).waitFor();
  }

  press(...keys) {
    return this.step(() => pressAfresh(this.page, ...keys));
  }

  async choice(right, scope = this.page) {
    const question = await scope.locator('article h2').textContent();
    const options = await scope.locator('.option .grow').allTextContents();
    return this.centre.choice(
      question,
      options.map((option) => option.trim()),
      right,
    );
  }

  async answer(right) {
    await this.press(String((await this.choice(right)) + 1));
  }

  /** Plays by keyboard until the game waits in `goal`. */
  async playTo(goal, isRight = () => true) {
    for (let phase = await this.phase(); phase !== goal; phase = await this.phase()) {
      if (phase === 'question') await this.answer(isRight());
      else await this.press(['route', 'topic', 'pay', 'shortcut'].includes(phase) ? '1' : 'Enter');
    }
  }
}
