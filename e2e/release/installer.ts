import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { installPackages } from '../../scripts/lib/debian.ts';
import { isOnPath, ROOT } from '../../scripts/lib/run.ts';
import { output } from './main-job.ts';

/** Makes `test.exe` in a folder: an installer of nothing but the project's macros. Gives the compiler's log. */
export function makeInstaller(folder) {
  if (!isOnPath('makensis')) installPackages(['nsis'], 'The installer’s macros need makensis');
  writeFileSync(
    join(folder, 'test.nsi'),
    `Target amd64-unicode
     OutFile test.exe
     !include "${join(ROOT, 'packaging', 'installer.nsh')}"
     Section
       !insertmacro customInstall
       WriteUninstaller "$INSTDIR\\remove.exe"
     SectionEnd
     Section Uninstall
       !insertmacro customUnInstall
     SectionEnd`,
  );
  return output(['makensis', '-WX', '-V4', 'test.nsi'], { cwd: folder });
}
