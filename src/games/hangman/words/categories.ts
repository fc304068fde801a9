/** The categories that the menu offers. They stand apart from the data, so that the menu need not load it. */
export const CATEGORIES = [
  'animals',
  'body',
  'clothes',
  'feelings',
  'food',
  'home',
  'jobs',
  'music',
  'nature',
  'school',
  'science',
  'sports',
  'town',
  'travel',
  'weather',
] as const;
