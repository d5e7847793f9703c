; electron-builder's own fileAssociations would make Skidpad the default program for .dat, .asset
; and .lua. These macros add it to "Open with" only, and for this user only.

!define SKIDPAD_TYPE "Skidpad.VehicleFile"

; Windows 10 and later have this folder on every user's PATH, so PATH itself is never edited.
!define SKIDPAD_COMMAND "$LOCALAPPDATA\Microsoft\WindowsApps\skidpad.cmd"

!macro forEachExtension action
  !insertmacro ${action} ".dat"
  !insertmacro ${action} ".asset"
  !insertmacro ${action} ".lua"
!macroend

!macro offerFor extension
  WriteRegStr HKCU "Software\Classes\${extension}\OpenWithProgids" "${SKIDPAD_TYPE}" ""
!macroend

!macro withdrawFor extension
  DeleteRegValue HKCU "Software\Classes\${extension}\OpenWithProgids" "${SKIDPAD_TYPE}"
!macroend

!macro tellExplorer
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

; WM_SETTINGCHANGE to every window, so that terminals opened from now on have the new variables.
!macro tellOfVariables
  SendMessage 0xFFFF 0x001A 0 "STR:Environment" /TIMEOUT=2000
!macroend

!macro customInstall
  WriteRegStr HKCU "Software\Classes\${SKIDPAD_TYPE}" "" "Vehicle file"
  WriteRegStr HKCU "Software\Classes\${SKIDPAD_TYPE}" "AllowSilentDefaultTakeOver" ""
  WriteRegStr HKCU "Software\Classes\${SKIDPAD_TYPE}\shell\open\command" "" '"$INSTDIR\Skidpad.exe" "%1"'
  !insertmacro forEachExtension offerFor
  !insertmacro tellExplorer

  ; Through a variable, because a batch file can't spell a folder's name in every script.
  WriteRegStr HKCU "Environment" "SKIDPAD_HOME" "$INSTDIR"
  !insertmacro tellOfVariables
  FileOpen $0 "${SKIDPAD_COMMAND}" w
  FileWrite $0 '@"%SKIDPAD_HOME%\resources\bin\skidpad.cmd" %*$\r$\n'
  FileClose $0
!macroend

!macro customUnInstall
  !insertmacro forEachExtension withdrawFor
  DeleteRegKey HKCU "Software\Classes\${SKIDPAD_TYPE}"
  !insertmacro tellExplorer
  Delete "${SKIDPAD_COMMAND}"
  DeleteRegValue HKCU "Environment" "SKIDPAD_HOME"
  !insertmacro tellOfVariables
!macroend
