import type { JSX } from "preact";
import { useState } from "preact/hooks";

/** Copies a text, and shows it too, so that it can be taken by hand where the clipboard is barred. */
export function CopyButton({ label, text }: { label: string; text: string }): JSX.Element {
  const [outcome, setOutcome] = useState("");
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome("Copied to the clipboard:");
    } catch {
      setOutcome("Copy this by hand:");
    }
  };
  return (
    <>
      <button type="button" onClick={copy}>
        {label}
      </button>
      {outcome && (
        <p class="copied" role="status">
          {outcome}
          <samp>{text}</samp>
        </p>
      )}
    </>
  );
}
