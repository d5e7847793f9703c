import { useEffect, useRef, useState } from 'react';
import { sameSetup } from '../../core/analysis/selection.ts';
import type { Field, Scalar } from '../../core/vehicle/keys.ts';
import { ask, editsLanded, isResolved, setFields, studio, useStudio } from '../store/index.ts';

/** What it returns can be awaited, until the value is in its file or was declined. */
export type SetValue = (value: Scalar, gesture?: string) => unknown;

function hasCaughtUp(): boolean {
  const { results, resolved } = studio();
  const driven = results.b.setup;
  return isResolved() && !!driven && !!resolved && sameSetup(driven, resolved.setup);
}

/** A field's value comes back only with the next drive, so until then the one sent is shown. */
export function useFieldValue({ key, value, caution }: Field): [Scalar, SetValue] {
  const [sent, setSent] = useState<Scalar>();
  const confirmed = useRef(false);

  useEffect(() => {
    if (sent === undefined) return undefined;
    const settle = (): void =>
      void editsLanded().then(() => {
        if (hasCaughtUp()) setSent((newest) => (newest === sent ? undefined : newest));
      });
    settle();
    return useStudio.subscribe(
      (now, before) =>
        (now.results !== before.results || now.resolved !== before.resolved) && settle(),
    );
  }, [sent]);

  const send: SetValue = (next, gesture) => {
    setSent(next);
    return setFields({ [key]: String(next) }, gesture);
  };
  const confirmThenSend: SetValue = async (next) => {
    confirmed.current = (await ask(`Change ${key}?`, caution ?? '', ['Change it'])) !== undefined;
    if (confirmed.current) await send(next);
  };

  return [
    sent ?? value,
    (next, gesture) => (caution && !confirmed.current ? confirmThenSend : send)(next, gesture),
  ];
}
