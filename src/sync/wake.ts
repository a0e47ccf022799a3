import type { Unsubscribe } from '../storage/signal.ts';
import type { Room } from './room.ts';

/** Reconnects when the phone wakes or finds its network, without waiting to find the old socket dead. */
export function followDevice(room: Room): Unsubscribe {
  if (typeof document === 'undefined') return () => undefined;
  const stop = new AbortController();
  const options = { signal: stop.signal };
  document.addEventListener('visibilitychange', () => document.hidden || room.connect(), options);
  addEventListener('online', () => room.connect(), options);
  addEventListener('offline', () => room.drop(), options);
  return () => stop.abort();
}
