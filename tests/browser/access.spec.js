import { request } from 'node:http';
import { expect, test } from '../support/fixtures.js';

test('serve refuses a request without its token, or with a foreign Host or Origin', async ({ centre }) => {
  const { port, search } = new URL(await centre.serve());
  const status = (path, headers = {}, method = 'GET') =>
    new Promise((resolve) =>
      request({ host: '127.0.0.1', port, path, headers, method }, (reply) => resolve(reply.resume().statusCode)).end(
        method === 'POST' ? '{"type":"home"}' : undefined,
      ),
    );
  const cookie = (await fetch(centre.address)).headers.get('set-cookie').split(';')[0];
  expect(await status(`/${search}`)).toBe(200);
  expect(await status(`/api${search}`, {}, 'POST')).toBe(200);
  for (const refused of [
    status('/'),
    status('/?token=0'),
    status('/assets/any.js'),
    status('/pictures/any', { cookie }),
    status('/api', { cookie }, 'POST'),
    status(`/${search}`, { host: `elsewhere.example:${port}` }),
    status(`/api${search}`, { origin: 'http://elsewhere.example' }, 'POST'),
    status(`/api${search}`, { origin: 'null' }, 'POST'),
  ]) {
    expect(await refused).toBe(403);
  }
});

test('an action out of turn, a stale one and an empty name change nothing', async ({ centre }) => {
  await centre.serve();
  const view = await centre.toCard(await centre.startGame([['Anna']]));
  await expect(centre.act(view, { type: 'roll' })).rejects.toThrow('out-of-turn');
  await expect(centre.act(view, { type: 'answer', choice: 9 })).rejects.toThrow('out-of-turn');
  await expect(centre.startGame([['Nikos'], ['  ']])).rejects.toThrow('empty-name');
  const first = await centre.act(view);
  const repeated = await centre.act(view);
  expect(repeated.step).toBe(first.step);
  expect(centre.table('answers')).toHaveLength(1);
  expect(centre.table('learners')).toHaveLength(1);
  expect(JSON.stringify(view)).not.toMatch(/solution|explanation|"key"/);
});

test('with a PIN set, no file leaves over HTTP', async ({ centre }) => {
  centre.setPin('2468');
  await centre.serve();
  const backup = () => fetch(centre.address.replace('/?', '/api/file?'), { method: 'POST', body: '{"type":"backup"}' });
  expect((await backup()).status).toBe(403);
  await centre.call('unlock', { pin: '2468' });
  expect((await backup()).status).toBe(200);
});
