/** "twoPlayer" as "two-player". */
export function kebabCase(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

export function capitalized(text: string): string {
  return text.replace(/^./u, (first) => first.toUpperCase());
}
