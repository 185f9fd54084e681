@echo off
rem Runs gpuwhy from this checkout, building it first if the build is missing or older than the sources.
setlocal
call "%~dp0scripts\build.cmd" --if-stale <nul 1>&2
if errorlevel 1 exit /b 2
set /p GPUWHY_JAVA=<"%~dp0build\java-path"
rem A job must not inherit our variable, which is put in before the line runs.
endlocal & "%GPUWHY_JAVA%" "@%~dp0scripts\jvm.options" "-XX:AOTCache=%~dp0build\gpuwhy.aot" -jar "%~dp0build\gpuwhy.jar" %*
exit /b %ERRORLEVEL%
