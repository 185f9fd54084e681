@echo off
rem Runs an installed gpuwhy on its own Java runtime.
rem These are meant for the user's own JVMs. Ours may not start with them, and gives them back to a job.
setlocal EnableDelayedExpansion
for %%N in (JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS) do if defined %%N (
  set "GPUWHY_GIVEN_%%N=+!%%N!"
  set "%%N="
)
setlocal DisableDelayedExpansion
rem gpuwhy is a module of the runtime. With no class path, Java would search CLASSPATH or the working directory.
"%~dp0runtime\bin\java.exe" "@%~dp0runtime\conf\jvm.options" -cp "%~dp0runtime\none" dev.gpuwhy.cli.Main %*
exit /b %ERRORLEVEL%
