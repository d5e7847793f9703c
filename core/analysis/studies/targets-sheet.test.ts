import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError, withPlace } from '../../text/input-error.ts';
import { aimsOf } from './sheet-aims.ts';
import { readSheet } from './targets-sheet.ts';

const VEHICLES = [
  { name: 'Bus', file: 'Bus.dat', class: 'Car' },
  { name: 'Van', file: 'Red/Van.dat', class: 'Car' },
  { name: 'Van', file: 'Blue/Van.dat', class: 'Car' },
  { name: 'Dinghy', file: 'Dinghy.dat', class: 'Boat' },
];
const aimsIn = (text) => [...aimsOf(readSheet({ path: 'a.csv', text }), VEHICLES).values()];

test.each([
  'vehicle,topSpeed [km/h],zeroTo50\nBus,90,2.5\n',
  '\uFEFFMy pack, v2\r\n\r\nVehicle;Top speed (km/h);ZEROTO50 [s];\r\n;;\r\nbus;90;2,5;\r\n',
  'name\ttopSpeed\tzeroTo50\rBus \t90 km/h\t2,5\r',
  '"vehicle","topSpeed","zeroTo50"\n"Bus","25","2,5"',
])('%j reads as a clean sheet', (text) => {
  expect(aimsIn(text)).toEqual([{ targets: { topSpeed: 25, zeroTo50: 2.5 } }]);
});

test('a vehicle’s own row holds over that of its class', () => {
  const text = 'vehicle,class,topSpeed,zeroTo50\nVan (Blue/Van.dat),,30,\n,car,-10%,4\nDinghy,B,,';
  const ofClass = { targets: { topSpeed: { times: 0.9 }, zeroTo50: 4 } };
  expect(aimsIn(text)).toEqual([
    ofClass,
    ofClass,
    { targets: { topSpeed: 30, zeroTo50: 4 } },
    { targets: {}, rating: 'B' },
  ]);
});

test.each([
  ['Title\nvehicle,topSped\nBus,20', /:2.*"topSped".*topSpeed/],
  ['vehicle,zeroTo50 [mph]\nBus,2', /:1.*isn’t a speed/],
  ['vehicle,topSpeed\nBus,fast', /:2.*"fast"/],
  ['vehicle,zeroTo50\nBus,2,5', /:2.*no heading/],
  ['vehicle,takeOffRun\nBus,"1,250"', /:2.*two ways/],
  ['vehicle,topSpeed\nVan,20', /:2.*Red\/Van\.dat/],
  ['vehicle,topSpeed\nBus,20\nBus,21', /:3.*Line 2/],
  ['class,topSpeed\nBoats,20', /:2.*"Boats".*Boat/],
  ['vehicle,topSpeed\nBus,0', /:2.*above 0/],
  ['topSpeed,zeroTo50\n20,3', /"vehicle" or a "class"/],
])('%j is refused', (text, message) => {
  expect(() => aimsIn(text)).toThrow(
    expect.toSatisfy((error) => error instanceof InputError && message.test(withPlace(error))),
  );
});

test('any text gives targets or an InputError', () => {
  const piece = fc.constantFrom(...'vehicle class topSpeed Bus , ; " \n [ ] % 2 -'.split(' '));
  const read = (pieces) => {
    try {
      expect(aimsIn(`vehicle,${pieces.join('')}`).length).toBeGreaterThan(0);
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
    }
  };
  fc.assert(fc.property(fc.array(piece, { maxLength: 14 }), read), { seed: 1, numRuns: 300 });
});
