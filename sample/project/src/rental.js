const MINUTE = 60_000;

export function minutesRented({ start, end }) {
  return (Date.parse(`${end}Z`) - Date.parse(`${start}Z`)) / MINUTE;
}
