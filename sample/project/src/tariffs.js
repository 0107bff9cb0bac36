// Amounts are in cents.
export const TARIFFS = {
  city: { unlock: 100, hour: 300 },
  cargo: { unlock: 200, hour: 650 },
};
