// For a worker that cannot be split. The page's own build puts book-on-demand.ts in its place.
import "../solver/hint/super-book.ts";

export async function loadSuperBook(): Promise<void> {}
