// Makes the files of a FiveM pack.

const FIELDS = {
  fMass: 1400,
  fInitialDragCoeff: 9,
  fDriveBiasFront: 0,
  nInitialDriveGears: 6,
  fInitialDriveForce: 0.3,
  fClutchChangeRateScaleUpShift: 2.5,
  fInitialDriveMaxFlatVel: 155,
  fBrakeForce: 0.7,
  fBrakeBiasFront: 0.6,
  fHandBrakeForce: 0.6,
  fSteeringLock: 38,
  fTractionCurveMax: 2.3,
  fTractionCurveMin: 2.1,
  fTractionCurveLateral: 22,
  fLowSpeedTractionLossMult: 1,
  fTractionBiasFront: 0.49,
  fSuspensionForce: 2.2,
  fRollCentreHeightFront: 0.3,
  fRollCentreHeightRear: 0.3,
};

/** One entry of handling.meta. `more` is further XML. */
export const entry = (name, values = {}, more = '') =>
  [
    '  <Item type="CHandlingData">',
    `   <handlingName>${name}</handlingName>`,
    ...Object.entries({ ...FIELDS, ...values }).map(
      ([key, value]) => `   <${key} value="${value}" />`,
    ),
    ...(more ? [`   ${more}`] : []),
    '  </Item>\n',
  ].join('\n');

export const subHandling = (kind) =>
  `<SubHandlingData><Item type="C${kind}HandlingData" /></SubHandlingData>`;

export const handlingMeta = (folder, ...entries) => ({
  path: `${folder}/handling.meta`,
  text: `<CHandlingDataMgr>\n <HandlingData>\n${entries.join('')} </HandlingData>\n</CHandlingDataMgr>\n`,
});

export const model = (
  name,
  handlingId,
  { type = 'CAR', vehicleClass = 'SPORT', more = '' } = {},
) => `  <Item>
   <modelName>${name}</modelName>
   <handlingId>${handlingId}</handlingId>
   <type>VEHICLE_TYPE_${type}</type>
   <vehicleClass>VC_${vehicleClass}</vehicleClass>${more}
  </Item>
`;

export const vehiclesMeta = (folder, ...models) => ({
  path: `${folder}/vehicles.meta`,
  text: `<CVehicleModelInfo__InitDataList>\n <InitDatas>\n${models.join('')} </InitDatas>\n</CVehicleModelInfo__InitDataList>\n`,
});

const LINES = `files { 'data/**/*.meta' }
data_file 'HANDLING_FILE' 'data/**/handling.meta'
data_file 'VEHICLE_METADATA_FILE' 'data/**/vehicles.meta'
`;

export const manifest = (folder, lines = LINES) => ({
  path: `${folder}/fxmanifest.lua`,
  text: `fx_version 'cerulean'\ngame 'gta5'\n${lines}`,
});

/** A resource of one vehicle: its handling.meta, its vehicles.meta and its manifest. */
export const resource = (name, handlingName, values = {}, facts = {}) => [
  handlingMeta(`resources/[cars]/${name}/data`, entry(handlingName, values)),
  vehiclesMeta(`resources/[cars]/${name}/data`, model(name, handlingName.toLowerCase(), facts)),
  manifest(`resources/[cars]/${name}`),
];
