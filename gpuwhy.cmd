@echo off
rem Runs gpuwhy from this checkout, building it first if the build is missing or older than the sources.
setlocal
call "%~dp0scripts\build.cmd" --if-stale <nul 1>&2
if errorlevel 1 exit /b 2
rem These are meant for the user's own JVMs. Ours may not start with them, and gives them back to a job.
setlocal EnableDelayedExpansion
for %%N in (JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS) do if defined %%N (
  set "GPUWHY_GIVEN_%%N=+!%%N!"
  set "%%N="
)
setlocal DisableDelayedExpansion
setlocal
set /p GPUWHY_JAVA=<"%~dp0build\java-path"
rem A job must not inherit our variable, which is put in before the line runs.
endlocal & "%GPUWHY_JAVA%" "@%~dp0scripts\jvm.options" "-XX:AOTCache=%~dp0build\gpuwhy.aot" -jar "%~dp0build\gpuwhy.jar" %*
exit /b %ERRORLEVEL%
