import { execSync } from 'node:child_process';
import { defineConfig } from '@playwright/test';

const executablePath =
  process.env.CHROMIUM ?? execSync('command -v chromium || command -v chromium-browser').toString().trim();

export default defineConfig({
  timeout: 240_000,
  expect: { timeout: 15_000 },
  workers: 2,
  fullyParallel: true,
  reporter: 'list',
  forbidOnly: true,
  use: {
    viewport: { width: 1280, height: 720 },
    locale: 'en-GB',
    actionTimeout: 15_000,
    contextOptions: { reducedMotion: 'reduce' },
    launchOptions: { executablePath, args: ['--disable-gpu'] },
  },
  projects: [
    { name: 'tests', testMatch: /(browser|crash|window)\/.*\.spec\.js/ },
    { name: 'screenshots', testMatch: 'screenshots/*.shots.js' },
  ],
});
