import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import x11 from 'x11';
import { pause, PROGRAMS } from './centre.js';

export const ENTER = '\uE007';
const SHIFT = '\uE008';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return port;
}

export async function until(condition, pace = 30) {
  for (const deadline = Date.now() + 60_000; Date.now() < deadline; await pause(pace)) {
    const value = await condition().catch(() => null);
    if (value) return value;
  }
  throw new Error(`never came true: ${condition}`);
}

/** The real window under Xvfb, with a session bus of its own, driven through WebKitWebDriver. */
export class Window {
  static async open(centre, { program = join(PROGRAMS, 'cyclovet'), language = 'el' } = {}) {
    const window = new Window();
    const firstLine = async (child) => (await once(createInterface(child.stdout), 'line'))[0];
    const stdio = ['ignore', 'pipe', 'ignore'];
    window.screen = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1366x768x24', '-nolisten', 'tcp'], { stdio });
    window.bus = spawn('dbus-daemon', ['--session', '--nofork', '--print-address'], { stdio, detached: true });
    const [display, bus] = await Promise.all([firstLine(window.screen), firstLine(window.bus)]);
    const homes = Object.fromEntries(
      ['DATA', 'CACHE', 'CONFIG'].map((kind) => [`XDG_${kind}_HOME`, join(centre.folder, kind)]),
    );
    window.env = {
      ...process.env,
      ...homes,
      DISPLAY: `:${display}`,
      DBUS_SESSION_BUS_ADDRESS: bus,
      NO_AT_BRIDGE: '1',
      GDK_BACKEND: 'x11',
    };
    window.command = [program, ['--data-dir', centre.data, '--lang', language]];
    window.port = await freePort();
    const env = { ...window.env, TAURI_WEBVIEW_AUTOMATION: 'true' };
    window.driver = spawn('WebKitWebDriver', [`--port=${window.port}`, '--host=127.0.0.1'], {
      env,
      stdio: 'ignore',
      detached: true,
      cwd: centre.folder,
    });
    try {
      await until(() => window.send('GET', '/status'));
      window.startedAt = performance.now();
      const capabilities = {
        alwaysMatch: { 'webkitgtk:browserOptions': { binary: program, args: window.command[1] } },
      };
      window.session = `/session/${(await window.send('POST', '/session', { capabilities })).sessionId}`;
    } catch (error) {
      window.kill();
      throw error;
    }
    return window;
  }

  async send(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${this.port}${path}`, {
      method,
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(60_000),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(JSON.stringify(value));
    return value;
  }

  run(script, ...args) {
    return this.send('POST', `${this.session}/execute/sync`, { script: `return (${script})(...arguments)`, args });
  }

  text(selector) {
    return until(() => this.run((css) => document.querySelector(css)?.textContent, selector));
  }

  press(keys) {
    const actions = [...keys].flatMap((value) => [
      { type: 'keyDown', value },
      { type: 'keyUp', value },
    ]);
    return this.send('POST', `${this.session}/actions`, { actions: [{ type: 'key', id: 'keyboard', actions }] });
  }

  /** The phase and the step, once no pawn is moving. A key skips the wait. */
  state() {
    return until(() =>
      this.run(() => {
        const { phase, step } = document.querySelector('main').dataset;
        if (phase === 'acting') dispatchEvent(new Event('pointerdown'));
        return phase && phase !== 'acting' ? { phase, step } : null;
      }),
    );
  }

  async step(key) {
    const { step } = await this.state();
    // Shift keeps the key from passing for a second press.
    await this.press(SHIFT + key);
    await until(async () => (await this.state()).step !== step, 5);
  }

  /** Takes the first of any choices until `isDone(phase)`. */
  async play(isDone) {
    for (let { phase } = await this.state(); !isDone(phase); { phase } = await this.state()) {
      await this.step(['route', 'topic', 'pay', 'shortcut', 'question'].includes(phase) ? '1' : ENTER);
    }
  }

  /** The ids of the app's processes: the driver's group, without the driver. */
  processes() {
    const groupOf = (pid) => {
      try {
        return Number(readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ')[2]);
      } catch {
        return 0;
      }
    };
    return readdirSync('/proc')
      .map(Number)
      .filter((pid) => pid && pid !== this.driver.pid && groupOf(pid) === this.driver.pid);
  }

  /** As the button in its corner would. Xvfb has no window manager, so this sends its message. */
  async closeTitled(title) {
    const { client, screen } = await promisify(x11.createClient)({ display: this.env.DISPLAY });
    const ask = (request, ...values) => promisify(client[request]).call(client, ...values);
    const protocols = await ask('InternAtom', false, 'WM_PROTOCOLS');
    const deleteWindow = await ask('InternAtom', false, 'WM_DELETE_WINDOW');
    const name = await ask('InternAtom', false, '_NET_WM_NAME');
    for (const id of (await ask('QueryTree', screen[0].root)).children) {
      const { mapState } = await ask('GetWindowAttributes', id);
      const { data } = await ask('GetProperty', 0, id, name, 0, 0, 100);
      if (mapState && data.toString().includes(title)) {
        client.SendClientMessage(id, id, protocols, 32, [deleteWindow, 0, 0, 0, 0], 0);
      }
    }
    // A reply shows that the server has had all that went before.
    await ask('GetInputFocus');
    client.terminate();
  }

  async close() {
    const anyTitle = '';
    await this.closeTitled(anyTitle);
    await until(async () => this.processes().length === 0);
  }

  /** As a power cut would. */
  kill() {
    if (this.isKilled) return;
    this.isKilled = true;
    process.kill(-this.driver.pid, 'SIGKILL');
    this.screen.kill();
    // With the services that the bus started, which would hold its pipe open.
    process.kill(-this.bus.pid);
  }
}
