import type { Panel, PanelRow } from '../../../../vehicle/vehicle.ts';
import type { Assumed } from '../../driving/design.ts';

const row = (label: string, channel: string): PanelRow => ({ label, channel });

export const busPanel = ({ minGearOverride, maxGearOverride }: Assumed): Panel => ({
  id: 'bus',
  title: 'Data bus',
  sections: [
    {
      title: 'Input',
      note: 'What the drive script and the driver wrote. The bus holds each pedal × 10000.',
      rows: [
        row('ManualGear', 'manualGear'),
        row('AutomaticGear', 'automaticGear'),
        row('GearShift', 'gearShift'),
        row('Throttle', 'throttlePedal'),
        row('Brake', 'brakePedal'),
        row('Handbrake', 'handbrake'),
        row('Clutch', 'clutch'),
      ],
    },
    {
      title: 'Vehicle',
      note: 'What the vehicle published after the step. The bus holds Speed (in m/s) and the rows below it × 1000.',
      rows: [
        row('GearboxGear', 'gear'),
        row('GearboxMode', 'gearboxMode'),
        row('GearboxShifting', 'gearboxShifting'),
        row('Speed', 'speed'),
        row('EngineRpm', 'engineRpm'),
        row('TransmissionRpm', 'transmissionRpm'),
        row('EngineTorque', 'engineTorque'),
        row('ClutchTorque', 'clutchTorque'),
        row('ClutchLock', 'clutchLock'),
      ],
    },
    {
      title: 'Settings',
      rows: [
        row('AutoShiftOverride', 'autoShiftOverride'),
        { label: 'MinGearOverride', value: minGearOverride },
        { label: 'MaxGearOverride', value: maxGearOverride },
      ],
    },
  ],
});
