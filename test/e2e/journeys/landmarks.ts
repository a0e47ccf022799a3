import type { Hand, Journey } from '../../support/hands.ts';

async function place(hand: Hand, word: string, hex: string, ...found: string[]) {
  await hand.type(hand.page.getByRole('textbox', { name: /^Starting word|^Clue/ }), word);
  await hand.press(new RegExp(`^${hex},`), ...found);
}

const table = { title: 'Landmarks', names: ['Ana', 'Ben'], usualTurn: 'A round' };

export const journeys: Journey[] = [
  {
    ...table,
    way: 'light',
    firstEntry: (hand) => hand.press('Trap'),
    turn: (hand) => hand.press('Treasure'),
    finish: (hand) => hand.press('Exit'),
    taps: { firstEntry: 3, turn: 1 },
  },
  {
    ...table,
    way: 'full',
    setUp: (hand) => hand.press(hand.page.getByRole('radio', { name: /^Full/ })),
    firstEntry: (hand) => place(hand, 'pie', 'C3'),
    async reachTurn(hand) {
      await place(hand, 'movie', 'D3');
      await place(hand, 'dollar', 'E3');
    },
    turn: (hand) => place(hand, 'ticket', 'E2', 'Treasure'),
    finish: (hand) => place(hand, 'apple', 'B3', 'Exit'),
    taps: { firstEntry: 4, turn: 3 },
  },
];
