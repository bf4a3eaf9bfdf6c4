import '@testing-library/jest-dom/vitest';
import { cleanup } from '@testing-library/react';
import { afterEach, beforeEach, expect, vi } from 'vitest';

beforeEach(() => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
});

// Any warning from React fails the test that caused it. A test that expects one clears the mock.
afterEach(() => {
  cleanup();
  const errors = console.error.mock.calls;
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  localStorage.clear();
  expect(errors).toEqual([]);
});
