import { expect, test } from "vitest";
import { InputError } from "../game/errors.ts";
import { TaskPool } from "./pool.ts";

/** A pool whose workers answer only when the test makes them. */
function poolOf(size) {
  const workers = [];
  const pool = new TaskPool((reply, fail) => {
    const worker = {
      calls: [],
      isStopped: false,
      reply,
      fail,
      post: ({ args }) => worker.calls.push(args[0]),
      stop: () => Object.assign(worker, { isStopped: true }),
    };
    workers.push(worker);
    return worker;
  }, size);
  return { workers, run: (text, options?) => pool.run("parseStrategyFile", [text], options) };
}

test("tasks past the pool's size wait their turn, on the workers that it has", async () => {
  const { workers, run } = poolOf(2);
  const results = Promise.all(["a", "b", "c"].map((text) => run(text)));
  workers[1].reply({ result: "B" });
  workers[1].reply({ result: "C" });
  workers[0].reply({ result: "A" });
  expect([await results, workers.map(({ calls }) => calls)]).toEqual([
    ["A", "B", "C"],
    [["a"], ["b", "c"]],
  ]);
});

test("a signal ends a running task's worker, drops a waiting task, and starts nothing once it has fired", async () => {
  const { workers, run } = poolOf(1);
  const controller = new AbortController();
  const cancelled = Promise.allSettled([run("a", controller), run("b", controller)]);
  const other = run("c");
  controller.abort("enough");
  expect((await cancelled).map(({ reason }) => reason)).toEqual(["enough", "enough"]);
  await expect(run("d", controller)).rejects.toBe("enough");
  workers[0].reply({ result: "too late" });
  workers[1].reply({ result: "C" });
  expect([await other, workers.map(({ calls, isStopped }) => [calls, isStopped])]).toEqual([
    "C",
    [
      [["a"], true],
      [["c"], false],
    ],
  ]);
});

test("progress, a refusal and a worker's failure each reach their own task", async () => {
  const { workers, run } = poolOf(1);
  const shares = [];
  const [refused, failed, next] = [run("a", { onProgress: (done) => shares.push(done) }), run("b"), run("c")];
  workers[0].reply({ done: 0.5 });
  workers[0].reply({ refusal: ["No."] });
  workers[0].fail(new Error("broken"));
  await expect(refused).rejects.toEqual(new InputError("No."));
  await expect(failed).rejects.toThrow("broken");
  workers[1].reply({ result: "C" });
  expect([await next, shares]).toEqual(["C", [0.5]]);
});
