export async function loadSuperBook(): Promise<void> {
  await import("../solver/hint/super-book.ts");
}
