import { Agent, request } from 'node:http';

const agent = new Agent({ keepAlive: true, maxFreeSockets: 1000 });

/** Lighter than `fetch`, whose own cost would be most of what is measured. */
export function post(address, body) {
  return new Promise((resolve, reject) => {
    const read = (response) => response.toArray().then((chunks) => resolve(JSON.parse(Buffer.concat(chunks))), reject);
    request(address, { method: 'POST', agent }, read).on('error', reject).end(JSON.stringify(body));
  });
}

export function quantile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.min(Math.floor(values.length * share), values.length - 1)];
}

export async function millis(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The median of each piece of work's figure. They take turns, so that a busy moment hits all alike. */
export async function medians(runs, ...works) {
  const figures = works.map(() => []);
  for (let run = 0; run < runs; run++) {
    for (const [place, work] of works.entries()) figures[place].push(await work());
  }
  return figures.map((values) => quantile(values, 0.5));
}

export function report(what, ours, baseline, unit) {
  const shown = (value) => `${value.toFixed(value < 10 ? 2 : 0)} ${unit}`;
  console.log(
    `${what}: ${shown(ours)}${baseline === null ? '' : ` against ${shown(baseline)}, ${(ours / baseline).toFixed(2)}×`}`,
  );
}
