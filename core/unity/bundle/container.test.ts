import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { unpack } from './blocks.ts';
import { Bundle } from './bundle.ts';
import { readContainer } from './container.ts';
import { orRefusal } from './refusal.ts';
import { sourceOfBytes, unityFs, unityRaw } from './testing/write-bundle.ts';
import { fullCar } from './testing/write-prefab.ts';

const content = fullCar();
const entries = content.entries();

function unpackAll(bytes) {
  const source = sourceOfBytes(bytes);
  const { blocks, entries } = readContainer(source);
  return unpack(source, blocks, entries).map((entry) => Buffer.from(entry));
}

describe('a bundle’s container', () => {
  it.each([
    ['LZ4 in many blocks', { blockSize: 1000 }],
    ['LZMA', { compression: 'lzma', directoryCompression: 'lzma' }],
    ['no compression', { compression: 'none', directoryCompression: 'none' }],
    ['format 6, which has no padding', { format: 6, flags: 0x40 }],
    ['format 7 without padded blocks', { format: 7, flags: 0x40 }],
    ['its directory at the end', { flags: 0xc0 }],
    ['its directory at the end, and padded blocks', { flags: 0x2c0, compression: 'lzma' }],
  ])('unpacks with %s', (_, options) => {
    expect(unpackAll(unityFs(entries, options))).toEqual(entries.map(({ bytes }) => bytes));
  });

  it('unpacks as UnityRaw', () => {
    expect(unpackAll(unityRaw(entries))).toEqual([entries[0].bytes]);
  });

  it.each(['lz4', 'lzma'])('gives any stretches of %s blocks, even overlapping', (compression) => {
    const data = Buffer.concat(entries.map(({ bytes }) => bytes));
    const source = sourceOfBytes(unityFs(entries, { compression, blockSize: 3000 }));
    const { blocks } = readContainer(source);
    const stretch = fc.record({ offset: fc.nat(data.length - 4000), size: fc.nat(4000) });
    const holds = fc.property(fc.array(stretch, { maxLength: 4 }), (stretches) =>
      unpack(source, blocks, stretches).every((bytes, i) => {
        const { offset, size } = stretches[i];
        return data.subarray(offset, offset + size).equals(bytes);
      }),
    );
    expect(fc.check(holds, { seed: 1, numRuns: 40 }).counterexample).toBeNull();
  });

  it('stops LZMA at the end of the serialized file, and reports its progress', () => {
    const tail = { name: 'tail', bytes: Buffer.from(fc.sample(fc.nat(255), 5000)) };
    const bytes = unityFs([entries[0], tail], { compression: 'lzma' });
    bytes.fill(255, bytes.length - 1000);
    const shares = [];
    const { file } = new Bundle(sourceOfBytes(bytes), (share) => shares.push(share));
    expect(file.objectCount).toBe(content.objects.length + 1);
    expect(shares.at(-1)).toBe(1);
  });
});

describe('a bundle that can’t be read', () => {
  const whole = content.write();
  const patched = (offset, ...bytes) =>
    Buffer.from(whole).fill(Buffer.from(bytes), offset, offset + bytes.length);
  const scrambled = (bytes) => Buffer.from(bytes.map((byte) => byte ^ 0x5a));
  const claiming = (claimedSize) =>
    unityFs([{ ...entries[0], claimedSize }], { claimedSize, compression: 'lzma' });

  it.each([
    ['cut-off', /the file is empty/, Buffer.alloc(0)],
    ['cut-off', /inside its header/, whole.subarray(0, 20)],
    ['cut-off', /it has 500 of its [\d,]+ bytes/, whole.subarray(0, 500)],
    ['cut-off', /it has 500 of/, unityRaw(entries).subarray(0, 500)],
    ['encrypted', /encrypted/, content.write({ flags: 0x440 })],
    ['encrypted', /encrypted/, unityFs([{ name: 'CAB', bytes: scrambled(entries[0].bytes) }])],
    ['unknown', /encrypted, or is not a Unity bundle/, scrambled(whole)],
    ['unknown', /unknown kind \(UnityWeb\)/, Buffer.from('UnityWeb\0\0\0\0\x03')],
    ['unknown', /Git LFS/, Buffer.from('version https://git-lfs.github.com/spec/v1\n')],
    ['unknown', /UnityFS 9/, patched(11, 9)],
    ['unknown', /unknown method \(number 4\)/, patched(48, 0x44)],
    ['no-type-trees', /without type trees/, content.write({ typeTrees: false })],
    ['damaged', /doesn’t unpack/, claiming(10_000_000)],
    ['too-large', /4,000,000,000 bytes to unpack, and the limit is 1,000,000,000/, claiming(4e9)],
    ['too-large', /when unpacked/, unityFs(entries, { claimedSize: 4e9, blockSize: 1000 })],
    ['too-large', /bytes of directory/, patched(41, 0x7f)],
  ])('is refused as %s: %s', (fault, message, bytes) => {
    expect(orRefusal(() => new Bundle(sourceOfBytes(bytes)))).toMatchObject({
      fault,
      message: expect.stringMatching(message),
    });
  });
});
