import { words } from "../words/index.ts";
import "./styles/result.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useReveal } from "./controls.tsx";

/**
 * Hands a text to the system's share sheet, where there is one. Otherwise it copies the text and shows it, so that it
 * can be taken by hand where the clipboard is barred.
 */
export function ShareButton({ label, text }: { label: string; text: string }): JSX.Element {
  const [outcome, setOutcome] = useState("");
  const shown = useReveal<HTMLParagraphElement>(outcome);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome(words.page.result.copied);
    } catch {
      setOutcome(words.page.result.copyByHand);
    }
  };
  const share = async (): Promise<void> => {
    try {
      await navigator.share({ text });
    } catch (error) {
      // Closing the sheet is an answer. Anything else means that there is no sheet to use.
      if (!(error instanceof DOMException && error.name === "AbortError")) await copy();
    }
  };
  return (
    <>
      <button type="button" onClick={share}>
        {label}
      </button>
      {outcome && (
        <p class="copied" role="status" ref={shown}>
          {outcome}
          <samp>{text}</samp>
        </p>
      )}
    </>
  );
}
