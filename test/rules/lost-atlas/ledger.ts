/**
 * Plays a whole Long game for four, and keeps its books from the printed rules alone. It imports nothing from `src`,
 * so that it can check them. The Cave's and the Waterfall's values by phase are made up.
 */
// prettier-ignore
const TRACK = [0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100, 110, 120, 135, 150, 165, 180, 200, 220, 245, 270, 300, 330, 360, 400, 450, 500];
const COST = { 2: 100, 3: 200, 4: 300, 5: 450, 6: 550, 7: 750 };
const PHASE = { 2: 'yellow', 3: 'green', 4: 'green', 5: 'purple', 6: 'purple', 7: 'grey' };
const BY_PHASE = {
  yellow: { cap: 90, city: 20, cave: 30, waterfall: 120 },
  green: { cap: 110, city: 30, cave: 40, waterfall: 180 },
  purple: { cap: 135, city: 40, cave: 50, waterfall: 240 },
  grey: { cap: 135, city: 50, cave: 60, waterfall: 240 },
};
const SEATS = ['ana', 'ben', 'cy', 'dee'];
const MINORS = [
  'express',
  'tunneling',
  'suburban',
  'northern-port',
  'agricultural',
  'eastern-mining',
  'adaptive',
  'overnight',
];
const MAJORS = ['union', 'federation', 'consortium', 'system'];

export const longGameSetup = {
  seats: SEATS.map((id) => ({ id, person: `person-${id}` })),
  ...{ way: 'full', mode: 'long', modules: ['landmarks'], cash: 275, cycles: 6 },
  minors: [...MINORS, 'expansive', 'resourceful', 'bridging', 'spacious'],
  landmarks: ['cave', 'rock-formation', 'waterfall'],
  trains: { 2: 7, 3: 6, 4: 4, 5: 3, 6: 3 },
};

