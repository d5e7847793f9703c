// Keys of a vehicle that have nothing to do with how it moves. They are known, and left alone.

const NAMES = `
  Bicycle Bicycle_Anim_Speed Crawler DefaultPaintColors
  Environment_Invulnerable Exit Explosion Explosions_Invulnerable Fuel Has_Clip_Prefab Has_Horn
  Health HornAudioClip IgnitionAudioClip Invulnerable IsPaintable LockMouse Num_Steering_Tires
  PaintableSections Passenger_Explosion_Armor Pitch_Drive Pitch_Idle Rarity Reclined SqrDelta
  Should_Spawn_Seat_Capsules Stamina_Powered Tire_ID Tires_Invulnerable Turrets Zip
  Asset_Bundle_Version Exclude_From_Master_Bundle Master_Bundle_Override GearShift_VisibleInHUD
  Can_Be_Locked Can_Repair_While_Seated Can_Steal_Battery Cannot_Spawn_With_Battery Default_Battery
  CopyColliderRpmIndex ModelRadius ModelUseColliderPose IsModelSteered
  AdditionalTransparentSections CanExplode Child_Explosion_Armor_Multiplier CopyCrawlerTrackSpeedIndex
  CrawlerTrackTilingMaterials ExplosionBurnMaterialSections Ignore_NPOT Ignore_TexRW
  Keep_Localization_Loaded MotionEffects ShouldExplosionBurnMaterials ShouldExplosionCauseDamage
  Supports_Mobile_Buildables Valid_Hit_Distance_Multiplier`
  .trim()
  .split(/\s+/);

const FAMILIES = `
  Armor_Falloff Battery Buildable_ Bumper_ Bundle_ Bypass_ Cam_ DefaultPaintColor_ Drops_
  EngineSound Explosion_ Fuel_ Health_ Shared_Skin_ Size2?_
  Steering_Tire_\\d Train_ Trunk_ Turret_\\d ModelSuspension`
  .trim()
  .split(/\s+/);

const OTHER_KEY = new RegExp(`^(?:(?:${NAMES.join('|')})$|${FAMILIES.join('|')})`, 'i');

export const isOtherVehicleKey = (name: string): boolean =>
  OTHER_KEY.test(name.replace(/^WheelConfigurations\.\d+\./i, ''));
