import { useEffect, useRef, useState } from 'react';
import type { Field, Scalar } from '../../core/vehicle/keys.ts';
import { ask, setFields, setupOf, studio, useStudio } from '../store/index.ts';
import { sameSetup } from '../store/setups.ts';

/** What it returns can be awaited, until the value is in its file or was declined. */
export type SetValue = (value: Scalar, gesture?: string) => unknown;

function hasCaughtUp(): boolean {
  const [driven, typed] = [studio().results.b.setup, setupOf('b')];
  return driven !== undefined && typed !== undefined && sameSetup(driven, typed);
}

/** A field's value comes back only with the next drive, so until then the one sent is shown. */
export function useFieldValue({ key, value, caution }: Field): [Scalar, SetValue] {
  const [sent, setSent] = useState<Scalar>();
  const confirmed = useRef(false);

  useEffect(() => {
    if (sent === undefined) return undefined;
    const settle = (): void => {
      if (hasCaughtUp()) setSent(undefined);
    };
    settle();
    return useStudio.subscribe((now, before) => now.results !== before.results && settle());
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
