import { stamp, tipOf } from '../../src/play/log.ts';

const START = Date.parse('2026-03-14T19:00:00Z');

/** Seats and people for the given names: Ana sits in seat `ana` and is the person `person-ana`. */
export function tableOf(...names: string[]) {
  const ids = names.map((name) => name.toLowerCase());
  return {
    seats: ids.map((id) => ({ id, person: `person-${id}` })),
    people: names.map((name, index) => ({
      id: `person-${ids[index]}`,
      name,
      modifiedAt: new Date(START).toISOString(),
    })),
  };
}

/** The log with more operations on top, written by one device. Ids are `e1`, `e2`… by clock, or `phone2`… */
export function extend(log, operations, device = 'e') {
  const longer = [...log];
  let tip = tipOf(log);
  for (const operation of operations) {
    const time = new Date(START + tip.clock * 40_000).toISOString();
    const entry = stamp(tip, device, { id: `${device}${tip.clock + 1}`, time, ...operation });
    longer.push(entry);
    tip = { heads: [entry.id], clock: entry.clock };
  }
  return longer;
}

export const played = (...entries) => entries.map((entry) => ({ type: 'game', entry }));

export function logOf(game: string, setup, entries = []) {
  return extend([], [{ type: 'setup', game, date: '2026-03-14', setup }, ...played(...entries)]);
}

/** The state after the entries. Throws at the first refusal, so a test cannot pass on a play that never happened. */
export function stateAfter(game, setup, entries = []) {
  const pass = (checked, what) => {
    if (!checked.ok) throw new Error(`Refused ${JSON.stringify(what)}: ${JSON.stringify(checked.refusal)}`);
    return checked.value;
  };
  const read = (schema, value) => {
    const { value: output, issues } = schema['~standard'].validate(value);
    if (issues) throw new Error(`Malformed ${JSON.stringify(value)}: ${issues[0].message}`);
    return output;
  };
  const start = pass(game.start(read(game.setupSchema, setup)), setup);
  return entries.reduce((state, entry) => pass(game.apply(state, read(game.entrySchema, entry)), entry), start);
}

export function deepFreeze(value) {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}
