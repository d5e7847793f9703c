// Types for the decoders, which ship none.

declare module 'js-lzma' {
  interface Input {
    readByte(): number;
  }
  const lzma: {
    /** Stops once it has written `size` bytes, or a few more. Throws a string for bad data. */
    decompress(
      properties: Input,
      input: Input,
      output: { writeByte(byte: number): void },
      size: number,
    ): void;
  };
  export default lzma;
}

declare module 'lz4js' {
  const lz4: {
    /** Returns where it stopped writing. */
    decompressBlock(
      input: Uint8Array,
      output: Uint8Array,
      from: number,
      length: number,
      to: number,
    ): number;
  };
  export default lz4;
}

declare module 'decode-dxt' {
  export default function decodeDxt(
    blocks: DataView,
    width: number,
    height: number,
    format: 'dxt1' | 'dxt5',
  ): Uint8Array;
}
