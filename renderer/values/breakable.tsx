/** A key or a path that a narrow column may break after any dot or underscore. */
export const Breakable = ({ name }: { name: string }) =>
  name.split(/(?<=[._])/).flatMap((part, index) => [part, <wbr key={index} />]);
