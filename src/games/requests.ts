/** Checks the fields of a `napkin solve` request. */
import * as v from 'valibot';
import { LEVELS } from '../core/level.ts';
import { ok, type Result, refuse } from '../core/result.ts';
import { levelOf } from '../core/settings.ts';
import { FOUR_LEVELS } from './common.ts';

export function textField(name: string): v.StringSchema<string> {
  return v.string(`"${name}" must be text, in quotes.`);
}

export function wholeField(name: string): v.GenericSchema<unknown, number> {
  const message = `"${name}" must be a whole number, such as 3.`;
  return v.pipe(v.number(message), v.integer(message));
}

const BAD_LEVEL = `"level" must be one of ${LEVELS.join(', ')}.`;

export const levelField = v.pipe(
  v.optional(v.union([v.string(), v.number()], BAD_LEVEL), 'expert'),
  v.transform((level) => FOUR_LEVELS.parse(String(level))),
  v.check((level) => level.ok, BAD_LEVEL),
  v.transform((level) => levelOf(FOUR_LEVELS, { level: level.ok ? level.value : undefined })),
);

export function readRequest<T>(schema: v.GenericSchema<unknown, T>, request: unknown): Result<T> {
  const read = v.safeParse(schema, request, { abortEarly: true });
  if (read.success) return ok(read.output);
  const [issue] = read.issues;
  return refuse(
    issue.input === undefined ? `"${v.getDotPath(issue)}" is missing. Add it to the request.` : issue.message,
  );
}
