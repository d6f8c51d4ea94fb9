import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, expect, test } from '@playwright/test';
import { parse } from 'csv-parse/sync';
import { pause } from '../support/centre.js';
import { Board } from '../support/fixtures.js';
import { until } from '../support/window.js';
import * as system from './system.js';

const DEBUGGING_PORT = 9222;
const PUBLISHER = 'The Cyclist’s Return developers';
const RULE = {
  enabled: 'True',
  direction: 'Inbound',
  action: 'Allow',
  profile: 'Any',
  protocol: 'TCP',
  from: 'LocalSubnet',
};

async function inWindow(use) {
  const forbidDebugging = system.allowDebugging(DEBUGGING_PORT);
  const program = spawn(system.PROGRAM, ['--lang', 'el'], { stdio: 'ignore' });
  const ended = once(program, 'exit');
  try {
    const browser = await until(() => chromium.connectOverCDP(`http://127.0.0.1:${DEBUGGING_PORT}`), 500);
    const page = await until(async () => browser.contexts()[0].pages()[0]);
    page.setDefaultTimeout(60_000);
    await use(page, (keys) => system.sendKeys(program.pid, keys));
    await browser.close();
  } finally {
    program.kill();
    await ended;
    forbidDebugging();
  }
}

function learnersWhoAnswered() {
  const table = execFileSync(system.CLI, ['--lang', 'en', 'export', 'answers']);
  return parse(table, { columns: true }).map((row) => row.learner);
}

test('the package installs for all users, plays a turn, and leaves the data when it is removed', async () => {
  expect(existsSync(system.DATA), 'this test is for an account with no data of its own').toBe(false);

  await test.step("an install for all users replaces the account's own copy, and a blocking rule", () => {
    system.install('/CurrentUser');
    expect(existsSync(system.OWN_COPY)).toBe(true);
    system.blockInFirewall();
    expect(system.firewallRules()).toMatchObject([{ action: 'Block' }]);
    system.install('/AllUsers');
    expect(existsSync(system.OWN_COPY)).toBe(false);
    expect(system.firewallRules()).toEqual([RULE]);
    expect(system.publishers()).toEqual([PUBLISHER, PUBLISHER]);
  });

  await inWindow(async (page, sendKeys) => {
    const field = page.getByRole('combobox').first();

    await test.step('F5 in a text field does not reload the page', async () => {
      await page.locator('.next').waitFor();
      await page.keyboard.press('Enter');
      await field.click();
      await page.evaluate(() => (window.isFirstLoad = true));
      // The letters show that the keys arrive.
      sendKeys('An{F5}na');
      await pause(3000);
      expect(await page.evaluate(() => window.isFirstLoad)).toBe(true);
      await expect(field).toHaveValue('Anna');
    });

    await test.step('a turn is played', async () => {
      await field.fill('Άννα');
      await page.keyboard.type('\nΝίκος\n\n');
      const board = new Board(page);
      await board.playTo('question');
      await board.press('1');
      expect(learnersWhoAnswered()).toEqual([expect.stringMatching(/^(Άννα|Νίκος)$/)]);
    });
  });

  await test.step('an update keeps one rule, and the answer', () => {
    system.install('/AllUsers');
    expect(system.firewallRules()).toEqual([RULE]);
    expect(learnersWhoAnswered()).toHaveLength(1);
  });

  await test.step('uninstalling takes the program and its rule, and leaves the data', async () => {
    system.startUninstalling();
    // The rule goes last.
    await expect.poll(system.firewallRules).toEqual([]);
    expect(existsSync(system.PROGRAM)).toBe(false);
    expect(existsSync(join(system.DATA, 'cyclovet.db'))).toBe(true);
  });
});
