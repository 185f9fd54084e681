@echo off
rem Runs gpuwhy from this checkout, building it first if the build is missing or older than the sources.
setlocal
call "%~dp0scripts\build.cmd" --if-stale <nul 1>&2
if errorlevel 1 exit /b 2
rem These are meant for the user's own JVMs. Ours may not start with them, and gives them back to a job.
setlocal EnableDelayedExpansion
if defined JAVA_TOOL_OPTIONS set "GPUWHY_GIVEN_JAVA_TOOL_OPTIONS=+!JAVA_TOOL_OPTIONS!"
set "JAVA_TOOL_OPTIONS="
if defined JDK_JAVA_OPTIONS set "GPUWHY_GIVEN_JDK_JAVA_OPTIONS=+!JDK_JAVA_OPTIONS!"
set "JDK_JAVA_OPTIONS="
if defined _JAVA_OPTIONS set "GPUWHY_GIVEN__JAVA_OPTIONS=+!_JAVA_OPTIONS!"
set "_JAVA_OPTIONS="
setlocal DisableDelayedExpansion
setlocal
set /p GPUWHY_JAVA=<"%~dp0build\java-path"
rem A job must not inherit our variable, which is put in before the line runs.
endlocal & "%GPUWHY_JAVA%" "@%~dp0scripts\jvm.options" "-XX:AOTCache=%~dp0build\gpuwhy.aot" -jar "%~dp0build\gpuwhy.jar" %*
exit /b %ERRORLEVEL%
