@echo off
rem Makes a double-click on a .penmark case open it in this copy of Penmark, for this user.
rem Run it again if you move the folder. With /remove, it undoes that.
setlocal
set "classes=HKCU\Software\Classes"
set "program=%~dp0Penmark Desktop.exe"

if /i "%~1"=="/remove" goto remove
reg add "%classes%\.penmark" /ve /d "Penmark.Case" /f >nul
if errorlevel 1 goto failed
reg add "%classes%\Penmark.Case" /ve /d "Penmark case" /f >nul
reg add "%classes%\Penmark.Case\DefaultIcon" /ve /d "%program%,0" /f >nul
reg add "%classes%\Penmark.Case\shell\open\command" /ve /d "\"%program%\" \"%%1\"" /f >nul
echo A double-click now opens a case in Penmark.
goto end

:remove
reg delete "%classes%\.penmark" /f >nul
reg delete "%classes%\Penmark.Case" /f >nul
echo A double-click no longer opens a case in Penmark.
goto end

:failed
echo This account may not change its file types. Open cases from Penmark's own File menu.

:end
pause
