/** Building blocks for the schemas of saved games. Import this lazily: the first frame does not need it. */
import * as v from 'valibot';

export const seatSchema = v.picklist([0, 1]);

export function between(least: number, most: number): v.GenericSchema<unknown, number> {
  return v.custom<number>(
    (input) => typeof input === 'number' && Number.isInteger(input) && input >= least && input <= most,
  );
}
