@echo off
rem Runs Frond on Windows. JAVA_HOME chooses the Java, and JAVA_OPTS reaches it.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" "@%~dp0java.options" %JAVA_OPTS% -jar "%~dp0frond-app.jar" %*
