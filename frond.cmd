@echo off
rem Builds Frond if it has not been built, and runs it. After changing its sources, run "mvn -Dquick -DskipTests package".
setlocal
set "JAR=%~dp0editor\app\target\frond\frond-app.jar"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
if not exist "%JAR%" (
  call mvn --batch-mode --quiet --file "%~dp0pom.xml" -Dquick -Dmaven.test.skip=true -pl editor/app -am package 1>&2 || exit /b 1
)
"%JAVA%" %JAVA_OPTS% -jar "%JAR%" %*
