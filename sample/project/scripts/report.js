import { log } from 'node:console';
import { argv } from 'node:process';
import { amountDue, euros } from '../src/invoice.js';
import { readLedger } from '../src/ledger.js';

for (const rental of readLedger(argv[2])) {
  log(rental.id, rental.start, `charged ${euros(rental.charged)}`, `due ${euros(amountDue(rental))}`);
}
