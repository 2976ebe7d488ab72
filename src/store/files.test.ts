import fs, { chmodSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { scratch } from "../../test/support/command.ts";
import { replaceFile } from "./replace-file.ts";
import { updateFile } from "./update-file.ts";

test("a rename that is refused for a while is tried again", async () => {
  const path = join(scratch(), "file");
  const refuse = () => {
    throw Object.assign(new Error("busy"), { code: "EPERM" });
  };
  const renameSync = vi.spyOn(fs, "renameSync").mockImplementationOnce(refuse).mockImplementationOnce(refuse);
  syncBuiltinESMExports();
  onTestFinished(() => {
    renameSync.mockRestore();
    syncBuiltinESMExports();
  });
  await replaceFile(path, ["a", "b"]);
  expect([readFileSync(path, "utf8"), renameSync.mock.calls.length]).toEqual(["ab", 3]);
});

test("a writer whose lock is broken starts again from what the other wrote", () => {
  const folder = scratch();
  const append = (letter, meanwhile?) =>
    updateFile(join(folder, "file"), join(folder, "lock"), (text = "") => {
      if (text === "") meanwhile?.();
      return text + letter;
    });
  append("a", () => append("b"));
  expect([readFileSync(join(folder, "file"), "utf8"), readdirSync(folder)]).toEqual(["ba", ["file"]]);
});

test.skipIf(process.platform === "win32")("a link stays a link, and the file keeps its mode", async () => {
  const [file, link] = ["file", "link"].map((name) => join(scratch(), name));
  writeFileSync(file, "old");
  chmodSync(file, 0o600);
  symlinkSync(file, link);
  await replaceFile(link, ["new"]);
  expect([readFileSync(file, "utf8"), statSync(file).mode & 0o777]).toEqual(["new", 0o600]);
});

test("a file in the lock folder that is no writer's is neither waited for nor removed", () => {
  const folder = scratch();
  mkdirSync(join(folder, "lock"));
  writeFileSync(join(folder, "lock/._1-a"), "");
  updateFile(join(folder, "file"), join(folder, "lock"), () => "text");
  expect(readdirSync(folder, { recursive: true }).sort()).toEqual(["file", "lock", join("lock", "._1-a")]);
});
