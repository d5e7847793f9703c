/** Whether a study met its figures, and if not, why. */
export const Verdict = ({ reached, children }: { reached: boolean; children: string }) => (
  <p className="study-verdict" role="status" data-reached={reached}>
    {children}
  </p>
);
