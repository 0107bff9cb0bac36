import { minutesRented } from './rental.js';
import { TARIFFS } from './tariffs.js';

export function amountDue(rental) {
  const { unlock, hour } = TARIFFS[rental.bike];
  return unlock + hour * Math.ceil(minutesRented(rental) / 60);
}

export const euros = (cents) => `€${(cents / 100).toFixed(2)}`;
