import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['src/**/*.test.ts', 'test/**/*.test.ts'],
    // Only a guard against hangs: no test asserts on time.
    testTimeout: 120_000,
  },
});
