const PROFILE = 'abcdef0123456789abcdef0123456789';

/** A profile on which a van runs far past its Speed_Max, so that a server snaps it back. */
export const RUNAWAY =
  'Wheel_Mass 5\nMotor_Torque_Multiplier 2\nMotor_Torque_Clamp_Multiplier 1\nWheel_Drive_Model All';
export const TAME = 'Wheel_Damping_Rate 0.7\nWheel_Drive_Model All';

/** Unturned vehicles on one profile, as texts by path. `vehicles` has each one's own lines. */
export function packOf(profile, vehicles) {
  const type = 'SDG.Unturned.VehiclePhysicsProfileAsset, Assembly-CSharp';
  const common = `Type Vehicle\nFuel 1\nSpeed_Min -6\nSteer_Min 14\nSteer_Max 28\nBrake 32\nPhysics_Profile ${PROFILE}`;
  return Object.fromEntries([
    [
      'Pack/Shared/Shared.asset',
      `Metadata\n{\nGUID ${PROFILE}\nType ${type}\n}\nAsset\n{\n${profile}\n}\n`,
    ],
    ...Object.entries(vehicles).map(([name, own], i) => [
      `Pack/${name}/${name}.dat`,
      `GUID ${String(i + 1).padStart(32, '7')}\n${common}\n${own}\n`,
    ]),
  ]);
}

export const topping = (speed) => `Speed_Max ${speed}\nWheel_Collider_Mass_Override 5`;
