@echo off
rem The packaged app's command line: its own binary, started as Node.
setlocal
set ELECTRON_RUN_AS_NODE=1
rem Electron writes UTF-8 bytes, which a console shows in its own code page unless it is told.
for /f "tokens=2 delims=:." %%a in ('chcp') do set page=%%a
chcp 65001 >nul
"%~dp0..\..\Skidpad.exe" "%~dp0..\app.asar\dist\cli.js" %*
set code=%errorlevel%
chcp %page% >nul
exit /b %code%
