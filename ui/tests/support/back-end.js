import { vi } from 'vitest';

/**
 * Stands in for the back end. `reply` gets each request, and throws a failure to refuse it.
 * Returns the list of the requests, which grows.
 */
export function backEnd(reply) {
  const requests = [];
  vi.stubGlobal('fetch', async (address, { body, signal }) => {
    const request = JSON.parse(body);
    requests.push(request);
    try {
      return Response.json((await reply(request, { address, signal })) ?? null);
    } catch (thrown) {
      if (thrown instanceof Error) throw thrown;
      return Response.json(thrown, { status: 400 });
    }
  });
  return requests;
}

export function failure(id) {
  return { id, text: `Refused: ${id}` };
}
