import { teamsOf } from '../support/centre.js';
import { Board, expect, test } from '../support/fixtures.js';

const boxes = (page, selector) =>
  page.locator(selector).evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().toJSON()));
const overlap = (one, other) =>
  one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;

for (const board of ['standard', 'short']) {
  test(`eight pawns on Start stay on the ${board} board and hide no route's name`, async ({ page, centre }) => {
    await centre.serve({ language: 'el' });
    await new Board(page, centre).open(await centre.startGame(teamsOf(8), { board }));
    const pawns = await boxes(page, '.pawn');
    const labels = await boxes(page, '.board .label');
    const [edge] = await boxes(page, '.board');
    expect(pawns).toHaveLength(8);
    expect(labels).toHaveLength(2);
    expect(pawns.filter((pawn) => labels.some((label) => overlap(pawn, label)))).toEqual([]);
    expect(pawns.filter((pawn) => pawn.left < edge.left - 1 || pawn.right > edge.right + 1)).toEqual([]);
  });
}
