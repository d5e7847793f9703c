import type { ReactNode } from 'react';
import type { Severity } from '../../core/text/diagnostic.ts';
import type { Place } from '../../core/text/input-error.ts';
import { PlaceLink } from '../values/names.tsx';
import { SeverityIcon } from './severity-icon.tsx';

interface ProblemRowProps {
  severity: Severity;
  message: string;
  code?: string;
  place?: Place;
  /** Further links and buttons. */
  children?: ReactNode;
}

export function ProblemRow({ severity, message, code, place, children }: ProblemRowProps) {
  return (
    <li className="problem" data-code={code}>
      <SeverityIcon severity={severity} />
      <div>
        <span>{message}</span>
        {place && <PlaceLink place={place} />}
        {children}
      </div>
    </li>
  );
}
