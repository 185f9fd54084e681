@echo off
rem Runs an installed gpuwhy on its own Java runtime.
rem These are meant for the user's own JVMs. Ours may not start with them, and gives them back to a job.
setlocal EnableDelayedExpansion
if defined JAVA_TOOL_OPTIONS set "GPUWHY_GIVEN_JAVA_TOOL_OPTIONS=+!JAVA_TOOL_OPTIONS!"
set "JAVA_TOOL_OPTIONS="
if defined JDK_JAVA_OPTIONS set "GPUWHY_GIVEN_JDK_JAVA_OPTIONS=+!JDK_JAVA_OPTIONS!"
set "JDK_JAVA_OPTIONS="
if defined _JAVA_OPTIONS set "GPUWHY_GIVEN__JAVA_OPTIONS=+!_JAVA_OPTIONS!"
set "_JAVA_OPTIONS="
setlocal DisableDelayedExpansion
rem gpuwhy is a module of the runtime. With no class path, Java would search CLASSPATH or the working directory.
"%~dp0runtime\bin\java.exe" "@%~dp0runtime\conf\jvm.options" -cp "%~dp0runtime\none" dev.gpuwhy.cli.Main %*
exit /b %ERRORLEVEL%
