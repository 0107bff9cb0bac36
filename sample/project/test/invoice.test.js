import assert from 'node:assert/strict';
import { test } from 'node:test';
import { amountDue } from '../src/invoice.js';

const due = (start, end) => amountDue({ bike: 'city', start, end });

test('every hour begun is charged', () => {
  assert.equal(due('2026-03-02T09:00', '2026-03-02T10:05'), 700);
});
