import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

/** A shorter wait would only flicker. */
const NOTICEABLE_MS = 200;

export function Busy({ label, onCancel }: { label: string; onCancel(): void }): JSX.Element | null {
  const [isLong, setLong] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLong(true), NOTICEABLE_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!isLong) return null;
  return (
    <div class="busy">
      <label>
        {label}… <progress />
      </label>
      <button type="button" onClick={onCancel}>
        Cancel
      </button>
    </div>
  );
}
