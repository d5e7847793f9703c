import type { Finding } from '../../vehicle/vehicle.ts';
import type { Evidence } from './evidence.ts';

/** These follow from the vehicle's own files, or already name the guess. */
const ON_ANY_BODY = /^(limited-by-cap|sinks)$/;

/** These are worked out from the suspension's values alone, and say nothing of a drive. */
const OF_DAMPERS = /^too-(little|much)-damping$/;

/** On a guessed body, a warning or a remark on a guessed value may be no fault of the files. */
export function markIfAssumed(finding: Finding, evidence: Evidence): Finding {
  const { code, severity, key, message } = finding;
  if (!evidence.info.estimated || ON_ANY_BODY.test(code)) return finding;
  const isGuessed = evidence.field(key)?.source.kind === 'assumed';
  if (isGuessed && OF_DAMPERS.test(code))
    return {
      code,
      key,
      severity: 'info',
      message: `${message} These dampers are assumed, and not the files’.`,
    };
  if (severity !== 'warning' && !isGuessed) return finding;
  return {
    ...finding,
    message: `${message} This is on an assumed body, so the files may not be the cause.`,
  };
}
