const TURN = {
  seat: 0,
  answerer: 'Anna',
  roll: null,
  rolls: 0,
  from: 'start',
  ride: [],
  onward: [],
  letter: null,
  setback: 'start',
};

export function rider(place, ...names) {
  return { place, supplies: 0, members: names.map((name) => ({ id: name, name })) };
}

/** Anna is about to roll, unless `changes` say otherwise. */
export function gameView({ turn, ...changes } = {}) {
  return {
    revision: 1,
    step: 1,
    status: 'playing',
    phase: { name: 'roll' },
    riders: [rider('start', 'Anna')],
    opening: [],
    card: null,
    cardNumber: 0,
    result: null,
    ...changes,
    turn: { ...TURN, ...turn },
  };
}

export function result(changes) {
  return { correct: false, accepted: false, chosen: 0, paid: false, cut: false, suppliesChange: 0, ...changes };
}
