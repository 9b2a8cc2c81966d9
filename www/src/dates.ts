/** Calendar dates as `YYYY-MM-DD`, which sort as text. Temporal is too new for the oldest supported browsers. */

const MS_PER_DAY = 86_400_000;

/** Returns the date in the device's time zone. */
export function getToday(): string {
  const now = new Date();
  return new Date(now.getTime() - 60_000 * now.getTimezoneOffset()).toISOString().slice(0, 10);
}

export function addDays(date: string, dayCount: number): string {
  return new Date(Date.parse(date) + dayCount * MS_PER_DAY).toISOString().slice(0, 10);
}

/** Whether `text` is a day that exists, with a year of four digits. */
export function isValidDate(text: string): boolean {
  return /^[12]\d{3}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text;
}
