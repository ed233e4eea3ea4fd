import { expect, onTestFinished, test, vi } from 'vitest';
import { DEFAULT_LIMITS } from '../server/limits.ts';
import { AccessList, MAX_INVITED_DEVICES } from './access-list.ts';
import { Room } from './room.ts';

test('evicts a non-member that is unacknowledged for 5 s to admit a new device, and retains a member', () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => void vi.useRealTimers());
  const room = new Room('room', { ...DEFAULT_LIMITS, phonesPerRoom: 2 });
  room.accessList.members = ['member'];
  for (const device of ['idle', 'member', 'newcomer']) room.accessList.invite(device);
  for (const id of ['idle', 'member']) room.join({ id, emit: () => {} }, id);

  expect(room.ensureCapacityFor('newcomer')).toBe(false);
  vi.advanceTimersByTime(5001);
  expect(room.ensureCapacityFor('newcomer')).toBe(true);
  expect([...room.phones.keys()]).toEqual(['member']);
});

test('AccessList evicts the oldest invited device above MAX_INVITED_DEVICES', () => {
  const accessList = new AccessList();
  for (let device = 0; device <= MAX_INVITED_DEVICES; device++) accessList.invite(String(device));
  expect([accessList.isInvited('0'), accessList.isInvited('1')]).toEqual([false, true]);
});
