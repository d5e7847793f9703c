# Wraps the folder that Forge packaged: see scripts/dist.ts.
appId: app.skidpad.studio
productName: Skidpad
directories:
  output: release/installers
  buildResources: packaging
publish: null
win:
  icon: resources/icons/icon.ico
  target: [nsis, portable]
nsis:
  oneClick: true
  perMachine: false
  include: packaging/installer.nsh
  artifactName: Skidpad-${version}-setup.${ext}
portable:
  # A folder for each start. By default they share one, which a second start empties under the first.
  unpackDirName: true
  artifactName: Skidpad-${version}-portable.${ext}
