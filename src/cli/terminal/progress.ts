import cliProgress from "cli-progress";
import { counted } from "../../game/phrases.ts";
import type { Progress } from "../../solver/strategy/strategy.ts";

const STEPS = 1000;

export function progressBar(): { show(progress: Progress): void; clear(): void } {
  const format = "{bar} {percentage}%  {duration_formatted}  {detail}";
  const bar = new cliProgress.SingleBar(
    { format, barsize: 20, clearOnComplete: true, linewrap: true },
    cliProgress.Presets.shades_classic,
  );
  const clear = (): void => bar.stop();
  process.on("exit", clear);
  return {
    show({ done, nodes }) {
      const payload = { detail: nodes > 0 ? counted(nodes, "position") : "" };
      if (bar.isActive) bar.update(Math.floor(done * STEPS), payload);
      else bar.start(STEPS, 0, payload);
    },
    clear,
  };
}
