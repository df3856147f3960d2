import { CURVES } from "./curves";

const ORDINALS: Record<string, number> = Object.fromEntries(Object.keys(CURVES).map((name, i) => [name, i]));

const trimStart = (text: string): string => text.replace(/^\p{White_Space}+/u, "");
const trim = (text: string): string => trimStart(text).replace(/\p{White_Space}+$/u, "");

function find(name: string): number | undefined {
  return Object.hasOwn(ORDINALS, name) ? ORDINALS[name] : undefined;
}

/** Enum.Parse, as .NET 9 has it. */
export function parseEase(text: string): number | undefined {
  const digits = /^([+-]?\d+)[\t-\r ]*\0*$/.exec(trimStart(text))?.[1];
  if (digits !== undefined) return (Number(digits) | 0) === Number(digits) ? Number(digits) | 0 : undefined;
  const parts = text.split(",").map((part) => find(trim(part)));
  return parts.every((part) => part !== undefined) ? parts.reduce((all, part) => all | part) : undefined;
}
