import { ADMIN_PAGE_SIZE } from "@maid/shared/protocol";
import { useEffect, useState } from "react";
import { useSearchParams } from "wouter";

const TYPING_PAUSE_MS = 250;

export interface Search {
  typed: string;
  type: (text: string) => void;
  offset: number;
  setOffset: (offset: number) => void;
  /** The query string for the server. */
  query: string;
}

/** Starts from `?q=` in the address, so that one page can link to a search on another. */
export function useSearch(): Search {
  const [parameters] = useSearchParams();
  const [typed, type] = useState(parameters.get("q") ?? "");
  const [{ q, offset }, setAsked] = useState({ q: typed, offset: 0 });

  useEffect(() => {
    if (typed === q) return undefined;
    const timer = setTimeout(() => setAsked({ q: typed, offset: 0 }), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed, q]);

  const query = new URLSearchParams({ q, offset: `${offset}`, limit: `${ADMIN_PAGE_SIZE}` });
  const setOffset = (to: number): void => setAsked({ q, offset: to });
  return { typed, type, offset, setOffset, query: query.toString() };
}
