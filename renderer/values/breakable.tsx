/** A key or a path that a narrow column may break between its words. */
export const Breakable = ({ name }: { name: string }) =>
  name.split(/(?<=[._])|(?<=[a-z])(?=[A-Z])/).flatMap((part, index) => [part, <wbr key={index} />]);
