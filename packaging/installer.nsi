; Installs jewelmaze for one user, so it needs no administrator. build.sh defines VERSION, CONTENTS and OUT.

; A 64-bit installer also runs under a Wine with no 32-bit half. The NSIS for Windows cannot make one.
!if /FileExists "${NSISDIR}\Stubs\lzma_solid-amd64-unicode"
    Target amd64-unicode
!else
    Target x86-unicode
!endif
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

Name "jewelmaze ${VERSION}"
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\jewelmaze"

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\jewelmaze"
!define CLASSES_KEY "Software\Classes"
; Windows 10 and later have this folder on each user's PATH. Editing the PATH itself could cut a long one short.
!define COMMAND "$LOCALAPPDATA\Microsoft\WindowsApps\jewelmaze.cmd"
!define MUI_ICON "packaging\icon.ico"
!define MUI_UNICON "packaging\icon.ico"
!define MUI_FINISHPAGE_RUN "$INSTDIR\jewelmaze.exe"

!include MUI2.nsh
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 FileDescription "jewelmaze setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "The jewelmaze contributors"
VIAddVersionKey /LANG=0 ProductName jewelmaze

Section
    SetOutPath "$INSTDIR"
    File /r "${CONTENTS}\*"
    WriteUninstaller "$INSTDIR\uninstall.exe"

    ; A shortcut starts in the last SetOutPath, and mazes do not belong in the program's folder.
    SetOutPath "$DOCUMENTS"
    CreateShortcut "$SMPROGRAMS\jewelmaze.lnk" "$INSTDIR\jewelmaze.exe"

    ; A shell also waits for a batch file, which it does not for a program with a window.
    FileOpen $0 "${COMMAND}" w
    FileWrite $0 '@"%LOCALAPPDATA%\Programs\jewelmaze\jewelmaze.exe" %*$\r$\n'
    FileClose $0

    ; This offers jewelmaze under Open With, and leaves the default for .ron as it is.
    WriteRegStr HKCU "${CLASSES_KEY}\jewelmaze.mazes" "" "Jewel mazes"
    WriteRegStr HKCU "${CLASSES_KEY}\jewelmaze.mazes\shell\open\command" "" '"$INSTDIR\jewelmaze.exe" "%1"'
    WriteRegStr HKCU "${CLASSES_KEY}\.ron\OpenWithProgids" jewelmaze.mazes ""

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName jewelmaze
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\jewelmaze.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "The jewelmaze contributors"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

; Settings, recovery files and any mazes saved in the program's folder stay.
Section Uninstall
    Delete "$SMPROGRAMS\jewelmaze.lnk"
    Delete "$INSTDIR\jewelmaze.exe"
    Delete "$INSTDIR\uninstall.exe"
    Delete "$INSTDIR\README*.md"
    Delete "$INSTDIR\CHANGELOG.md"
    Delete "$INSTDIR\LICENSE-*"
    RMDir /r "$INSTDIR\docs"
    RMDir /r "$INSTDIR\licences"
    RMDir "$INSTDIR"
    Delete "${COMMAND}"
    DeleteRegValue HKCU "${CLASSES_KEY}\.ron\OpenWithProgids" jewelmaze.mazes
    DeleteRegKey HKCU "${CLASSES_KEY}\jewelmaze.mazes"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
