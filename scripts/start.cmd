@echo off
rem Set up what is missing, and start the game on Windows. Arguments go to `chevalet serve`.
setlocal
cd /d "%~dp0.."
set "launcher=py -3"
py -3 -c "" >nul 2>&1 || set "launcher=python"
%launcher% -c "" >nul 2>&1 || goto no_python
%launcher% scripts\install.py || goto failed
.venv\Scripts\python.exe -m chevalet serve %* || goto failed
exit /b 0

:no_python
echo Install Python 3.11 or later from https://www.python.org/downloads/ and run this again.
echo Installez Python 3.11 ou plus depuis https://www.python.org/downloads/ puis recommencez.
:failed
rem After a double click, the window would close before anybody could read it.
pause
exit /b 1
