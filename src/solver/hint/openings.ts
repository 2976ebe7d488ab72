import type { Opening } from "./book.ts";
export const OPENINGS: Readonly<Record<string, Opening | undefined>> = {};
