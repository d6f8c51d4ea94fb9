import { defineConfig } from '@playwright/test';

// Apart from the other tests, since it installs the package and uses the account's real data folder.
export default defineConfig({
  timeout: 600_000,
  expect: { timeout: 60_000 },
  reporter: 'list',
  forbidOnly: true,
  outputDir: '../test-results',
});