export function playLongGame() {
  const cash = Object.fromEntries(SEATS.map((seat) => [seat, 275]));
  const deck = Object.entries({ ...longGameSetup.trains, 7: 30 }).flatMap(([size, many]) =>
    Array(many).fill(Number(size)),
  );
  const [minors, majors, noted, pages] = [[...MINORS], [...MAJORS], new Set(), []];
  const landmarkRevenue = { cave: 0, waterfall: 0 };
  // Always in operating order.
  let firms = [];
  let [era, priority, pool] = [2, 0, []];

  const books = () => ({
    cash: SEATS.map((seat) => cash[seat]),
    companies: firms.map(({ id, price, money, boss, trains }) => ({
      id,
      price,
      treasury: money,
      president: boss,
      trains: trains.map(String),
    })),
  });
  const write = (entry) => pages.push({ entry, books: books() });
  const phase = () => BY_PHASE[PHASE[era]];
  const cell = (amount) => TRACK.filter((price) => price <= amount).pop();
  const limit = (firm) => (firm.size === 5 ? (era < 5 ? 2 : 1) : era < 4 ? 4 : era < 5 ? 3 : 2);
  const unsold = (firm) => firm.size - firm.pool - SEATS.reduce((sum, seat) => sum + firm.held[seat], 0);
  const around = (seat) => [1, 2, 3].map((step) => SEATS[(SEATS.indexOf(seat) + step) % 4]);

  function shift(firm, steps) {
    firm.price = TRACK[Math.min(26, TRACK.indexOf(firm.price) + steps)];
    firms = [
      ...firms.filter((other) => other !== firm && other.price >= firm.price),
      firm,
      ...firms.filter((other) => other.price < firm.price),
    ];
  }

  function trade(seat, firm, shares) {
    firm.held[seat] += shares;
    cash[seat] -= shares * firm.price;
    firm.boss = around(firm.boss).reduce(
      (boss, rival) => (firm.held[rival] > firm.held[boss] ? rival : boss),
      firm.boss,
    );
  }

  const spare = (seat) =>
    firms.findLast((firm) => firm.ran && firm.boss !== seat && firm.held[seat] > 0 && (firm.pool + 1) * 2 <= firm.size);
  function sell(seat, firm) {
    trade(seat, firm, -1);
    firm.pool++;
    shift(firm, -1);
    write({ type: 'sell', seat, company: firm.id, shares: 1 });
  }

  function stockRound(cycle) {
    const [launched, sold] = [new Set(), {}];
    for (let turn = priority, passes = 0; passes < 4; turn = (turn + 1) % 4) {
      const seat = SEATS[turn];
      const selling = cycle % 2 === turn % 2 && !sold[seat] && spare(seat);
      if (selling) sell(seat, (sold[seat] = selling));
      const bid = cycle === 1 ? 215 - 15 * turn : Math.min(400, cash[seat] - (cash[seat] % 5));
      const wanted = firms.find(
        (firm) =>
          firm !== sold[seat] &&
          firm.price <= cash[seat] &&
          firm.held[seat] < firm.size * 0.6 &&
          firm.pool + unsold(firm) > 0,
      );
      let acted = true;
      if (minors.length > 0 && cycle < 4 && !launched.has(seat) && bid >= COST[deck[0]]) {
        const firm = {
          id: minors.shift(),
          size: 5,
          money: bid,
          price: cell(Math.min(bid / 2, phase().cap)),
          boss: seat,
          pool: 0,
          trains: [],
          cards: [],
          hubs: 1,
        };
        firm.held = Object.fromEntries(SEATS.map((holder) => [holder, holder === seat ? 2 : 0]));
        cash[seat] -= bid;
        launched.add(seat);
        shift(firm, 0);
        write({ type: 'launch', seat, company: firm.id, bid });
      } else if (wanted) {
        const from = unsold(wanted) > 0 ? 'treasury' : 'pool';
        if (from === 'pool') wanted.pool--;
        else wanted.money += wanted.price;
        trade(seat, wanted, 1);
        write({ type: 'buy', seat, company: wanted.id, from });
      } else {
        acted = !!selling;
        write({ type: 'pass', seat });
      }
      passes = acted ? 0 : passes + 1;
      if (acted) priority = (turn + 1) % 4;
    }
    for (const firm of [...firms]) if (firm.pool + unsold(firm) === 0) shift(firm, 1);
  }

  function drawTrain() {
    era = deck.shift();
    const rusting = { 4: 2, 6: 3, 7: 4 }[era];
    for (const firm of firms) firm.trains = firm.trains.filter((size) => size !== rusting);
    pool = pool.filter((size) => size !== rusting);
  }

  function discardDown() {
    for (const firm of firms)
      while (firm.trains.length > limit(firm)) {
        const size = Math.min(...firm.trains);
        pool = [...pool, ...firm.trains.splice(firm.trains.indexOf(size), 1)].sort();
        write({ type: 'discard', company: firm.id, train: String(size) });
      }
  }

  function buyTrain(firm, from) {
    const size = from === 'pool' ? pool.shift() : deck[0];
    const lacking = Math.max(0, COST[size] - firm.money);
    cash[firm.boss] -= lacking;
    firm.money += lacking - COST[size];
    firm.trains.push(size);
    if (from === 'bank') drawTrain();
    write({ type: 'buy-train', company: firm.id, train: String(size), from });
    discardDown();
  }

  function note(key, value) {
    if (!noted.has(key)) write({ type: 'printed', key, value });
    noted.add(key);
  }

  /** A capital, then cities. One route may end at a Landmark, of which only the Cave counts as a stop. */
  function runTrains(firm, round) {
    let total = 0;
    const visit = ['rock-formation', 'waterfall', 'cave'].find(
      (at, index) => !firm.cards.includes(at) && (round + firm.id.length) % 4 === index,
    );
    const routes = firm.trains.map((size, index) => {
      const at = index === 0 && visit;
      const stops = Array.from({ length: at === 'cave' ? size - 1 : size }, (_, stop) => ({
        at: 'city',
        value: phase().city + (stop === 0 ? 20 : 0),
      }));
      total += stops.reduce((sum, { value }) => sum + value, 0);
      if (!at) return { train: String(size), stops };
      note(`stop/${at}`, at === 'cave' ? 1 : 0);
      if (at !== 'cave') firm.cards.push(at);
      if (at !== 'rock-formation') {
        note(`${at}/${PHASE[era]}`, phase()[at]);
        total += phase()[at];
        landmarkRevenue[at] += phase()[at];
      }
      return { train: String(size), stops: [...stops, { at }] };
    });
    if (visit === 'rock-formation' && routes.length > 0) shift(firm, 2);
    const saving = era > 2 && Math.max(0, ...firm.trains) < 5 && firm.money < COST[deck[0]] && round % 2 === 0;
    if (saving || total === 0) {
      firm.money += total;
      shift(firm, -1);
    } else {
      for (const seat of SEATS) cash[seat] += (total / firm.size) * firm.held[seat];
      firm.money += (total / firm.size) * unsold(firm);
      shift(firm, total >= 2 * firm.price ? 2 : total >= firm.price ? 1 : 0);
    }
    firm.ran = true;
    write({ type: 'run', company: firm.id, routes, pay: saving ? 'withhold' : 'out' });
  }

  function operate(firm, round) {
    if (!firm.ran && firm.money >= COST[deck[0]]) buyTrain(firm, 'bank');
    if (round % 3 === 0 && unsold(firm) > 0 && (firm.pool + 1) * 2 <= firm.size) {
      firm.money += firm.price;
      firm.pool++;
      shift(firm, -1);
      write({ type: 'issue', company: firm.id });
    } else if (firm.pool > 0 && firm.money > 2 * firm.price) {
      firm.money -= firm.price;
      firm.pool--;
      write({ type: 'redeem', company: firm.id });
    }
    if (firm.id === 'tunneling' && firm.money >= 40) {
      firm.money += 60 - 40;
      write({ type: 'build', company: firm.id, what: 'mountain' });
    } else if (firm.hubs === 2 && firm.money >= 60) {
      firm.money -= 60;
      firm.hubs++;
      write({ type: 'build', company: firm.id, what: 'hub' });
    }
    runTrains(firm, round);
    if (firm.trains.length < limit(firm) && firm.money >= COST[deck[0]]) buyTrain(firm, 'bank');
    if (firm.trains.length === 0) {
      while (firm.money + cash[firm.boss] < COST[pool[0] ?? deck[0]]) sell(firm.boss, spare(firm.boss));
      buyTrain(firm, pool.length > 0 ? 'pool' : 'bank');
    }
    write({ type: 'end-turn', company: firm.id });
  }

  function mergeTwo() {
    const [a, b] = firms.filter(({ size }) => size === 5);
    if (!b) return;
    const held = Object.fromEntries(SEATS.map((seat) => [seat, a.held[seat] + b.held[seat]]));
    const boss = [a.boss, b.boss, ...around(a.boss)].find(
      (seat) => held[seat] === Math.max(...Object.values<number>(held)),
    );
    const major = {
      id: majors.shift(),
      size: 10,
      money: a.money + b.money,
      price: cell((a.price + b.price) / 2),
      pool: a.pool + b.pool,
    };
    Object.assign(major, {
      held,
      boss,
      trains: [...a.trains, ...b.trains].sort(),
      cards: [...a.cards, ...b.cards],
      hubs: 2,
      ran: true,
    });
    firms = firms.filter((firm) => firm !== a && firm !== b);
    shift(major, 0);
    write({ type: 'merge', first: a.id, second: b.id, major: major.id });
    discardDown();
  }

  for (const landmark of longGameSetup.landmarks) write({ type: 'place', landmark, placed: true });
  for (let cycle = 1; cycle <= 6; cycle++) {
    write({ type: 'end-round' });
    discardDown();
    stockRound(cycle);
    for (const round of [2 * cycle - 1, 2 * cycle]) {
      write({ type: 'end-round' });
      for (const firm of [...firms]) operate(firm, round);
    }
    if (era > 2) {
      write({ type: 'end-round' });
      mergeTwo();
    }
    if (cycle < 6 && deck[0] > 2) drawTrain();
    else while (deck[0] === 2) deck.shift();
  }
  write({ type: 'end-round' });

  const sums = SEATS.map((seat) =>
    [cash[seat], ...firms.filter(({ held }) => held[seat] > 0).map(({ held, price }) => `${held[seat]}×${price}`)].join(
      ' + ',
    ),
  );
  const worths = SEATS.map((seat) => firms.reduce((worth, { held, price }) => worth + held[seat] * price, cash[seat]));
  return { pages, entries: pages.map(({ entry }) => entry), sums, worths, landmarkRevenue, books: books() };
}
