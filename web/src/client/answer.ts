import { useCallback, useEffect, useState } from "preact/hooks";
import { messageOf } from "./notices";

export interface Answer<T> {
  /** The latest answer, which stays until the next one comes. */
  value?: T;
  fault?: string;
  askAgain: () => void;
}

/** Asks the worker a question, and again whenever its arguments change. */
export function useAnswer<Given extends unknown[], T>(
  ask: (...given: Given) => Promise<T>,
  ...given: Given
): Answer<T> {
  const [answer, setAnswer] = useState<Omit<Answer<T>, "askAgain">>({});
  const [times, setTimes] = useState(0);
  const question = JSON.stringify(given);
  useEffect(() => {
    let isCurrent = true;
    ask(...(JSON.parse(question) as Given)).then(
      (value) => isCurrent && setAnswer({ value }),
      (error: unknown) => isCurrent && setAnswer({ fault: messageOf(error) }),
    );
    return () => {
      isCurrent = false;
    };
    // eslint-disable-next-line react-hooks/exhaustive-deps -- The worker makes a new `ask` at each use.
  }, [question, times]);
  return { ...answer, askAgain: useCallback(() => setTimes((count) => count + 1), []) };
}
